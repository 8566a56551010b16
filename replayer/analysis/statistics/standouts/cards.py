"""Cards that are far stronger or weaker than their peers, or that nobody takes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from replayer.analysis.statistics.chance import at_least
from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.figures import number, percent
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.peers import WORTH_TELLING, Sample, judged
from replayer.analysis.statistics.standouts.standout import Kind, Standout
from replayer.analysis.statistics.yields import CardYield
from replayer.engine.measures import BOUGHT, COST, OFFERED, OWNER_WINS, POINTS, TABLE_WINS, TAKE_UP
from replayer.text.spelling import plural

_HARDLY_EVER = 0.1
_SHARE_OF_WINS_DOUBT = 4
"""Wins are a second look at the cards, and a blunt one, so they must be this many times surer."""


def card_standouts(group: Group, yields: Sequence[CardYield]) -> list[Standout]:
    """The clearest first, and each card once."""
    found = (*_by_points(group, yields), *_by_wins(group, yields), *_not_taken(group))
    clearest = sorted((it for it in found if it.doubt < WORTH_TELLING), key=lambda it: it.doubt)
    first = {it.card: it for it in reversed(clearest)}
    return [it for it in clearest if first[it.card] is it]


def _by_points(group: Group, yields: Sequence[CardYield]) -> Iterator[Standout]:
    for row in yields:
        if row.peers is None or row.doubt >= WORTH_TELLING:
            continue
        kind: Kind = "strong" if (row.value > row.peers) != group.edition.lowest_wins else "weak"
        plays = plural(int(row.a_play.of), "play")
        share = f", {percent(row.share)}% of all that cards gave" if row.share else ""
        why = (
            f"{row.card} is far {kind}er than its peers: it gave {number(row.value)} points a play, "
            f"where {_peers(row.cost)} give {number(row.peers)}. "
            f"That was {number(row.points)} points in {plays}{share}."
        )
        why += " The lowest score wins." if group.edition.lowest_wins else ""
        matches = [part.match for part in row.a_play.parts]
        yield Standout(kind, why, row.doubt, _cards(len(yields)), group, matches, POINTS, row.card)


def _by_wins(group: Group, yields: Sequence[CardYield]) -> Iterator[Standout]:
    """For the cards that score nothing themselves. Where all win together, owning a card tells nothing."""
    owned, scoring = group.labels(OWNER_WINS), {row.card for row in yields}
    if group.labels(TABLE_WINS) or scoring.issuperset(owned):
        return
    costs = {card: group.figure(COST, card).value for card in owned}
    samples = [Sample.of(card, costs[card], group.figure(OWNER_WINS, card)) for card in owned]
    for card, (expected, doubt) in judged(samples, _SHARE_OF_WINS_DOUBT * len(owned)).items():
        if doubt < WORTH_TELLING and card not in scoring:
            wins = group.figure(OWNER_WINS, card)
            kind: Kind = "strong" if wins.total > expected * wins.of else "weak"
            why = (
                f"{card} looks far {kind}er than its peers: its owners won {wins.headline} ({wins.basis}), "
                f"and those of {_peers(costs[card])} {percent(min(1, max(0, expected)))}%."
            )
            matches = [part.match for part in wins.parts]
            yield Standout(kind, why, doubt, _cards(len(owned)), group, matches, OWNER_WINS, card)


def _not_taken(group: Group) -> Iterator[Standout]:
    """Only in matches whose offers were all logged, and beside cards of about its cost if there are any."""
    offered, bought = (
        Counter(
            {
                card: int(
                    sum(part.amount for part in group.figure(use, card).parts if _all_logged(part.match))
                )
                for card in group.labels(use)
            }
        )
        for use in (OFFERED, BOUGHT)
    )
    for card, offers in offered.items():
        if not offers or bought[card] > _HARDLY_EVER * offers:
            continue
        cost = group.listed_cost(card)
        others = [other for other in +offered if other != card]
        peers = [other for other in others if abs(group.listed_cost(other) - cost) <= 1] or others
        # One offer more, and not taken, keeps a few lucky peers from proving too much.
        rate = sum(map(bought.__getitem__, peers)) / (1 + sum(map(offered.__getitem__, peers)))
        doubt = len(offered) * at_least(offers - bought[card], offers, 1 - rate)
        taken = f"taken {plural(bought[card], 'time')}" if bought[card] else "never taken"
        why = (
            f"{'Hardly anybody' if bought[card] else 'Nobody'} takes {card}: it was offered "
            f"{plural(offers, 'time')} and {taken}, while {percent(rate)}% of its peers were."
        )
        matches = [part.match for part in group.figure(OFFERED, card).parts if _all_logged(part.match)]
        yield Standout("weak", why, doubt, _cards(len(offered)), group, matches, OFFERED, card)


def _all_logged(match: Digest) -> bool:
    return TAKE_UP.key not in match.figures.left_out


def _peers(cost: float | None) -> str:
    return "other cards" if cost is None else f"cards that cost {number(cost)}"


def _cards(count: int) -> str:
    return f"the {plural(count, 'card')}"
