"""The table of a rules file, as it is shown."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from replayer.engine.state import State
from replayer.engine.view import Counter, Face, View, Zone, card_text
from replayer.kit.card_effects import effect_text
from replayer.kit.places import Place, ZoneType, every_place
from replayer.rules_files.play.lying import Lying
from replayer.rules_files.play.position import PHASE, Position
from replayer.rules_files.play.rulebook import CounterRule, Rulebook
from replayer.text.tokens import show_points
from schemas.header import Card


def describe(book: Rulebook, state: State[Position]) -> View:
    setup, zones = state.setup, state.table.layout.zones
    teams = [team.seats for team in setup.teams]
    shown = []
    for kind, place in every_place([zone.type for zone in book.zones.values()], len(setup.players), teams):
        if place.seat is None and kind.sight == "hidden" and zones[place].size == 0:
            continue
        if not shows_faces(book, place):
            shown.append(Zone(place.key, kind.heading, place.seat, (), zones[place].size, kind.layout))
        elif kind.owner == "team" and (team := setup.side_of(place.seat or 0)) in setup.teams:
            zone = _zone(setup.cards.or_blank, (), kind, place, zones[place])
            shown.append(zone._replace(label=f"{kind.heading}: {team.name}", seat=None))
        else:
            players = setup.players if kind.owner == "table" and kind.layout == "spread" else ()
            shown.append(_zone(setup.cards.or_blank, players, kind, place, zones[place]))
    return View(tuple(shown), tuple(_counters(book, state)), _status(book, state))


def shows_faces(book: Rulebook, place: Place) -> bool:
    """A hand shows the cards that are known to be in it, and a deck only their number."""
    kind = book.zones[place.zone].type
    return kind.sight == "open" or kind.layout == "spread"


# A viewer draws the table after every move, and few zones change. `find` is a catalog's `or_blank`.
@lru_cache(maxsize=256)
def _zone(
    find: Callable[[str], Card],
    players: tuple[str, ...],
    kind: ZoneType,
    place: Place,
    contents: Lying,
) -> Zone:
    """With `players`, each card says who put it there."""
    faces: dict[str, Face] = {}
    for card in contents.seen:
        key, by = card.label, (players[card.by],) if players and card.by is not None else ()
        if twin := faces.pop(key, None):
            faces[key] = twin._replace(copies=twin.copies + 1, marks=tuple(dict.fromkeys(twin.marks + by)))
        else:
            counters = tuple(f"{name.replace('_', ' ')} {value}" for name, value in card.counters)
            faces[key] = _face(find, card.name)._replace(key=key, marks=counters + by)
            if card.number > 1:
                faces[key] = faces[key]._replace(name=card.label)
    return Zone(place.key, kind.heading, place.seat, tuple(faces.values()), contents.unseen, kind.layout)


@lru_cache(maxsize=2048)
def _face(find: Callable[[str], Card], name: str) -> Face:
    """A value that the card's name says already is not repeated."""
    card = find(name)
    said = (
        set(card.printed.values())
        if card.spellings
        else {*name.split(), *(int(it) for it in name.split() if it.isdecimal() and len(it) < 7)}
    )
    printed = {key: value for key, value in card.printed.items() if value not in said}
    numbers = tuple((key.replace("_", " "), str(it)) for key, it in printed.items() if type(it) is int)
    words = (it for key, it in printed.items() if isinstance(it, str) and len(it) < 20 and " " not in it)
    text = "\n".join(filter(None, (card_text(card), effect_text(card))))
    numbers += tuple((key, cell or "?") for key, cell in card.unsettled.items())
    kind = " ".join(dict.fromkeys(filter(None, (*words, card.type))))
    return Face(name, label(card), kind, tint(card), numbers, text=text, picture=card.picture)


def label(card: Card) -> str:
    """A standard card is shown with its suit's sign."""
    return card.spellings[0] if card.spellings else card.name


def tint(card: Card) -> str:
    words = (it for it in card.printed.values() if isinstance(it, str) and " " not in it)
    return card.word("color") or card.word("colour") or next(words, card.type)


def _counters(book: Rulebook, state: State[Position]) -> Iterator[Counter]:
    setup = state.setup
    for name, counter in book.counters.items():
        if name == book.score or not counter.shown or counter.type.owner == "card":
            continue
        for seat in range(len(setup.players)) if counter.type.owner == "player" else (None,):
            holder = min(setup.side_of(seat).seats) if counter.of_team and seat is not None else seat
            yield Counter(name.replace("_", " "), _value(counter, holder, state), seat)


def _value(counter: CounterRule, holder: int | None, state: State[Position]) -> str:
    counters = state.table.counters
    value = counters.value(counter.type, holder)
    doubt = "" if counters.is_known(counter.type, holder) else "?"
    if counter.marks:
        return ("none", *(counter.words or state.setup.players))[int(value)] + doubt
    return show_points(value) + doubt


def _status(book: Rulebook, state: State[Position]) -> str:
    table, players = state.table, state.setup.players
    phase = book.phases[table.phase].name.replace("_", " ") + "?" * (PHASE in table.unknown)
    parts = [phase] if len(book.phases) > 1 else []
    if table.awaited:
        parts.append(f"waiting for {table.awaited.tell(players)}")
    elif table.order.open:
        parts.append("name who moves")
    for name, zone in book.zones.items():
        cards = table.layout.zones[Place(name)].seen if zone.type.owner == "table" else ()
        if cards and not zone.hidden and zone.type.layout == "spread" and len(cards) <= 8:
            parts.append(f"{name}: {', '.join(label(state.setup.cards.or_blank(it.name)) for it in cards)}")
    parts += [f"out: {', '.join(players[seat] for seat in sorted(table.order.out))}"] * bool(table.order.out)
    return " · ".join(parts)
