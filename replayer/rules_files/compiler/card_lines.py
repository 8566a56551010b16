"""The lines that move cards: `move`, `deal`, `gather`, `add`, `pass`, `swap` and `apply`."""

from typing import Any

from replayer.rules_files.compiler.formula import CARD, NOTHING, NUMBER, PLAYER, Formula, Scope
from replayer.rules_files.compiler.formulas import as_cards, as_list
from replayer.rules_files.compiler.statement import Statement, of_zones, players_zone, zone_at
from replayer.rules_files.play import actions, cells, transfers
from replayer.rules_files.play.rulebook import TAKES
from replayer.rules_files.play.values import Fault, Held, Hidden
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.spelling import as_key
from schemas import limits

EFFECTS = "@effects"
"""Stands for all that the file's `effect` blocks could change."""


def transfer(node: Node, scope: Scope) -> Statement:
    what, origin, to = node.children
    cards = as_cards(what, scope)
    if origin is None:
        return moving(cards, to, scope)
    source, place = zone_at(origin, scope)

    def named(work: Work) -> list[Held]:
        return [Held(card.name, place=place(work)) for card in cards.run(work)]

    statement = moving(Formula(cards.kind, named, cards.size + source.size, source.zones), to, scope)
    return statement._replace(changes=statement.changes | {TAKES})


def moving(cards: Formula, to: Node, scope: Scope) -> Statement:
    target, place = zone_at(to, scope)
    book = scope.file.book
    book.drained |= cards.zones
    book.makes_cards |= not cards.zones

    def run(work: Work) -> None:
        transfers.transfer(work, cards.run(work), place(work))

    def to_somewhere(work: Work) -> None:
        """Where only the owner of the target is unknown, the cards have still left."""
        places = list(work.places(*target.zones))
        try:
            transfers.transfer(work, cards.run(work), places[0] if target.zones else place(work))
            work.blur(places if target.zones else ())
        except Hidden:
            actions.give_up(work, of_zones(cards, target))

    return Statement(run, cards.size + target.size, of_zones(cards, target) | {"zone out"}, to_somewhere)


def deal(node: Node, scope: Scope) -> Statement:
    number, origin, each, to = node.children
    inner, key = scope.with_item(Formula(PLAYER.listed, Work.players)) if each else (scope, -1)
    count = inner.formula(number, NUMBER)
    (source, taken_from), (target, put_in) = zone_at(origin, inner), zone_at(to, inner)
    if not source.zones:
        raise mistake(origin, "Nothing is dealt from `out`. Make new cards with `add`.")
    book = scope.file.book
    refills = {book.zones[name].refill for name in source.zones} - {""}
    book.drained |= source.zones | refills
    book.dealt_to |= target.zones

    def run(work: Work) -> None:
        dealt_to = set()
        for seat in work.players() if each else (None,):
            work.variables[key] = seat
            if (place := put_in(work)) not in dealt_to:
                transfers.deal(work, int(count.run(work)), taken_from(work), place)
                dealt_to.add(place)

    changes = of_zones(source, target) | {f"zone {name}" for name in refills}
    return Statement(run, count.size + source.size + target.size, changes)


def gather(node: Node, scope: Scope) -> Statement:
    target, place = zone_at(node.children[0], scope)
    book = scope.file.book
    book.drained, book.gathers = book.drained | set(book.zones), True

    def run(work: Work) -> None:
        work.spend(len(book.zones) * len(work.setup.players))
        work.gather(work.box, work.places(), place(work))

    return Statement(run, target.size, frozenset(f"zone {name}" for name in book.zones))


def copies_of(count: Formula, cards: Formula) -> Any:
    """So many of each card that the list names."""

    def names(work: Work) -> list[str]:
        each, named = int(count.run(work)), dict.fromkeys(card.name for card in cards.run(work))
        if each * len(named) > limits.CARDS_IN_PLAY:
            raise Fault(f"the cards in play are past the limit of {limits.CARDS_IN_PLAY:,}")
        return [name for name in named for _ in range(each)]

    return names


def add(node: Node, scope: Scope) -> Statement:
    count, cards = scope.formula(node.children[0], NUMBER), as_cards(node.children[1], scope)
    (target, place), names = zone_at(node.children[2], scope), copies_of(count, cards)
    scope.file.book.makes_cards = True
    size = count.size + cards.size + target.size
    return Statement(
        lambda work: work.create(names(work), place(work)), size, of_zones(target) | {"zone out"}
    )


def pass_on(node: Node, scope: Scope) -> Statement:
    zone = players_zone(node.children[0], scope)
    step = 1 if node.children[1].children[0].lower() == "left" else -1
    scope.file.book.drained.add(zone)

    def run(work: Work) -> None:
        places = list(dict.fromkeys(work.place(zone, seat) for seat in work.players()))
        work.pass_on({place: places[(at + step) % len(places)] for at, place in enumerate(places)})

    return Statement(run, 1, frozenset([f"zone {zone}"]))


def swap(node: Node, scope: Scope) -> Statement:
    (one, first), (other, second) = (zone_at(child, scope) for child in node.children)
    if not (one.zones and other.zones):
        raise mistake(node, "Nothing is swapped with `out`.")
    scope.file.book.drained |= one.zones | other.zones

    def run(work: Work) -> None:
        work.pass_on({first(work): second(work), second(work): first(work)})

    return Statement(run, one.size + other.size, of_zones(one, other))


def apply(node: Node, scope: Scope) -> Statement:
    cell, on = node.children
    column = scope.file.book.columns.get(as_key(cell.children[1])) if cell.data == "property" else None
    if not column or column.kind != "text":
        raise mistake(cell, "`apply` takes a column of the kind `text`, as in `apply CARD.effect`.")
    card = scope.formula(cell.children[0], CARD)
    kinds = (CARD, PLAYER, CARD.listed, PLAYER.listed, NOTHING)
    targets = as_list(scope.formula(on, *kinds)) if on else Formula(CARD.listed, lambda work: ())

    def run(work: Work) -> None:
        if held := card.run(work):
            cells.apply(work, held, column.key, targets.run(work))

    return Statement(run, card.size + targets.size, frozenset([EFFECTS]))
