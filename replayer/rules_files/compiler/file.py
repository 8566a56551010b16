"""Compiling a whole file: first every name, so that lines may stand in any order, then every formula."""

from collections.abc import Callable, Sequence
from typing import Any

from lark import Token

from replayer.engine.shared_verbs import AMENDING_VERBS, SHARED_VERBS
from replayer.kit.counters import CounterType
from replayer.rules_files.compiler import blocks, cards, counter_lines, declarations, moves
from replayer.rules_files.compiler.card_lines import EFFECTS
from replayer.rules_files.compiler.formula import NUMBER, PLAYERS, TRUTH, File, Formula, Scope
from replayer.rules_files.compiler.formulas import compile_formula
from replayer.rules_files.compiler.names import MOVER
from replayer.rules_files.compiler.statement import Statement
from replayer.rules_files.play import transfers
from replayer.rules_files.play.position import PHASE
from replayer.rules_files.play.rulebook import TALLY, CounterRule, Phase, Rulebook
from replayer.rules_files.play.values import Hidden
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Line, Node
from replayer.text.spelling import as_key, cited, did_you_mean

_TRIGGERS = ("move", "when", "turn_edge")
_ORDERS: dict[str, Any] = {"at_once": "all at once", "any_order": "in any order"}
_MOST_MOVES = 100
_FREE_FOR_A_MOVE = ("round", "rate")
_OF_EVERY_GAME = (
    *(verb.name.split()[0] for verb in SHARED_VERBS if verb.name not in _FREE_FOR_A_MOVE),
    *(*AMENDING_VERBS, "show", "effect", "effect move"),
)


def _define(node: Node, file: File) -> None:
    file.defines[declarations.new_name(node.children[0], file)] = node.children[1]


def _words(node: Node, file: File) -> None:
    token, words = node.children
    cards.add_words(as_key(token), tuple(map(cards.literal, words.children)), token, file)


_NAMES: tuple[dict[str, Callable[[Node, File], None]], ...] = (
    {"game": declarations.game, "column": cards.columns, "cards": cards.series, "words": _words},
    {"option": declarations.option, "table": declarations.table, "define": _define, "card": cards.card},
    {"zone": declarations.zone, "counter": declarations.counter, "marker": declarations.marker},
)


def compile_file(lines: Sequence[Line]) -> Rulebook:
    """Raises with every mistake."""
    file = File(compile_formula)
    for declare in _NAMES:
        for line in lines:
            with file.mistakes.noted():
                if line.tree.data in declare:
                    declare[line.tree.data](line.tree, file)
        if declare is _NAMES[0]:
            file.mistakes.refuse_any()  # Every card would repeat a column's mistake.
    for line in lines:
        with file.mistakes.noted():
            _note_block_or_manner(line, file)
    with file.mistakes.noted():
        _check_score(lines, file)
    file.mistakes.refuse_any()
    scope = Scope(file, MOVER)
    for line in lines:
        with file.mistakes.noted():
            _compile(line, scope)
    file.mistakes.refuse_any()
    return _finished(file)


def _note_block_or_manner(line: Line, file: File) -> None:
    book, node = file.book, line.tree
    match node.data:
        case "phase" | "procedure" if as_key(node.children[0]) in (
            file.phases if node.data == "phase" else file.procedures
        ):
            raise mistake(node, f"{cited(node.children[0])} is there twice.")
        case "phase":
            file.phases.append(as_key(node.children[0]))
        case "procedure":
            file.procedures[as_key(node.children[0])] = line
        case "wins" | "together" if book.wins:
            raise mistake(line.start, "The file has said already who wins.")
        case "wins":
            book.wins, book.score = node.children[0].children[0].lower(), as_key(node.children[1])
        case "together":
            book.wins, book.score = "together", as_key(node.children[0] or book.score)
        case "long_turns":
            book.long_turns = True
        case "free_moves":
            book.free_moves = book.long_turns = True
        case "score":
            book.counters[TALLY] = CounterRule(CounterType(TALLY), shown=False)
        case "version":
            raise mistake(line.start, "`rules 1` stands once, on the first line.")


def _check_score(lines: Sequence[Line], file: File) -> None:
    """The counter `points` need not be declared."""
    book = file.book
    at = next((it.start for it in lines if it.tree.data in ("wins", "together")), None)
    at = at or Token("NAME", "", line=1, column=1)
    if not book.title:
        raise mistake(at.update(value=""), "Name the game, as in `game Orchard, for 2 to 4 players`.")
    if book.teams and (book.wins == "together" or not any(n % book.teams == 0 for n in book.player_counts)):
        raise mistake(at, "These players can't make such teams.")
    if book.score not in book.counters and book.score != "points" and TALLY not in book.counters:
        raise mistake(
            at, f"There is no counter {cited(book.score)}.{did_you_mean(book.score, book.counters)}"
        )
    owner: Any = "table" if book.wins == "together" else "player"
    counter = book.counters.setdefault(book.score, CounterRule(CounterType(book.score, owner)))
    if counter.type != CounterType(book.score, owner) or counter.marks:
        whose = "the table" if owner == "table" else "each player"
        raise mistake(at, f"The score `{book.score}` is a counter of {whose}, with no bounds and no reset.")


