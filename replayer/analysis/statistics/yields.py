"""Where the points came from: what each card gave a play and for its cost, beside its peers."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from replayer.analysis.statistics.figures import Figure, Part, number, percent
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.peers import FEWEST_CARDS, Sample, Verdict, judged
from replayer.engine.measures import BOUGHT, COST, PLAYED, POINTS
from replayer.text.spelling import fold

YIELD_COLUMNS = ("Points", "Plays", "A play", "Its peers", "Cost", "For its cost")

_FAMILY_OF_ITS_OWN = 6


class CardYield(NamedTuple):
    card: str
    family: str
    cost: float | None
    a_play: Figure
    share: float | None
    """Of all the points that cards gave. None where some gave and others took."""
    peers: float | None = None
    """What a play of its peers gives at its cost. None where it has too few."""
    doubt: float = 1.0
    """The chance that luck alone puts some card so far from its peers."""

    @property
    def points(self) -> float:
        return self.a_play.total

    @property
    def value(self) -> float:
        return self.a_play.total / self.a_play.of

    @property
    def for_its_cost(self) -> float | None:
        return self.value / self.cost if self.cost and self.cost > 0 else None

    @property
    def told(self) -> list[str]:
        """Under `YIELD_COLUMNS`."""
        share = f" ({percent(self.share)}%)" if self.share else ""
        numbers = (self.a_play.of, self.value, self.peers, self.cost, self.for_its_cost)
        return [number(self.points) + share, *("–" if it is None else number(it) for it in numbers)]


def yields_of(group: Group) -> list[CardYield]:
    """The most points first. Of the cards that scored, and of those whose family mostly does."""
    points = {card: group.figure(POINTS, card).total for card in group.labels(POINTS)}
    if not points:
        return []
    whole = sum(points.values()) if min(points.values()) >= 0 or max(points.values()) <= 0 else 0
    played = {group.family(card) for card in group.labels(PLAYED)}
    rows = []
    for card in group.used_cards():
        a_play = _a_play(group, card, group.family(card) in played)
        if a_play.of:
            cost, share = group.figure(COST, card).value, a_play.total / whole if whole else None
            rows.append(CardYield(card, group.family(card), cost, a_play, share))
    scorers = Counter(row.family for row in rows if row.card in points)
    sizes = Counter(row.family for row in rows)
    rows = [
        it for it in rows if it.card in points or (it.family and 2 * scorers[it.family] > sizes[it.family])
    ]
    rows.sort(key=lambda row: (-abs(row.points), fold(row.card)))
    verdicts = _verdicts(rows)
    return [
        row._replace(peers=verdict.expected, doubt=verdict.doubt)
        if (verdict := verdicts.get(row.card))
        else row
        for row in rows
    ]


def _a_play(group: Group, card: str, is_played: bool) -> Figure:
    """Where its family is only ever bought, a buy is its play. Whatever scored was played at least once."""
    use = PLAYED if is_played and group.figure(PLAYED, card).total else BOUGHT
    scored = {id(part.match): part for part in group.figure(POINTS, card).parts}
    uses = group.figure(use, card).parts if scored or use is PLAYED or not is_played else ()
    parts = [
        Part(it.match, own.amount if (own := scored.pop(id(it.match), None)) else 0, it.amount) for it in uses
    ]
    parts += [part._replace(of=1) for part in scored.values()]
    return Figure("mean", sum(part.amount for part in parts), sum(part.of for part in parts), parts)


def _verdicts(rows: Sequence[CardYield]) -> dict[str, Verdict]:
    """A large family are each other's peers, and so are the cards of all the small ones together."""
    sizes = Counter(row.family for row in rows)
    pools: dict[str | None, list[Sample]] = {}
    for row in rows:
        pool = row.family if sizes[row.family] >= _FAMILY_OF_ITS_OWN else None
        pools.setdefault(pool, []).append(Sample.of(row.card, row.cost, row.a_play))
    verdicts = {card: it for pool in pools.values() for card, it in judged(pool, len(rows)).items()}
    if len(odd_ones := pools.get(None, [])) in range(1, FEWEST_CARDS):
        # Beside cards of another kind only a high yield tells, since a low one may come with other uses.
        among_all = judged([sample for pool in pools.values() for sample in pool], len(rows))
        for sample in odd_ones:
            if (verdict := among_all.get(sample.card)) and abs(sample.value) > abs(verdict.expected):
                verdicts[sample.card] = verdict
    return verdicts
