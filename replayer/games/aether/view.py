"""The table of Aether World, as it is shown."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from replayer.engine.state import State
from replayer.engine.view import Face, View, Zone
from replayer.games.aether.columns import hp_left, is_monster, is_rechargeable, passes_defenders
from replayer.games.aether.combat import standing_defenders
from replayer.games.aether.decks import MOST_COPIES
from replayer.games.aether.table import DECK, DECKS, GRAVEYARD, GRAVEYARDS, HAND, HANDS, Table
from replayer.kit.instances import Copy, Key, Run, spread
from replayer.kit.piles import EMPTY, plus
from replayer.kit.zone_views import FindCard, printed_face, zone_view
from replayer.text.spelling import fold
from replayer.text.tokens import show_points
from schemas.header import Card

_TINTS = {"earth": "green", "water": "blue", "air": "yellow", "fire": "red", "aether": "purple"}
_NUMBERS = ("cost", "attack", "defense", "hp", "damage", "heal", "draw")
_ROWS = {"monsters": "Monsters", "spells": "Permanent spells", "crystals": "Crystals"}


def describe(state: State[Table]) -> View:
    table, scores = state.table, state.standing.scores
    life = ", ".join(f"{name} {show_points(scores[seat])}" for seat, name in enumerate(state.setup.players))
    status = [f"life {life}", f"{table.phase} phase"]
    if table.crystal:
        status.append("crystal played")
    if table.paid and state.setup.options["costs"]:
        status.append(f"{table.paid} paid")
    if defenders := standing_defenders(table, 1 - state.turn.seat):
        status.append(f"defending: {', '.join(Copy(*key).label for key in defenders)}")
    return View(tuple(zone for seat in (0, 1) for zone in _zones(state, seat)), (), " · ".join(status))


def tint(card: Card) -> str:
    element = fold(card.word("element"))
    return _TINTS.get(element, element or card.type)


def place_of(copy: Copy, card: Card, seat: int) -> tuple[str, str]:
    """The keys of its zone and its face. Crystals that do nothing lie in stacks."""
    if card.type == "crystal":
        return f"crystals-{seat}", copy.label if is_rechargeable(card) else copy.name
    return f"{'monsters' if is_monster(card) else 'spells'}-{seat}", copy.label


def _zones(state: State[Table], seat: int) -> Iterator[Zone]:
    play, combat, find = state.table.play[seat], state.table.combat, state.setup.cards.or_blank
    role = ("attacked", combat.attackers) if seat == state.turn.seat else ("defending", combat.defenders)
    yield from _rows(find, seat, tuple(play.runs.values()), play.known, role if role[1] else ("", ()))
    for zone, places in ((HAND, HANDS), (DECK, DECKS), (GRAVEYARD, GRAVEYARDS)):
        yield zone_view(_face, find, zone, places[seat], state.table.zones[places[seat]])


# A viewer draws the table after every move, and few cards change.
@lru_cache(maxsize=64)
def _rows(
    find: FindCard,
    seat: int,
    runs: tuple[tuple[Run, ...], ...],
    known: bool,
    role: tuple[str, tuple[Key, ...]],
) -> tuple[Zone, ...]:
    """`role` is the mark of the copies that have a part in this turn's combat, and their keys."""
    rows: dict[str, list[Face]] = {f"{row}-{seat}": [] for row in _ROWS}
    stacked = EMPTY
    for copy, copies in spread(chain(*runs), MOST_COPIES):
        row, key = place_of(copy, find(copy.name), seat)
        if key == copy.name:
            stacked = plus(stacked, copy.name, copies)
        else:
            rows[row].append(_in_play(find, copy, copies, role[0] if copy.key in role[1] else ""))
    rows[f"crystals-{seat}"] += (_face(find, name, copies) for name, copies in stacked.items())
    labelled = zip(rows.items(), _ROWS.values(), strict=True)
    return tuple(
        Zone(key, label, seat, tuple(faces), 0 if known else None) for (key, faces), label in labelled
    )


@lru_cache(maxsize=2048)
def _in_play(find: FindCard, copy: Copy, copies: int, role: str) -> Face:
    card, face, passing = find(copy.name), _face(find, copy.name, copies), dict(copy.passing)
    marks = [role] if role else []
    for counter, value in copy.counters:
        if counter != "damage":
            marks.append(f"{value:+} {counter}{' this turn' * (passing.get(counter) == value)}")
        elif value > 0:
            marks.append(f"{value} damage")
    marks += ["spent" if copy.spent else "charged"] * is_rechargeable(card)
    now = {column: copy.value(card, column) for column in ("attack", "defense")} | {"hp": hp_left(copy, card)}
    numbers = tuple((key, str(now.get(key, printed))) for key, printed in face.numbers if key != "cost")
    return face._replace(key=copy.label, name=copy.label, numbers=numbers, marks=tuple(marks))


@lru_cache(maxsize=2048)
def _face(find: FindCard, name: str, copies: int) -> Face:
    card = find(name)
    attacks = f"Attacks a turn: {card.printed['attacks']}" if "attacks" in card.printed else ""
    notes = (attacks, "May attack past defenders" * passes_defenders(card))
    kind = f"{card.word('element')} {card.type}".strip()
    return printed_face(card, copies, kind, tint(card), _NUMBERS, *notes)
