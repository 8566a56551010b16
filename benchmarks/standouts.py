"""How often a planted card is found, and a fair list left alone: python -m benchmarks.standouts [CAMPAIGNS]

A campaign is 12 simulated matches. The planted card is drawn at random, and is worth 4 more than it was.
"""

import sys
from math import isclose
from random import Random

from benchmarks.speed import show
from recorder.store.simulating import Plan, by_version, simulate
from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.export import as_json
from replayer.record.header import setup_of
from tests.replayer.analysis.simulation.starters import header_of

CAMPAIGNS = 30
FIRST_SEED = 5_000
MATCHES = 12
PLANTED = 4


def games():
    """Each with the column that is planted in, and its seats that play at random."""
    by_file = header_of("collectors")
    yield "collectors", by_file._replace(rules=""), "prestige", ()
    yield "collectors by its rules file", by_file, "prestige", ()
    yield "night-market, random play", header_of("night-market"), "worth", (0, 1)


def campaign(header, random_seats, seed):
    """Its group of `stats --json`, and whether its credited points add up to its scores."""
    [matches] = by_version(simulate(Plan([header], MATCHES, seed, random_seats)))
    [group] = as_json([Comparison([matches])])["groups"]
    scored = sum(score for match in matches for _, score in match.summary.scores)
    return group, isclose(sum(group["points_by_card"].values()), scored, abs_tol=1e-3)


def with_a_planted_card(header, column, chance):
    cards = list(setup_of(header).cards)
    card = chance.choice([card for card in cards if card.number(column)])
    planted = card._replace(printed={**card.printed, column: card.number(column) + PLANTED})
    return header._replace(cards=tuple(planted if it is card else it for it in cards)), card.name


def strong(group):
    return [standout["card"] for standout in group["standouts"] if standout["kind"] == "strong"]


def rate(hits):
    return f"{sum(hits)} of {len(hits)}" + (f", {sum(hits) / len(hits):.0%}" if hits else "")


def main(campaigns):
    for title, header, column, random_seats in games():
        found, quiet, add_up = [], [], []
        for seed in range(FIRST_SEED, FIRST_SEED + campaigns):
            planted, card = with_a_planted_card(header, column, Random(seed))
            group, adds_up = campaign(planted, random_seats, seed)
            if group["yields"].get(card, {}).get("plays", 0) >= 2:
                found.append(strong(group)[:1] == [card])
            fair, fair_adds_up = campaign(header, random_seats, -seed)
            quiet.append(not strong(fair))
            add_up += [adds_up, fair_adds_up]
        print(title)
        show("  planted, played twice, and first", rate(found), "80%")
        show("  fair, with no strong standout", rate(quiet), "80%")
        show("  credited points add up", rate(add_up), "100%")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else CAMPAIGNS)
