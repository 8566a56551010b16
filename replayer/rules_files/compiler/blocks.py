"""The lines of a block, in order: `let`, rules, `if`, loops and `do` here, and each action by its module."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from lark import Token

from replayer.engine.findings import SHARED, Rule
from replayer.rules_files.compiler import card_lines, conditions, counter_lines, names, turn_lines
from replayer.rules_files.compiler.formula import CARD, NUMBER, PLAYER, TRUTH, WORD, ZONE, Formula, Scope
from replayer.rules_files.compiler.statement import Statement, in_order
from replayer.rules_files.play import findings
from replayer.rules_files.play.knowledge import decided, require
from replayer.rules_files.play.values import Hidden, Partly
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Line, Node
from replayer.text.spelling import as_key, cited, did_you_mean, listed, tidy
from replayer.text.tokens import unquote

_ACTIONS: dict[str, Callable[[Node, Scope], Statement]] = {
    "change": counter_lines.change,
    "transfer": card_lines.transfer,
    "deal": card_lines.deal,
    "gather": card_lines.gather,
    "add": card_lines.add,
    "pass_on": card_lines.pass_on,
    "swap": card_lines.swap,
    "apply": card_lines.apply,
    "go_to": turn_lines.go_to,
    "moves_next": turn_lines.moves_next,
    "moves_again": turn_lines.moves_next,
    "seating": turn_lines.seating,
    "reverse": turn_lines.reverse,
    "next_round": turn_lines.next_round,
    "end_turn": turn_lines.end_turn,
    "end_game": turn_lines.ending,
    "winners": turn_lines.ending,
}
_LOOSE = {
    "have": "it needs a hidden zone to hold something, which is checked but teaches nothing",
    "loose": "it asks more than what a hidden zone lacks, and is checked only once that is shown",
}


def statements(lines: Sequence[Line], scope: Scope) -> list[Statement]:
    """A line with a mistake is left out, so that the others are checked too."""
    compiled: list[Statement] = []
    rest = list(reversed(lines))
    while rest:
        line = rest.pop()
        others = []
        while line.tree.data == "if_" and rest and rest[-1].tree.data == "else_":
            others.append(rest.pop())
        with scope.file.mistakes.noted():
            if line.tree.data == "let":
                scope, statement = _let(line.tree, scope)
            elif line.tree.data == "do":
                compiled += _do(line.tree.children[0], scope.deeper(line.start))
                continue
            else:
                statement = _statement(line, others, scope.deeper(line.start))
            compiled.append(statement._replace(line=line.number))
    return compiled


def block(lines: Sequence[Line], scope: Scope) -> Statement:
    return in_order(statements(lines, scope))


def _statement(line: Line, others: Sequence[Line], scope: Scope) -> Statement:
    node = line.tree
    match node.data:
        case "if_":
            return _branches([line, *others], scope)
        case "only_if":
            action = _statement(line._replace(tree=node.children[0]), (), scope)
            then = in_order([action._replace(line=line.number)])
            return _first_that_holds([(scope.formula(node.children[1], TRUTH), then)])
        case "for_each":
            return _for_each(line, scope)
        case "while_":
            return _while(line, scope)
        case "rule":
            return _rule(node, scope)
        case "do":
            return in_order(_do(node.children[0], scope))
        case "else_":
            raise mistake(line.start, "This `else` follows no `if ...:` of the same indentation.")
        case kind if kind in _ACTIONS:
            return _ACTIONS[kind](node, scope)
    raise mistake(line.start, f"`{line.start}` with a colon stands in a phase, or at the left margin.")


def variable_name(token: Token, scope: Scope) -> str:
    """One that hid a column would make `where suit = suit` always true."""
    key, book = as_key(token), scope.file.book
    declared = key in book.columns or key in book.counters or names.zone_name(key) in book.zones
    if (
        declared
        or key in scope.file.defines
        or key in book.options
        or key in names.TAKEN - {"player", "cards"}
    ):
        raise mistake(token, f"{cited(token)} already means something else. Choose another name.")
    return key


def _let(node: Node, scope: Scope) -> tuple[Scope, Statement]:
    value = scope.formula(node.children[1])
    if value.is_chosen and value.place:
        value = Formula(ZONE, value.place, value.size, value.zones)
    scope, key = scope.with_variable(variable_name(node.children[0], scope), value)
    run = value.run

    def let(work: Work) -> None:
        """What is only partly known is kept for the rules of a move. Once cards move, it would be stale."""
        found = run(work)
        if not work.checking:
            found = found.refuse() if type(found) is Partly else decided(work, found)
        work.variables[key] = found

    return scope, Statement(let, value.size, if_unknown=lambda work: work.variables.pop(key, None))


def _branches(lines: Sequence[Line], scope: Scope) -> Statement:
    branches = []
    for line in lines:
        test = line.tree.children[0]
        if test is None and line is not lines[-1]:
            raise mistake(line.start, "Nothing follows a plain `else:`. Write `else if ...:` here.")
        branches.append((test and scope.formula(test, TRUTH), block(line.inner, scope)))
    return _first_that_holds(branches)


def _first_that_holds(branches: Sequence[tuple[Formula | None, Statement]]) -> Statement:
    runs = [(test and test.run, then.run) for test, then in branches]

    def run(work: Work) -> object:
        for test, then in runs:
            if test is None or ((truth := test(work)) and decided(work, truth)):
                return then(work)
        return False

    size = sum(test.size for test, _ in branches if test)
    return in_order([then for _, then in branches])._replace(run=run, size=size)


def _for_each(line: Line, scope: Scope) -> Statement:
    token, of = line.tree.children
    if of is None and as_key(token) not in ("player", "team"):
        raise mistake(token, f"Say what to go through, as in `for each {token} in hand:`.")
    name = "player" if of is None else variable_name(token, scope)
    items = names.BUILT_IN["players"] if of is None else scope.list_formula(of)
    by_team = of is None and as_key(token) == "team"
    inner, key = scope.with_variable(
        name, Formula(items.kind.each, items.run, 1, items.zones, words=items.words)
    )
    inner = inner._replace(variables={**inner.variables, "it": inner.variables[name]})
    body = block(line.inner, inner.about(inner.variables[name]) if items.kind.each == PLAYER else inner)

    def run(work: Work) -> bool:
        listed = items.run(work)
        for item in dict.fromkeys(min(work.team_of(it)) for it in listed) if by_team else listed:
            work.variables[key] = item
            work.spend(1)
            if body.run(work):
                return True
        return False

    return body._replace(run=run, size=items.size)


def _while(line: Line, scope: Scope) -> Statement:
    test, body = scope.formula(line.tree.children[0], TRUTH), block(line.inner, scope)

    def run(work: Work) -> bool:
        while decided(work, test.run(work)):
            work.spend(test.size)
            if body.run(work):
                return True
        return False

    return body._replace(run=run, size=test.size)


def _do(token: Token, scope: Scope) -> list[Statement]:
    procedure = scope.file.procedures.get(as_key(token))
    if procedure is None:
        advice = did_you_mean(token, scope.file.procedures)
        raise mistake(token, f"There is no block `to {token}:`.{advice}")
    return statements(procedure.inner, scope.inside(token))


def _rule(node: Node, scope: Scope) -> Statement:
    severity, code, sentence, condition, *provisos = node.children
    rule = _declared_rule(severity.children[0].lower(), code, sentence, scope)
    test = scope.formula(condition, TRUTH)
    if any(each.data == "if_able" for each in provisos):
        if scope.picked is None:
            raise mistake(code, "`if able` needs a move that takes one CARD from a zone.")
        test = conditions.if_able(test, *scope.picked)
    for each in reversed([each for each in provisos if each.children]):
        proviso = scope.formula(each.children[0], TRUTH)
        test = conditions.either(proviso if each.data == "unless" else conditions.negation(proviso), test)
    if test.reliance in _LOOSE:
        scope.file.book.loose[rule.code] = _LOOSE[test.reliance]
    holds, compared = test.run, _compared_names(condition, scope)
    cards = [it.run for it in scope.variables.values() if it.kind == CARD][:1]

    def run(work: Work) -> None:
        if (truth := holds(work)) is not True:
            about = tuple(card.name for it in cards if (card := it(work)) and card.name)
            require(work, rule, truth, about, "" if truth or work.is_scratch else _told(compared, work))

    return Statement(run, test.size, rules=(rule,))


def _compared_names(node: Node, scope: Scope) -> dict[str, Formula]:
    """The counters, columns and named values that a rule compares, as they are written."""
    if node.data in ("and_", "or_", "not_", "compare", "arithmetic"):
        parts = (_compared_names(child, scope) for child in node.children if isinstance(child, Node))
        return {name: formula for part in parts for name, formula in part.items()}
    is_plain = node.data == "name" or (node.data == "property" and node.children[0].data == "name")
    if not is_plain or (formula := scope.formula(node)).kind not in (NUMBER, WORD) or formula.constant:
        return {}
    return {str(node.children[-1]).replace("_", " "): formula}


def _told(compared: dict[str, Formula], work: Work) -> str:
    values = []
    for name, formula in compared.items():
        with suppress(Hidden):
            value = formula.run(work)
            values.append(f"{name} is {'nothing' if value is None else value}")
    return f", where {listed(values)}" if values else ""


def _declared_rule(severity: str, token: Token, text: Token, scope: Scope) -> Rule:
    code, sentence = as_key(token).replace("_", "-"), tidy(unquote(text))
    if not sentence or code in (rule.code for rule in (*SHARED, *findings.RULES)):
        raise mistake(token, f"Give the rule a sentence, and a name of its own: {cited(code)} won't do.")
    ended = sentence if sentence[-1] in ".!?" else f"{sentence}."
    rule = Rule(code, "violation" if severity == "rule" else "warning", ended)
    if scope.file.book.rules.setdefault(code, rule) != rule:
        raise mistake(token, f"Another rule is called {code}, with another sentence.")
    return rule
