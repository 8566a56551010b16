"""The table of art-tcg, as it is shown."""

from collections.abc import Iterator
from functools import lru_cache

from replayer.engine.state import State
from replayer.engine.view import Counter, Face, View, Zone
from replayer.games.art_tcg.categories import COLOR, CRITERION_NAMES
from replayer.games.art_tcg.facts import show_ladder
from replayer.games.art_tcg.popularity import in_short, tallies, terms, total
from replayer.games.art_tcg.table import Artwork, Cards, Challenge, Ladder, Table, points
from replayer.kit.piles import pile_of, without
from replayer.text.tokens import show_points

LADDER = "ladder"


def gallery_key(seat: int) -> str:
    return f"gallery-{seat}"


def describe(state: State[Table]) -> View:
    table = state.table
    zones = (_ladder(table.ladder), *(zone for seat in (0, 1) for zone in _own_zones(table, seat)))
    status = [_hedged(show_ladder(table.ladder), table.ladder.sure)]
    counters: tuple[Counter, ...] = ()
    if table.challenge:
        counts = tallies(table, table.challenge)
        status.insert(0, f"challenge: {in_short(*counts)}")
        counters = tuple(
            Counter(f"popularity in {side.category or '?'}", f"{terms(side)} = {total(side)}", side.seat)
            for side in counts
        )
    elif (seat := owes_discard(state)) is not None:
        status.insert(0, f"{state.setup.players[seat]} discards")
    return View(zones, counters, " · ".join(status))


def owes_discard(state: State[Table]) -> int | None:
    table = state.table
    won = table.turn.counted and table.unpaid
    return won.winner if won and table.sides[won.winner].gallery and not state.standing.final else None


def _hedged(label: str, sure: bool) -> str:
    return label if sure else f"{label} (as last seen)"


def _ladder(ladder: Ladder) -> Zone:
    criterion = "" if ladder.criterion is None else CRITERION_NAMES[ladder.criterion]
    tinted = ladder.criterion == COLOR
    faces = tuple(
        Face(name, name, criterion, name if tinted else "", (("bonus", f"+{ladder.bonus(name)}"),))
        for name in ladder.ranks
    )
    label = _hedged(f"{criterion} ladder".strip().capitalize(), ladder.sure)
    return Zone(LADDER, label, None, faces, layout="ladder")


def _own_zones(table: Table, seat: int) -> Iterator[Zone]:
    side, challenge = table.sides[seat], table.challenge
    hung = tuple(_face(card, copies, _marks(challenge, seat, card)) for card, copies in side.gallery.items())
    yield Zone(gallery_key(seat), _hedged("Gallery", side.sure), seat, hung)
    added = pile_of(card for owner, card in challenge.offense if owner == seat) if challenge else {}
    if added:
        yield Zone(f"offense-{seat}", "Offense", seat, _faces(added))
    yield Zone(f"hand-{seat}", "Hand", seat, (), side.hand)
    yield Zone(f"deck-{seat}", "Deck", seat, (), side.deck, "pile")
    basement = without(side.basement, added)
    unseen = None if side.basement_in_doubt else basement.get(Artwork(), 0)
    yield Zone(f"basement-{seat}", "Basement", seat, _faces(basement), unseen, "pile")


def _marks(challenge: Challenge | None, seat: int, card: Artwork) -> tuple[str, ...]:
    if not challenge:
        return ()
    attacking = seat == challenge.attacker.seat
    contender = challenge.attacker if attacking else challenge.defender
    named = ("attacking" if attacking else "defending",) if card == contender.card else ()
    worth = card.worth(contender.criterion, contender.category) if contender.category else 0
    return (*named, f"counts {show_points(points(worth))}") if worth else named


def _faces(cards: Cards) -> tuple[Face, ...]:
    return tuple(_face(card, copies) for card, copies in cards.items() if any(card))


@lru_cache(maxsize=2048)
def _face(card: Artwork, copies: int, marks: tuple[str, ...] = ()) -> Face:
    kind = str(card.untitled) if card.title else card.medium
    return Face(str(card), card.title or str(card), kind, card.color, marks=marks, copies=copies)
