"""A player's move or a card's effect: its pattern, its rules, and what it does."""

import keyword
from collections.abc import Iterator, Sequence
from typing import Any

from lark import Token

from replayer.rules_files.compiler import blocks, card_lines
from replayer.rules_files.compiler.cards import RANK_WORDS
from replayer.rules_files.compiler.formula import (
    CARD,
    CARDS,
    NUMBER,
    PLAYER,
    PLAYERS,
    WORD,
    Formula,
    Kind,
    Scope,
)
from replayer.rules_files.compiler.formulas import as_list
from replayer.rules_files.compiler.names import zone_name
from replayer.rules_files.compiler.statement import Statement, in_order, zone_at
from replayer.rules_files.play.rulebook import Block, MoveRule, Slot
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Line, Node
from replayer.text.spelling import as_key, cited, did_you_mean, fold
from replayer.text.tokens import unquote

_KINDS: dict[Any, Kind] = {"card": CARD, "cards": CARDS, "player": PLAYER, "number": NUMBER, "word": WORD}
_SHORT = {"card": "card", "cards": "cards", "player": "player", "n": "number"}
_MOST_SLOTS, _MOST_OPTIONAL = 6, 3


def add_block(line: int, statements: Sequence[Statement], scope: Scope, when: Formula | None = None) -> int:
    runs = tuple(in_order([each]).run for each in statements)
    scope.file.book.blocks.append(Block(line, runs, in_order(statements).changes, when and when.run))
    return len(scope.file.book.blocks) - 1


def move(line: Line, phase: int | None, scope: Scope) -> MoveRule:
    token, *rest = line.tree.children
    manners = [each.data for each in rest if getattr(each, "data", "").startswith(("by_", "one_"))]
    *parts, place = rest[: len(rest) - len(manners)]
    origin, to = place.children if place else (None, _last_zone(parts, scope))
    parts = parts[:-2] if to and not origin else parts
    takes = bool(origin or to)
    pattern, slots, taken, scope = _pattern(parts, takes, scope)
    if takes and not taken:
        raise mistake(
            token, 'Only a CARD or CARDS goes from one zone to another. For the word, write "from".'
        )
    source, source_place = zone_at(origin, scope) if origin else (None, None)
    first: list[Statement] = []
    if taken:
        scope, taken, cards = _with_taken(taken, source, scope)
        slots = [taken if slot.key == taken.key else slot for slot in slots]
        first = [card_lines.moving(as_list(cards), to, scope)._replace(line=token.line)] if to else []
    checks, body = _split(line, scope)
    is_effect, zones = line.tree.data == "effect", scope.file.book.zones
    source_zone, target_zone = (
        min(it.zones, default="") if it else "" for it in (source, to and zone_at(to, scope)[0])
    )
    block = add_block(token.line, [*first, *body], scope)
    return MoveRule(
        f"effect {zone_name(token)}" if is_effect else fold(token),
        token.line,
        pattern,
        tuple(slots),
        phase,
        checks.run,
        checks.rules,
        block,
        source_place,
        source_zone,
        target_zone,
        "nobody" if "by_nobody" in manners else "anyone" if is_effect or "by_anyone" in manners else "mover",
        "one_by_one" in manners,
        taken,
        is_effect,
        not line.inner and all(name in zones and zones[name].hidden for name in (source_zone, target_zone)),
    )


def _last_zone(parts: Sequence[Any], scope: Scope) -> Node | None:
    """`play CARD to board` takes its card from no zone."""
    words = [part for part in parts[-2:] if isinstance(part, Token)]
    if (
        len(words) == 2
        and words[0].lower() == "to"
        and zone_name(words[1]) in (*scope.file.book.zones, "out")
    ):
        return Node("name", [words[1]])
    return None


def _with_taken(taken: Slot, source: Formula | None, scope: Scope) -> tuple[Scope, Slot, Formula]:
    """It is found last, since its zone may be that of a picked player."""
    zones = source.zones if source else frozenset()
    scope.file.book.drained |= zones
    scope, key = scope.with_variable(taken.key, Formula(_KINDS[taken.kind], str, zones=zones))
    if source and taken.kind == "card":
        scope = scope._replace(picked=(key, source))
    return scope, taken._replace(variable=key), scope.variables[taken.key]


def _split(line: Line, scope: Scope) -> tuple[Statement, list[Statement]]:
    """The rules are checked on the table as it was, so they stand before all that the move does."""
    compiled = blocks.statements(line.inner, scope)
    last = max((at + 1 for at, each in enumerate(compiled) if each.rules), default=0)
    if early := next((each for each in compiled[:last] if each.changes), None):
        at = Token("NAME", "", line=early.line, column=1)
        raise mistake(at, "A move's rules stand before the lines that change something.")
    return in_order(compiled[:last]), compiled[last:]


