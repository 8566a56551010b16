"""What a name means: on its own, or after a card, a player or a list of either."""

from collections.abc import Iterable
from typing import Any

from lark import Token

from replayer.kit.card_effects import takes_target
from replayer.kit.places import OUT, Place
from replayer.rules_files.compiler.formula import (
    CARD,
    CARDS,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    TRUTH,
    WORD,
    File,
    Formula,
    Kind,
    Scope,
    constant,
    made_of,
)
from replayer.rules_files.compiler.lists import each_of
from replayer.rules_files.play.lookups import blank_of
from replayer.rules_files.play.position import MOVED, SEATING
from replayer.rules_files.play.rulebook import CounterRule
from replayer.rules_files.play.values import Fault, Held, Hidden
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.text.spelling import as_key, cited, did_you_mean


def _box(work: Work) -> tuple[Held, ...]:
    cards = work.setup.cards
    work.spend(sum(card.copies or 1 for card in cards))
    return tuple(Held(card.name) for card in cards for _ in range(1 if card.copies is None else card.copies))


def _turn(work: Work) -> int:
    if work.step.turn.partial:
        raise Hidden
    return work.step.turn.number


MOVER = Formula(PLAYER, Work.mover_seat)
BOX = Formula(CARDS, _box)
BUILT_IN = {
    "mover": MOVER,
    "current": Formula(PLAYER, lambda work: work.step.turn.seat),
    "players": Formula(PLAYERS, Work.players),
    "everyone": Formula(PLAYERS, lambda work: work.lookups.seated),
    "nobody": constant(PLAYERS, ()),
    "round": Formula(NUMBER, Work.round_number),
    "turn": Formula(NUMBER, _turn),
    "cards": BOX,
    "out": Formula(CARDS, lambda work: (), place=lambda work: OUT),
    "nothing": constant(NOTHING, None),
    **dict.fromkeys(("yes", "on"), constant(TRUTH, True)),
    **dict.fromkeys(("no", "off"), constant(TRUTH, False)),
}
OF_A_CARD = ("name", "player", "owner", "aimed")
OF_A_PLAYER = ("others", "moved", "seat", "team")
TAKEN = frozenset((*BUILT_IN, *OF_A_CARD, *OF_A_PLAYER, "it", "the", "not", "any", "every", "each", "all"))


def zone_name(word: str) -> str:
    """As a line of a match has it."""
    return as_key(word).replace("_", " ")


def named(token: Token, scope: Scope) -> Formula:
    key, file = as_key(token), scope.file
    found = (
        scope.variables.get(key)
        or (scope.card and _of_card(key, scope.card, file))
        or _defined(token, scope)
        or _of_player(key, scope.player, file)
        or file.values.get(key)
        or BUILT_IN.get(key)
    )
    if found:
        return found
    if key in file.book.columns or key in OF_A_CARD or key in file.book.counters:
        raise mistake(token, f"Which card's {token}? Write `CARD.{token}`, or use it after `where`.")
    known = (*scope.variables, *_declared(file), *file.values, *BUILT_IN, *OF_A_PLAYER)
    minus = " A minus has spaces around it." if "-" in token else ""
    advice = minus or f"{did_you_mean(key, known)} A card of the card list, or any text, stands in quotes."
    raise mistake(token, f"Nothing is called {cited(token)} here.{advice}")


def _declared(file: File) -> Iterable[str]:
    return (*map(as_key, file.book.zones), *file.book.counters, *file.book.columns, *file.defines)


def _defined(token: Token, scope: Scope) -> Formula | None:
    node = scope.file.defines.get(as_key(token))
    return None if node is None else scope.inside(token).formula(node)


def property_of(owner: Formula, token: Token, scope: Scope) -> Formula:
    """After a list, it is that of each item: `hand.cost`, `others.hand`."""
    if owner.kind.lists:
        inner, item = scope.with_item(owner)
        return each_of(owner, item, property_of(inner.variables["it"], token, inner))
    if owner.kind not in (CARD, PLAYER):
        raise mistake(token, f"Only a card or a player has a {token}, and this follows {owner.kind}.")
    key, file = as_key(token), scope.file
    found = _of_card(key, owner, file) if owner.kind == CARD else _of_player(key, owner, file, only_own=True)
    if found := found or _defined(token, scope.about(owner)):
        return found
    own = OF_A_CARD if owner.kind == CARD else OF_A_PLAYER
    declare = f" Declare it, as in `column {key}: number`." if owner.kind == CARD else ""
    advice = "" if key in _declared(file) else did_you_mean(key, (*own, *_declared(file))) or declare
    raise mistake(token, f"A {owner.kind.item} has no {cited(token)}.{advice}")


# Of a card


