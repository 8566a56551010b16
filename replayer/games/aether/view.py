"""The table of Aether World, as it is shown."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from replayer.engine.state import State
from replayer.engine.view import Face, View, Zone, card_text
from replayer.games.aether.columns import is_rechargeable
from replayer.games.aether.combat import standing_defenders
from replayer.games.aether.copies import Copy
from replayer.games.aether.decks import MOST_COPIES
from replayer.games.aether.table import Side, Table
from replayer.kit.piles import EMPTY, Pile, plus
from replayer.text.spelling import fold
from replayer.text.tokens import show_points
from schemas.header import Card

_Find = Callable[[str], Card]

_TINTS = {"earth": "green", "water": "blue", "air": "yellow", "fire": "red", "aether": "purple"}
_NUMBERS = ("attack", "defense", "hp", "damage", "heal", "draw")


def describe(state: State[Table]) -> View:
    table, setup = state.table, state.setup
    life = ", ".join(
        f"{name} {show_points(state.standing.scores[s])}" for s, name in enumerate(setup.players)
    )
    status = [f"life {life}", f"{table.phase} phase"]
    if table.crystal:
        status.append("crystal played")
    if defenders := standing_defenders(table, 1 - state.turn.seat, "all_dead"):
        status.append(f"defending: {', '.join(Copy(*key).label for key in defenders)}")
    return View(tuple(zone for seat in (0, 1) for zone in _zones(state, seat)), (), " · ".join(status))


def tint(card: Card) -> str:
    element = fold(card.word("element"))
    return _TINTS.get(element, element or card.type)


def place_of(copy: Copy, card: Card, seat: int) -> tuple[str, str]:
    """The keys of its zone and its face. Crystals that do nothing lie in stacks."""
    if card.type == "crystal":
        return f"crystals-{seat}", copy.label if is_rechargeable(card) else copy.name
    return f"{'monsters' if card.type == 'monster' else 'spells'}-{seat}", copy.label


def spread(side: Side) -> Iterator[tuple[Copy, int]]:
    """The copies to show, each with how many it stands for: twins beyond a deck's five lie in a stack."""
    for run in sorted(side.runs(), key=lambda run: run.first.key):
        *singles, top = islice(run.copies(), MOST_COPIES + 1)
        yield from ((copy, 1) for copy in singles)
        yield top, run.last - top.number + 1


def _zones(state: State[Table], seat: int) -> Iterator[Zone]:
    side, combat, find = state.table.sides[seat], state.table.combat, state.setup.cards.or_blank
    role, fighting = (
        ("attacked", combat.attackers) if seat == state.turn.seat else ("defending", combat.defenders)
    )
    placed: dict[str, list[Face]] = {f"{zone}-{seat}": [] for zone in ("monsters", "spells", "crystals")}
    stacked = EMPTY
    for copy, copies in spread(side):
        zone, face = _in_play(find, seat, copy, copies, role if copy.key in fighting else "")
        if face:
            placed[zone].append(face)
        else:
            stacked = plus(stacked, copy.name, copies)
    placed[f"crystals-{seat}"] += _stacks(state, stacked)
    for (key, faces), label in zip(placed.items(), ("Monsters", "Permanent spells", "Crystals"), strict=True):
        yield Zone(key, label, seat, tuple(faces), 0 if side.play_known else None)
    yield Zone(f"hand-{seat}", "Hand", seat, (), side.hand)
    yield Zone(f"deck-{seat}", "Deck", seat, (), side.deck, "pile")
    buried = _stacks(state, side.graveyard)
    yield Zone(f"graveyard-{seat}", "Graveyard", seat, buried, 0 if side.graveyard_known else None, "pile")


# A viewer draws the table after every move, and few cards change. `find` is a catalog's `or_blank`.
@lru_cache(maxsize=2048)
def _in_play(find: _Find, seat: int, copy: Copy, copies: int, role: str) -> tuple[str, Face | None]:
    """Its zone and its face. A crystal that lies in a stack has no face of its own."""
    card = find(copy.name)
    zone, key = place_of(copy, card, seat)
    if key == copy.name:
        return zone, None
    marks = (
        (role, role),
        (copy.damage > 0, f"{copy.damage} damage"),
        (copy.attack_change, f"{copy.attack_change:+} attack"),
        (copy.defense_change, f"{copy.defense_change:+} defense"),
        (is_rechargeable(card), "charged" if copy.charged else "spent"),
    )
    now = {"attack": copy.attack(card), "defense": copy.defense(card), "hp": copy.hp(card)}
    face = _face(find, copy.name, copies)
    return zone, face._replace(
        key=copy.label,
        name=copy.label,
        numbers=tuple((column, str(now.get(column, printed))) for column, printed in face.numbers),
        marks=tuple(mark for shown, mark in marks if shown),
    )


def _stacks(state: State[Table], pile: Pile) -> tuple[Face, ...]:
    return tuple(_face(state.setup.cards.or_blank, name, copies) for name, copies in pile.items())


@lru_cache(maxsize=2048)
def _face(find: _Find, name: str, copies: int) -> Face:
    card = find(name)
    return Face(
        card.name,
        card.name,
        f"{card.word('element')} {card.type}".strip(),
        tint(card),
        tuple((column, str(card.printed[column])) for column in _NUMBERS if column in card.printed),
        text=card_text(card),
        copies=copies,
    )