def _pattern(parts: Sequence[Any], takes: bool, scope: Scope) -> tuple[str, list[Slot], Slot | None, Scope]:
    pieces: list[str] = []
    slots: list[Slot] = []
    taken, lead = None, []
    for optional, group in _groups(parts):
        written = []
        for part in group:
            slot = _slot(part, scope)
            if slot is None:
                lead += _fixed_words(part)
                written += _fixed_words(part)
                continue
            if any(slot.key == each.key for each in slots) or len(slots) >= _MOST_SLOTS:
                raise mistake(part, f"A move has at most {_MOST_SLOTS} picks, each with a name of its own.")
            slot, lead = slot._replace(lead=" ".join(lead), optional=optional), []
            if takes and not taken and slot.kind in ("card", "cards") and not (slot.among or optional):
                taken = slot
            else:
                like = Formula(
                    _KINDS[slot.kind],
                    str,
                    words=tuple(map(as_key, slot.words)) if slot.kind == "word" else (),
                )
                zones = frozenset(scope.file.book.zones if slot.among else ())
                scope, key = scope.with_variable(
                    slot.key, like._replace(zones=_zones_of(part, scope) or zones)
                )
                slot = slot._replace(variable=key)
            slots.append(slot)
            written.append(f"{{{slot.key}}}")
        pieces.append(f"[{' '.join(written)}]" if optional else " ".join(written))
    if slots:
        slots[-1] = slots[-1]._replace(tail=" ".join(lead))
    taken = taken and next(slot for slot in slots if slot.key == taken.key)
    return " ".join(pieces), slots, taken, scope


def _zones_of(part: Any, scope: Scope) -> frozenset[str]:
    pick = None if isinstance(part, Token) else part.children[1]
    return scope.formula(pick.children[1]).zones if pick and pick.data == "pick_from" else frozenset()


def _groups(parts: Sequence[Any]) -> Iterator[tuple[bool, Sequence[Any]]]:
    optionals = [part for part in parts if getattr(part, "data", "") == "optional"]
    for part in parts:
        if not any(part is each for each in optionals):
            yield False, [part]
            continue
        *words, last = part.children
        is_pick = as_key(last) in _SHORT if isinstance(last, Token) else last.data == "slot"
        plain = all(isinstance(word, Token) and as_key(word) not in _SHORT for word in words)
        if not (is_pick and plain) or len(optionals) > _MOST_OPTIONAL:
            message = f"A move has up to {_MOST_OPTIONAL} parts in square brackets, each like `[on PLAYER]`."
            raise mistake(part, message)
        yield True, part.children


def _fixed_words(token: Token) -> list[str]:
    words = unquote(token).lower().split()
    if not words or not all(word.replace("-", "").replace("_", "").isalnum() for word in words):
        raise mistake(token, "The fixed words of a move hold only letters and digits.")
    return words


def _slot(part: Any, scope: Scope) -> Slot | None:
    if isinstance(part, Token):
        kind: Any = _SHORT.get(part.lower())
        return kind and Slot(part.lower(), -1, kind)
    token, pick = part.children
    key = blocks.variable_name(token, scope)
    stored = key.isascii() and key.isidentifier() and not keyword.iskeyword(key) and key[0] != "_"
    if not stored or key in ("reaction", "pattern"):
        raise mistake(token, f"{cited(token)} can't name a pick. Use another word, of the letters a to z.")
    if pick.data == "pick_between":
        least, most = (scope.formula(child, NUMBER).run for child in pick.children)
        return Slot(key, -1, "number", lambda work: (least(work), most(work)))
    noun = pick.children[0] if pick.data == "pick_from" else pick.children[0].children[0]
    kind = as_key(noun) if isinstance(noun, Token) else ""
    if pick.data == "pick_from" and kind in ("card", "cards", "player"):
        return Slot(
            key, -1, kind, scope.formula(pick.children[1], PLAYERS if kind == "player" else CARDS).run
        )
    if pick.data == "pick_of" and kind in ("card", "cards", "player", "number"):
        return Slot(key, -1, kind)
    if pick.data == "pick_of" and (words := scope.file.word_lists.get(kind)):
        return Slot(key, -1, "word", words=words)
    column = scope.file.book.columns.get(kind)
    if pick.data == "pick_of" and column and column.kind == "number":
        cards = scope.file.book.cards.values()
        numbers = [card.number(kind) for card in cards]
        bounds = (min(numbers, default=0), max(numbers, default=0))
        words = RANK_WORDS if kind == "rank" and any(card.spellings for card in cards) else ()
        return Slot(key, -1, "number", (lambda work: bounds) if numbers else None, words=words)
    known = ("card", "cards", "player", "number", *scope.file.word_lists)
    usage = "card, cards, player, number, `1 to 5`, `card in ZONE`, or a column or list with fixed words"
    raise mistake(pick, f"A pick is {usage}.{did_you_mean(kind, known)}")