def _of_card(key: str, card: Formula, file: File) -> Formula | None:
    counter, run = file.book.counters.get(key), card.run
    if counter and counter.type.owner == "card":
        return _card_counter(counter, card, _column(key, card, file))
    if key == "name":
        return cell_of(card, "name", WORD)
    if key == "player":
        return made_of(PLAYER, lambda work: (it := run(work)) and it.by, card)
    if key == "owner":
        return made_of(PLAYER, lambda work: (it := run(work)) and it.place and it.place.seat, card)
    if key == "aimed":
        return made_of(TRUTH, lambda w: bool(it := run(w)) and takes_target(w.card(it.name), w.setup), card)
    return _column(key, card, file)


def _column(key: str, card: Formula, file: File) -> Formula | None:
    column = file.book.columns.get(key)
    if column is None:
        return None
    kind = {"number": NUMBER, "flag": TRUTH}.get(column.kind, WORD)
    return cell_of(card, key, kind, blank_of(column.kind))._replace(words=tuple(map(as_key, column.choices)))


def cell_of(card: Formula, key: str, kind: Kind, blank: Any = None) -> Formula:
    """The cell of no card is blank, and that of an unseen card is hidden."""
    run, variable = card.run, card.variable

    def cell(work: Work) -> Any:
        it = run(work) if variable is None else work.variables[variable]
        if it is None:
            return blank
        if not it.name:
            raise Hidden(it.place)
        return work.lookups.cells[it.name][key]

    return made_of(kind, cell, card)


def _card_counter(counter: CounterRule, card: Formula, column: Formula | None) -> Formula:
    """One that shares its name with a column is added to the printed number."""
    name, run = counter.type.name, card.run
    printed = column.run if column and column.kind == NUMBER else lambda work: 0

    def value(work: Work) -> Any:
        it = run(work)
        if name in work.unknown:
            raise Hidden
        return (work.latest(it).counter(name) if it else 0) + printed(work)

    return made_of(NUMBER, value, card)._replace(counter=(counter, card))


# Of a player


def _of_player(key: str, player: Formula, file: File, *, only_own: bool = False) -> Formula | None:
    """Without `only_own`, the table's zones and counters too."""
    seat = _someone(player)
    zone, counter = file.book.zones.get(zone_name(key)), file.book.counters.get(key)
    if zone and not (only_own and zone.type.owner == "table"):
        return _zone(zone.type.name, zone.hidden, None if zone.type.owner == "table" else player)
    if key == file.book.score:
        score = made_of(NUMBER, lambda work: work.score(seat(work)), player)
        return score._replace(counter=counter and (counter, player), behind=None)
    if counter and counter.type.owner != "card" and not (only_own and counter.type.owner == "table"):
        return _counter(counter, None if counter.type.owner == "table" else player)

    def others(work: Work) -> tuple[int, ...]:
        own, seats = seat(work), len(work.setup.players)
        return tuple(sorted(set(work.players()) - {own}, key=lambda it: (it - own) * work.order.step % seats))

    def moved(work: Work) -> bool:
        work.known(MOVED)
        return seat(work) in work.order.moved

    runs = {
        "others": (PLAYERS, others),
        "moved": (TRUTH, moved),
        "seat": (NUMBER, lambda work: seat(work) + 1),
        "team": (PLAYERS, lambda work: work.team_of(seat(work))),
    }
    return made_of(*runs[key], player) if key in runs else None


def _someone(player: Formula) -> Any:
    run = player.run

    def seat(work: Work) -> int:
        found: int | None = run(work)
        if found is None:
            raise Hidden if SEATING in work.unknown else Fault("it names a player, but there is none")
        return found

    return run if player is MOVER else seat


def _zone(name: str, hidden: bool, player: Formula | None) -> Formula:
    seat, own = _someone(player) if player else None, Place(name)

    def place(work: Work) -> Place:
        return work.lookups.places[name][seat(work)] if seat else own

    def cards(work: Work) -> Any:
        return work.lying(place(work) if seat else own)

    size = 1 + (player.size if player else 0)
    return Formula(CARDS, cards, size, frozenset([name]), "cards" if hidden else "", place=place)


def holder_of(counter: CounterRule, player: Formula | None) -> Any:
    if player is None:
        return lambda work: None
    seat = _someone(player)
    return lambda work: work.holder(counter, seat(work))


def _counter(counter: CounterRule, player: Formula | None) -> Formula:
    holder = holder_of(counter, player)
    words = (None, *map(as_key, counter.words))

    def value(work: Work) -> Any:
        return work.counter(counter, holder(work))

    kind, run = {
        "": (NUMBER, value),
        "word": (WORD, lambda work: words[value(work)]),
        "player": (PLAYER, lambda work: seat - 1 if (seat := value(work)) else None),
    }[counter.marks]
    size = 1 + (player.size if player else 0)
    return Formula(kind, run, size, words=tuple(map(as_key, counter.words)), counter=(counter, player))
