"""The table of art-tcg, as it is shown."""

from collections.abc import Iterator
from functools import lru_cache

from replayer.engine.state import State
from replayer.engine.view import Counter, Face, View, Zone
from replayer.games.art_tcg.categories import COLOR, CRITERION_NAMES
from replayer.games.art_tcg.facts import points
from replayer.games.art_tcg.popularity import count_of
from replayer.games.art_tcg.table import BASEMENTS, ZONES, Artwork, Challenge, Ladder, Table
from replayer.kit.zone_views import FindCard, zone_view
from replayer.kit.zones import Contents
from replayer.text.tokens import show_points

LADDER = "ladder"


def describe(state: State[Table]) -> View:
    table = state.table
    zones = (_ladder(table.ladder), *(zone for seat in (0, 1) for zone in _own_zones(state, seat)))
    status = [_marked_if_unsure(str(table.ladder), table.ladder.sure)]
    counters: tuple[Counter, ...] = ()
    if table.challenge:
        count = count_of(table, table.challenge)
        status.insert(0, f"challenge: {count.in_short()}")
        counters = tuple(
            Counter(f"popularity in {side.category or '?'}", f"{side.terms} = {side.total}", side.seat)
            for side in (count.attack, count.defense)
        )
    elif (seat := owes_discard(state)) is not None:
        status.insert(0, f"{state.setup.players[seat]} discards")
    return View(zones, counters, " · ".join(status))


def owes_discard(state: State[Table]) -> int | None:
    won = state.table.turn.counted and state.table.unpaid
    if won and state.table.gallery(won.winner.seat).seen and not state.standing.final:
        return won.winner.seat
    return None


def _marked_if_unsure(label: str, sure: bool) -> str:
    return label if sure else f"{label} (as last seen)"


def _ladder(ladder: Ladder) -> Zone:
    criterion = "" if ladder.criterion is None else CRITERION_NAMES[ladder.criterion]
    tinted = ladder.criterion == COLOR
    faces = tuple(
        Face(name, name, criterion, name if tinted else "", (("bonus", f"+{ladder.bonus(name)}"),))
        for name in ladder.ranks
    )
    label = _marked_if_unsure(f"{criterion} ladder".strip().capitalize(), ladder.sure)
    return Zone(LADDER, label, None, faces, layout="ladder")


def _own_zones(state: State[Table], seat: int) -> Iterator[Zone]:
    """A card that is added as an offense is already booked to the basement."""
    table, find = state.table, state.setup.cards.or_blank
    added = [card for owner, card in table.challenge.offense if owner == seat] if table.challenge else []
    zones = table.zones.minus(BASEMENTS[seat], added) if added else table.zones
    gallery, *others = (zone_view(_face, find, zone, zone.of(seat), zones[zone.of(seat)]) for zone in ZONES)
    if challenge := table.challenge:
        hanging = zip(gallery.faces, table.gallery(seat).seen, strict=True)
        marked = (face._replace(marks=_marks(challenge, seat, card)) for face, card in hanging)
        gallery = gallery._replace(faces=tuple(marked))
    yield gallery
    if added:
        yield Zone(f"offense-{seat}", "Offense", seat, Contents.of(added).seen.mapped(_face, find))
    yield from others


def _marks(challenge: Challenge, seat: int, card: Artwork) -> tuple[str, ...]:
    attacking = seat == challenge.attacker.seat
    contender = challenge.attacker if attacking else challenge.defender
    named = ("attacking" if attacking else "defending",) if card == contender.card else ()
    worth = card.worth(contender.criterion, contender.category) if contender.category else 0
    return (*named, f"counts {show_points(points(worth))}") if worth else named


@lru_cache(maxsize=2048)
def _face(_: FindCard, card: Artwork, copies: int) -> Face:
    kind = str(card.untitled) if card.title else card.medium
    return Face(str(card), card.name, kind, card.color, text=card.text, copies=copies, picture=card.picture)