def _compile(line: Line, scope: Scope) -> None:
    book, node = scope.file.book, line.tree
    match node.data:
        case "zone":
            declarations.zone_formulas(node, scope)
        case "counter":
            declarations.counter_formulas(node, scope)
        case "setup":
            book.setup.append(moves.add_block(line.number, _actions(line.inner, scope), scope))
        case "score":
            inner, player = scope.with_item(Formula(PLAYERS, str))
            book.recount = counter_lines.recount(inner.formula(node.children[0], NUMBER), player, scope)
        case "phase":
            _phase(line, scope)
        case "move" | "effect" | "when" | "turn_edge":
            _trigger(line, None, book.whens, scope)


def _actions(lines: Sequence[Line], scope: Scope) -> list[Statement]:
    compiled = blocks.statements(lines, scope)
    if rule := next((each for each in compiled if each.rules), None):
        raise mistake(
            Token("NAME", "", line=rule.line, column=1), "A rule stands inside the move that it is about."
        )
    return compiled


def _phase(line: Line, scope: Scope) -> None:
    book, (token, order) = scope.file.book, line.tree.children
    if order and book.long_turns:
        raise mistake(token, "Where a turn lasts until `end`, players move one after another.")
    index, whens = scope.file.phases.index(as_key(token)), list[int]()
    opening = _actions([each for each in line.inner if each.tree.data not in _TRIGGERS], scope)
    for each in line.inner:
        with scope.file.mistakes.noted():
            if each.tree.data in _TRIGGERS:
                _trigger(each, index, whens, scope)
    block = moves.add_block(line.number, opening, scope)
    book.phases.append(Phase(as_key(token), block, tuple(whens), _ORDERS[order.data] if order else "in turn"))


def _trigger(line: Line, phase: int | None, whens: list[int], scope: Scope) -> None:
    book, node = scope.file.book, line.tree
    if node.data in ("move", "effect"):
        _add_move(line, phase, scope)
        return
    inner = _actions(line.inner, scope)
    test = scope.formula(node.children[0], TRUTH) if node.data == "when" else None
    if phase is not None:
        test = _in_phase(phase, test)
    edges = book.turn_starts if node.data == "turn_edge" and _starts(node) else book.turn_ends
    (whens if node.data == "when" else edges).append(moves.add_block(line.number, inner, scope, test))


def _starts(edge: Node) -> bool:
    return bool(edge.children[0].children[0].lower() == "start")


def _in_phase(phase: int, test: Formula | None) -> Formula:
    def run(work: Work) -> Any:
        truth = test.run(work) if test else True
        if truth and PHASE in work.unknown:
            raise Hidden
        return work.phase == phase and truth

    return Formula(TRUTH, run)


def _add_move(line: Line, phase: int | None, scope: Scope) -> None:
    book, move = scope.file.book, moves.move(line, phase, scope)
    token = line.tree.children[0]
    if move.verb in _OF_EVERY_GAME:
        raise mistake(token, f"`{move.verb}` is a word of every game. Call the move something else.")
    if len(book.moves) >= _MOST_MOVES:
        raise mistake(token, f"This is past the limit of {_MOST_MOVES} moves and effects.")
    for other in book.moves:
        if (other.verb, other.form) == (move.verb, move.form) and other.phase in (move.phase, None):
            raise mistake(token, f"Line {other.line} has this move already.")
    book.moves.append(move)


def _finished(file: File) -> Rulebook:
    book = file.book
    if not book.phases:
        book.phases.append(Phase("", moves.add_block(1, (), Scope(file, MOVER)), ()))
    if all(move.is_effect for move in book.moves):
        book.free_moves = book.long_turns = True
    if book.free_moves:
        book.drained, book.makes_cards = set(book.zones), True
    top_up = transfers.top_up if any(zone.kept_at for zone in book.zones.values()) else None
    book.upkeep = tuple(filter(None, (top_up, book.recount)))
    book.leads_to = {f"{PHASE} {phase.name}": book.blocks[phase.opening].changes for phase in book.phases}
    effects = (book.blocks[move.block].changes for move in book.moves if move.is_effect)
    everything = (*(f"zone {name}" for name in book.zones), *(f"counter {name}" for name in book.counters))
    book.leads_to[EFFECTS] = frozenset(everything).union(*effects)
    return book
