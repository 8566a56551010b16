"""All that the statistics know of one card."""

from typing import NamedTuple

from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.differences import IN_THE_LIST, NAME, Difference, card_columns
from replayer.analysis.statistics.digest import Digest, Remark
from replayer.analysis.statistics.standouts.cards import card_standouts
from replayer.analysis.statistics.standouts.standout import Standout
from replayer.analysis.statistics.yields import CardYield


class CardStory(NamedTuple):
    card: str
    standouts: list[Standout]
    columns: list[Difference]
    yields: list[CardYield | None]
    """One for each version."""
    remarks: list[tuple[Digest, Remark]]


def card_story(comparison: Comparison, card: str) -> CardStory:
    groups = comparison.groups
    columns = (row for row in card_columns(groups) if row.card == card)
    return CardStory(
        card,
        [it for group in groups for it in card_standouts(group, comparison.yields[group]) if it.card == card],
        [row for row in columns if row.differs or row.key not in (NAME, IN_THE_LIST)],
        comparison.scoring_cards().get(card, [None] * len(groups)),
        [remark for group in groups for remark in group.said_of(card)],
    )
