"""Counting what became of each card in one match, from the common facts alone."""

from collections import Counter
from collections.abc import Iterator

from replayer.analysis.statistics.counting.counted_moves import When
from replayer.analysis.statistics.counting.tally import MatchTally
from replayer.engine import measures
from replayer.engine.facts import Scored
from replayer.engine.measures import BOUGHT, OFFERED, PLAYED, Measure
from replayer.engine.reducer import Frame
from replayer.kit import facts
from replayer.kit.facts import Changed, Moved
from replayer.kit.measures import NO_USE, cost_of, is_a_buy
from replayer.kit.places import Place
from replayer.text.spelling import fold
from schemas.fields import Points

_USES = {facts.TURNED_UP: OFFERED, facts.BOUGHT: BOUGHT, facts.PLAYED: PLAYED}
_TURNING_UP = ("reveal", "flip", "turn", "deal", "refill", "offer")
_MARKETS = ("market", "row", "shop", "display")


def count_cards(tally: MatchTally) -> None:
    uses = list(_uses(tally))
    _count_uses(tally, [it for it in uses if it[2] is not OFFERED])
    _count_offers(tally, [it for it in uses if it[2] is not PLAYED])
    _count_points(tally)


def _uses(tally: MatchTally) -> Iterator[tuple[When, Moved, Measure]]:
    """A designer's own verb plays a card, unless it turns one up or its rules make it a buy or a discard."""
    refereed = tally.state.setup.game.refereed
    markets: set[Place | None] = set()
    for when, moved in tally.counted.facts_of(Moved):
        if moved.why in _USES:
            yield when, moved, _USES[moved.why]
        elif moved.why in NO_USE:
            continue
        elif _turns_up(moved):
            markets.add(moved.target)
            yield when, moved, OFFERED
        elif not refereed:
            # Without rules, nobody knows whether a card that is taken is played by that too.
            yield from (
                (when, moved, use) for use in ((BOUGHT, PLAYED) if moved.source in markets else (PLAYED,))
            )
        elif moved.seat is not None and moved.why != "discard":
            yield when, moved, BOUGHT if is_a_buy(moved) else PLAYED


def _turns_up(moved: Moved) -> bool:
    source, target = moved.source, moved.target
    if not target or target.seat is not None or (source and source.seat is not None):
        return False
    return fold(moved.why) in _TURNING_UP or fold(target.zone) in _MARKETS


def _count_uses(tally: MatchTally, uses: list[tuple[When, Moved, Measure]]) -> None:
    """Whoever buys or plays a card is one of its owners."""
    owners: dict[str, set[int | None]] = {}
    for when, moved, use in uses:
        for name, copies in Counter(moved.cards).items():
            tally.add(use, copies, label=name)
            if name not in owners:
                tally.add(measures.FIRST_TURN, when.turn, label=name)
            owners.setdefault(name, set()).add(moved.seat)
            if (cost := _cost_in(when.frame, name)) is not None:
                tally.add(measures.COST, cost * copies, of=copies, label=name)
    for name, seats in owners.items():
        if seats := seats - {None}:
            won = len(seats.intersection(tally.state.standing.winners))
            tally.add(measures.OWNER_WINS, won, of=len(seats), label=name)


def _cost_in(frame: Frame, card: str) -> Points | None:
    """Its printed cost or, with no column for that, what the rules took from the mover for it alone."""
    if (cost := cost_of(frame.state.setup.cards.get(card))) is not None:
        return cost
    own = (it for it in frame.facts if type(it) is Changed and it.cause == (card,) and not it.card)
    return sum(it.before - it.after for it in own if it.seat == frame.seat and it.after < it.before) or None


def _count_offers(tally: MatchTally, uses: list[tuple[When, Moved, Measure]]) -> None:
    """A row that isn't logged shows only the cards that were bought, as if none were ever passed over."""
    bought: Counter[str] = Counter()
    offered: Counter[str] = Counter()
    offered_at: dict[str, int] = {}
    for when, moved, use in uses:
        for name in moved.cards:
            if use is OFFERED:
                offered[name] += 1
                offered_at[name] = when.frame.slot.n
                continue
            bought[name] += 1
            if offered_at.get(name, when.frame.slot.n) == when.frame.slot.n:
                tally.leave_out("a row that was not all logged", measures.TAKE_UP)
    if not (bought or tally.state.setup.game.measures.has_a_market):
        return  # What turns up here, such as a trump card, is not on offer.
    cards = tally.counted.last_played.setup.cards
    for name, copies in (offered | bought).items():
        card = cards.or_blank(name)
        kind = card.type or "no type"
        tally.add(OFFERED, copies, label=name)
        tally.add(measures.TAKE_UP, bought[name], of=copies, label=kind)
        if bought[name]:
            tally.add(measures.BUYS, bought[name], of=bought[name], label=kind)
        if (cost := cost_of(card)) is not None:
            tally.add(measures.PRICE, cost * copies, of=copies, label=kind)


def _count_points(tally: MatchTally) -> None:
    """Where scores start above 0, as life does, what a card takes from a rival counts for it."""
    counts_down = any(score > 0 for score in tally.counted.match.opening.standing.scores)
    for when, scored in tally.counted.facts_of(Scored):
        setup, mover = when.frame.state.setup, when.frame.seat
        change = scored.after - scored.before
        harms = counts_down and change < 0 and mover not in setup.side_of(scored.seat).seats
        for share in scored.shares:
            points = -share.points if harms else share.points
            tally.add(measures.POINTS, points, label=share.card, at=when.frame.slot.n)
        if rest := change - sum(share.points for share in scored.shares):
            tally.add(measures.OTHER_POINTS, -rest if harms else rest)
