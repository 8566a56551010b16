"""The declarations that give names: the game, its options, tables, zones and counters."""

from collections.abc import Mapping
from typing import Any

from lark import Token

from replayer.engine import options
from replayer.engine.options import Option
from replayer.kit.counters import CounterType
from replayer.kit.places import ZoneType
from replayer.rules_files.compiler import card_lines, cards
from replayer.rules_files.compiler.cards import literal
from replayer.rules_files.compiler.formula import NUMBER, NUMBERS, TRUTH, WORD, File, Formula, Kind, Scope
from replayer.rules_files.compiler.formulas import as_cards
from replayer.rules_files.compiler.names import TAKEN, zone_name
from replayer.rules_files.play.rulebook import CounterRule, ZoneRule
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, listed, tidy
from replayer.text.tokens import check_move_size, items, read_points, read_whole, unquote, write_points
from schemas import limits

_MOST_PLAYERS = 12
_MOST_COUNTERS = 100
_HEADER_KEYS = (
    *("game", "rules", "players", "cards", "column", "sheet", "where", "name"),
    *("title", "date", "version", "team", "id", "simulated"),
)
_TRAITS = {
    "zone": ("each", "hidden", "hidden_from_owner", "stacked", "holds", "refilled", "kept"),
    "counter": ("each", "starts", "least", "most", "resets", "unshown"),
    "marker": ("each", "kind", "unshown"),
}
_TRAIT_HELP = {
    "zone": "`each player`, `hidden`, `stacked`, `holds ...`, `refilled from ...` or `kept at ... from ...`",
    "counter": "`each player`, `starts at N`, `at least N`, `at most N`, `resets each turn` or `unshown`",
    "marker": "`each player`, and `player` or the name of a list of words",
}


def new_name(token: Token, file: File) -> str:
    """A zone or a counter may share its name with a column or a word, but with nothing else."""
    key, book = as_key(token), file.book
    used = (TAKEN, book.options, book.counters, file.defines, file.tables)
    if any(key in each for each in used) or zone_name(key) in book.zones or len(key) > 40:
        raise mistake(token, f"{cited(token)} already means something else. Choose another name.")
    return key


def game(node: Node, file: File) -> None:
    book, words = file.book, [each for each in node.children if isinstance(each, Token)]
    if book.title:
        raise mistake(node, "The game has its name already.")
    book.title = tidy(" ".join(map(unquote, words)))[:80] or "Untitled"
    for part in node.children[len(words) :]:
        numbers = [literal(child) for child in part.children if child]
        if any(number not in range(1, _MOST_PLAYERS + 1) for number in numbers) or numbers != sorted(numbers):
            raise mistake(part, f"A game has 1 to {_MOST_PLAYERS} players.")
        if part.data == "players":
            book.player_counts = range(numbers[0], numbers[-1] + 1)
        elif part.data == "teams":
            book.teams = numbers[0]
        else:
            cards.standard_cards(words[0], file)


def option(node: Node, file: File) -> None:
    token, *written, about = node.children
    key, values = new_name(token, file), list(map(literal, written))
    if key in _HEADER_KEYS:
        raise mistake(token, f"`{key}` is a key of every match. Choose another name.")
    kind, file.book.options[key] = _option(key, values, unquote(about) if about else key.replace("_", " "))
    if kind == WORD:
        cards.add_words(key, tuple(values), token, file)
    words = file.book.options[key].choices if kind == WORD else ()
    file.values[key] = Formula(kind, lambda work: work.setup.options[key], words=words)


def _option(key: str, values: list[Any], about: str) -> tuple[Kind, Option]:
    if any(isinstance(value, str) for value in values):
        words = [as_key(str(value)) for value in values]
        if set(words) <= {"on", "off", "yes", "no"}:
            return TRUTH, options.switch(key, "on" if words[0] in ("on", "yes") else "off", about)
        return WORD, options.choice(key, about, *words)
    default = ", ".join(map(write_points, values))
    if len(values) == 1:
        return NUMBER, Option(key, default, about, lambda text, _: read_points(text), write_points)
    return NUMBERS, Option(key, default, about, _read_numbers, lambda it: ", ".join(map(write_points, it)))


def _read_numbers(text: str, _: object) -> tuple[int, ...]:
    numbers = items(text.replace(";", ",")) if "," in text or ";" in text else text.split()
    if not numbers:
        raise Unreadable("Give one number or more, with commas between them.")
    check_move_size(len(numbers))
    return tuple(map(read_whole, numbers))


def table(node: Node, file: File) -> None:
    token, *entries = node.children
    pairs = [tuple(map(literal, entry.children)) for entry in entries]
    if len({isinstance(key, str) for key, _ in pairs}) > 1 or any(
        isinstance(value, str) for _, value in pairs
    ):
        raise mistake(token, "A table leads from numbers, or else from words, to numbers.")
    file.tables[new_name(token, file)] = {
        as_key(key) if isinstance(key, str) else key: it for key, it in pairs
    }


