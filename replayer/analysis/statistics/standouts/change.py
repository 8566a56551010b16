"""What the last change of version did."""

from collections.abc import Iterator, Sequence
from math import sqrt

from replayer.analysis.statistics.chance import Estimate, beyond
from replayer.analysis.statistics.differences import RULES, Difference
from replayer.analysis.statistics.figures import Figure
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.peers import WORTH_TELLING
from replayer.analysis.statistics.standouts.standout import Standout
from replayer.analysis.statistics.yields import CardYield
from replayer.engine.measures import OWNER_WINS
from replayer.text.spelling import listed

_MOST_TOLD = 3
_SLACK = 0.02
"""A few matches may agree exactly by luck, so a figure is never taken as surer than this share of itself."""

Version = tuple[Group, Sequence[CardYield]]


def change_standout(earlier: Version, later: Version, differences: Sequence[Difference]) -> Standout:
    """The last two values of each of the `differences` are those of these versions."""
    (old, _), (new, _) = earlier, later
    changed = [row for row in differences if row.of_the_rules and row.values[-2] != row.values[-1]]
    pairs = list(_pairs(earlier, later, {row.card for row in changed}))
    doubts = {title: len(pairs) * _doubt(before, after) for title, before, after in pairs}
    moved = sorted((it for it in pairs if doubts[it[0]] < WORTH_TELLING), key=lambda it: doubts[it[0]])
    effects = [f"{title} went from {before.headline} to {after.headline}" for title, before, after in moved]
    what = f" ({listed(map(_told, changed), most=_MOST_TOLD)})" if changed else ""
    did = "; ".join(effects[:_MOST_TOLD]) or "no figure moved by more than chance would move it"
    why = f"From {old.title} to {new.title}{what}, {did}."
    doubt = max((doubts[title] for title, _, _ in moved[:_MOST_TOLD]), default=1)
    return Standout("change", why, doubt, f"the {len(pairs)} figures", new, [*old.matches, *new.matches])


def _pairs(earlier: Version, later: Version, cards: set[str]) -> Iterator[tuple[str, Figure, Figure]]:
    """The figures of the whole match, and those of the cards that were changed."""
    (old, old_yields), (new, new_yields) = earlier, later
    for measure in new.measures.values():
        before, after = old.figure(measure), new.figure(measure)
        if not measure.by and before.estimate and after.estimate:
            yield measure.title.lower(), before, after
    a_play = {row.card: row.a_play for row in old_yields}
    for row in new_yields:
        if row.card in cards and row.card in a_play:
            yield f"the points a play of {row.card}", a_play[row.card], row.a_play
    for card in sorted(cards.intersection(old.labels(OWNER_WINS), new.labels(OWNER_WINS))):
        yield f"the wins of {card}'s owners", old.figure(OWNER_WINS, card), new.figure(OWNER_WINS, card)


def _doubt(before: Figure, after: Figure) -> float:
    """By Welch's test, in either direction."""
    if not (before.estimate and after.estimate) or before.value == after.value:
        return 1
    pooled = (before.total + after.total) / (before.of + after.of)

    def variance(figure: Figure, own: Estimate) -> float:
        of_a_coin = pooled * (1 - pooled) / figure.of if figure.kind in ("wins", "rate") else 0
        return max(own.variance, of_a_coin, (_SLACK * own.value) ** 2)

    first, second = variance(before, before.estimate), variance(after, after.estimate)
    freedom = (first + second) ** 2 / (
        first**2 / before.estimate.freedom + second**2 / after.estimate.freedom
    )
    return 2 * beyond((after.estimate.value - before.estimate.value) / sqrt(first + second), freedom)


def _told(row: Difference) -> str:
    before, after = row.told(2)[-2:]
    return "the rules file" if (row.card, row.key) == ("", RULES) else f"{row.title} {before} → {after}"
