"""Counting what became of each card in one match, from the common facts alone."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from replayer.analysis.statistics.counted_moves import When
from replayer.analysis.statistics.tally import MatchTally
from replayer.engine import measures
from replayer.engine.facts import Scored, Share
from replayer.engine.measures import BOUGHT, OFFERED, PLAYED, Measure
from replayer.kit import facts
from replayer.kit.facts import Moved
from schemas.header import Card

_USES = {facts.TURNED_UP: OFFERED, facts.BOUGHT: BOUGHT, facts.PLAYED: PLAYED}
_NO_USE = (facts.DRAWN, facts.DISCARDED, facts.BY_EFFECT)


def count_cards(tally: MatchTally) -> None:
    uses = [
        (when, moved, use)
        for when, moved in tally.counted.facts_of(Moved)
        if (use := _use_of(moved, when.frame.state.setup.game.refereed))
    ]
    _count_uses(tally, [it for it in uses if it[2] is not OFFERED])
    _count_offers(tally, [it for it in uses if it[2] is not PLAYED])
    _count_points(tally)


def _use_of(moved: Moved, refereed: bool) -> Measure | None:
    """A designer's own verb plays a card, unless the rules take it from the table to a player."""
    if moved.why in _USES or moved.why in _NO_USE or moved.seat is None:
        return _USES.get(moved.why)
    source, target = moved.source, moved.target
    taken = refereed and source and target and source.seat is None and target.seat is not None
    return BOUGHT if taken else PLAYED


def _count_uses(tally: MatchTally, uses: list[tuple[When, Moved, Measure]]) -> None:
    """Whoever buys or plays a card is one of its owners."""
    owners: dict[str, set[int | None]] = {}
    for when, moved, use in uses:
        for name, copies in Counter(moved.cards).items():
            tally.add(use, copies, label=name)
            if name not in owners:
                tally.add(measures.FIRST_TURN, when.turn, label=name)
            owners.setdefault(name, set()).add(moved.seat)
            if (cost := _cost(when.frame.state.setup.cards.get(name))) is not None:
                tally.add(measures.COST, cost * copies, of=copies, label=name)
    for name, seats in owners.items():
        if seats := seats - {None}:
            won = len(seats.intersection(tally.state.standing.winners))
            tally.add(measures.OWNER_WINS, won, of=len(seats), label=name)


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
    cards = tally.counted.last_played.setup.cards
    for name, copies in (offered | bought).items():
        card = cards.or_blank(name)
        kind = card.type or "no type"
        tally.add(OFFERED, copies, label=name)
        if bought:
            tally.add(measures.TAKE_UP, bought[name], of=copies, label=kind)
        if bought[name]:
            tally.add(measures.BUYS, bought[name], of=bought[name], label=kind)
        if (cost := _cost(card)) is not None:
            tally.add(measures.PRICE, cost * copies, of=copies, label=kind)


def _cost(card: Card | None) -> int | None:
    cost = card and card.printed.get("cost")
    return cost if isinstance(cost, int) else None


def _count_points(tally: MatchTally) -> None:
    """Where scores start above 0, as life does, what a card takes from a rival counts for it."""
    counts_down = any(score > 0 for score in tally.counted.match.opening.standing.scores)
    for when, scored, shares in _credited(tally):
        setup, mover = when.frame.state.setup, when.frame.seat
        change = scored.after - scored.before
        harms = counts_down and change < 0 and scored.seat not in setup.side_of(mover or 0).seats
        for share in shares:
            points = -share.points if harms else share.points
            tally.add(measures.POINTS, points, label=share.card, at=when.frame.slot.n)
        if rest := change - sum(share.points for share in shares):
            tally.add(measures.OTHER_POINTS, -rest if harms else rest)


def _credited(tally: MatchTally) -> Iterator[tuple[When, Scored, tuple[Share, ...]]]:
    """Where no rules say why points were scored, they go to the cards of the scorer's move just before."""
    refereed = tally.state.setup.game.refereed
    latest: tuple[int, int | None] | None = None
    cards: tuple[str, ...] = ()
    for when in tally.counted.moves:
        frame = when.frame
        for fact in (*frame.implied, *frame.facts):
            if type(fact) is Scored:
                follows = frame.slot.move.verb.of_play and latest == (when.turn, fact.seat)
                yield when, fact, fact.shares or (_in_equal_shares(fact, cards) if follows else ())
        if not refereed and (played := [it for it in frame.facts if type(it) is Moved]):
            latest, cards = (when.turn, frame.seat), tuple(name for it in played for name in it.cards)


def _in_equal_shares(scored: Scored, cards: tuple[str, ...]) -> tuple[Share, ...]:
    return tuple(Share(name, Fraction(scored.after - scored.before) / len(cards)) for name in cards)