def _traits(node: Node, *owners: str) -> tuple[Mapping[str, Node], Any]:
    """With whose it is."""
    token, *listed_traits = node.children
    traits = {trait.data: trait for trait in listed_traits}
    for trait in listed_traits:
        if trait.data not in _TRAITS[node.data]:
            at = trait if trait.children else token
            raise mistake(at, f"A {node.data} can't be that. It can be {_TRAIT_HELP[node.data]}.")
        if traits[trait.data] is not trait and trait.data != "holds":
            raise mistake(token, f"The {node.data} `{token}` says one thing twice.")
    owner = as_key(traits["each"].children[0]) if "each" in traits else "table"
    if owner not in ("table", *owners):
        raise mistake(
            traits["each"], f"A {node.data} is the table's, or that of each {listed(owners, 'or')}."
        )
    return traits, owner


def zone(node: Node, file: File) -> None:
    key, (traits, owner) = new_name(node.children[0], file), _traits(node, "player", "team")
    if len(file.book.zones) >= limits.ZONES:
        raise mistake(node, f"This zone is past the limit of {limits.ZONES} zones.")
    hidden, name = "hidden" in traits or "hidden_from_owner" in traits, zone_name(key)
    is_deck = hidden and (owner == "table" or "holds" in traits or "refilled" in traits)
    words = (key, key.replace("_", "-")) if key != name else ()
    layout: Any = "pile" if is_deck or "stacked" in traits else "spread"
    kind = ZoneType(name, owner, "hidden" if hidden else "open", words, layout=layout)
    file.book.zones[name] = ZoneRule(
        kind, owner_sees=layout == "spread" and "hidden_from_owner" not in traits
    )


def zone_formulas(node: Node, scope: Scope) -> None:
    """Once every name is known."""
    book, (traits, _) = scope.file.book, _traits(node, "player", "team")
    name = zone_name(node.children[0])
    if parts := [_held(trait, scope) for trait in node.children[1:] if trait.data == "holds"]:
        book.zones[name] = book.zones[name]._replace(holds=lambda w: [it for part in parts for it in part(w)])
    if refilled := traits.get("refilled"):
        book.zones[name] = book.zones[name]._replace(refill=_supplier(refilled.children[0], name, scope.file))
    if kept := traits.get("kept"):
        size, source = scope.formula(kept.children[0], NUMBER), _supplier(kept.children[1], name, scope.file)
        book.zones[name] = book.zones[name]._replace(kept_at=size.run, kept_from=source)
        book.dealt_to.add(name)


def _held(holds: Node, scope: Scope) -> Any:
    first, second = holds.children
    held = as_cards(second or first, scope)
    if held.zones:
        raise mistake(holds, "A zone starts with cards of the list. Deal from other zones in `setup:`.")
    if second:
        return card_lines.copies_of(scope.formula(first, NUMBER), held)
    return lambda work: [card.name for card in held.run(work)]


def _supplier(token: Token, zone: str, file: File) -> str:
    zones, name = file.book.zones, zone_name(token)
    if name not in zones or name == zone:
        raise mistake(
            token, f"There is no other zone {cited(token)}.{did_you_mean(name, zones.keys() - {zone})}"
        )
    if zones[zone].type.owner == "table" and zones[name].type.owner != "table":
        raise mistake(token, f"Whose {name}? A zone of the table is filled from another of the table.")
    file.book.drained.add(name)
    return name


def counter(node: Node, file: File) -> None:
    key = new_name(node.children[0], file)
    traits, owner = _traits(node, "player", "team", *(["card"] if node.data == "counter" else []))
    if len(file.book.counters) >= _MOST_COUNTERS:
        raise mistake(node, f"This is past the limit of {_MOST_COUNTERS} counters and markers.")
    least, most = (_bound(traits.get(bound)) for bound in ("least", "most"))
    start = 0
    if "starts" in traits and ("resets" in traits or owner == "card"):
        written = traits["starts"].children[0]
        if written.data != "number" or owner == "card":
            raise mistake(written, "A card's counter starts at 0, and one that resets at a plain number.")
        start = literal(written.children[0])
    kind = CounterType(key, "player" if owner == "team" else owner, start, least, most, "resets" in traits)
    file.book.counters[key] = CounterRule(kind, of_team=owner == "team", shown="unshown" not in traits)


def _bound(trait: Node | None) -> Any:
    if trait and isinstance(literal(trait.children[0]), str):
        raise mistake(trait, "A counter's bound is a plain number.")
    return trait and literal(trait.children[0])


def counter_formulas(node: Node, scope: Scope) -> None:
    """Once every name is known."""
    traits, _ = _traits(node, "player", "team", "card")
    key, counters = as_key(node.children[0]), scope.file.book.counters
    if "starts" in traits:
        counters[key] = counters[key]._replace(start=scope.formula(traits["starts"].children[0], NUMBER).run)


def marker(node: Node, file: File) -> None:
    """Once every list of words is known."""
    counter(node, file)
    key, (traits, _) = as_key(node.children[0]), _traits(node, "player", "team")
    kind = as_key(traits["kind"].children[0]) if "kind" in traits else ""
    if kind != "player" and kind not in file.word_lists:
        kinds = listed((f"`{each}`" for each in ("player", *file.word_lists)), "or")
        raise mistake(
            traits.get("kind", node), f"A marker holds {kinds}. `words NAME: a, b` declares a list."
        )
    marks: Any = "player" if kind == "player" else "word"
    file.book.counters[key] = file.book.counters[key]._replace(
        marks=marks, words=file.word_lists.get(kind, ())
    )
