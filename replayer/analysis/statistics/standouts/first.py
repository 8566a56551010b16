"""The few findings that the statistics open with."""

from collections.abc import Mapping, Sequence

from replayer.analysis.statistics.differences import Difference
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.standouts.cards import card_standouts
from replayer.analysis.statistics.standouts.change import change_standout
from replayer.analysis.statistics.standouts.standout import Standout
from replayer.analysis.statistics.standouts.table import table_standouts
from replayer.analysis.statistics.yields import CardYield

_MOST = 5
_MOST_OF_A_KIND = 3


def first_findings(
    yields: Mapping[Group, Sequence[CardYield]], differences: Sequence[Difference]
) -> list[Standout]:
    """Of the latest version. What an earlier one showed of a card still holds until that card is changed."""
    *earlier, latest = yields
    earlier = [group for group in earlier if group.simulated == latest.simulated]
    cards = card_standouts(latest, yields[latest])
    for group in reversed(earlier):
        told = {standout.card for standout in cards}
        for standout in card_standouts(group, yields[group]):
            if standout.card not in told and _is_unchanged(standout.card, group, latest):
                cards.append(standout._replace(why=f"In {group.title}: {standout.why}"))
    others = sorted(table_standouts(latest), key=lambda standout: standout.doubt)
    # The surest of each sort come before the rest, so that neither crowds the other out.
    found = [*cards[:_MOST_OF_A_KIND], *others[:_MOST_OF_A_KIND], *cards[_MOST_OF_A_KIND:]]
    found += others[_MOST_OF_A_KIND:]
    if earlier:
        versions = [(group, yields[group]) for group in (earlier[-1], latest)]
        found.insert(_MOST - 1, change_standout(versions[0], versions[1], differences))
    return sorted(found[:_MOST], key=lambda standout: standout.rank)


def _is_unchanged(card: str, earlier: Group, latest: Group) -> bool:
    then, now = earlier.cards.get(card), latest.cards.get(card)
    return then.columns == now.columns if then and now else not latest.edition.has_list
