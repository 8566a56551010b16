"""The figures agree with the counts that the simulated players keep, who share no code with them."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from tests.players import player_of
from tests.players.freeform import TABLES, play_table
from tests.playing import sheet
from tests.replayer.analysis.statistics.counted import each, figures, fraction, left_out
from tests.replayer.analysis.statistics.counted import group as group_of

pytestmark = pytest.mark.slow

GAMES = ("collectors", "art-tcg", "aether", "freeform")


@cache
def season(game):
    """The simulated matches, and what the statistics make of them."""
    games = [player_of(game).play(seed) for seed in range(24)]
    return games, group_of(*(sheet(it.sheet, it.files) for it in games))


def total(games, key):
    return sum(game.counts[key] for game in games)


def pooled(games, key):
    counts = sum((Counter(game.counts[key]) for game in games), Counter())
    return {str(label): count for label, count in counts.items()}


def finished(games):
    return [game for game in games if game.winner]


@pytest.mark.parametrize("game", GAMES)
def test_wins_length_and_margin(game):
    games, group = season(game)
    won, counted = finished(games), group["figures"]
    first = sum(it.winner == next(iter(it.scores)) for it in won)
    assert (group["matches"], group["finished"], group["first_player_wins"]) == (len(games), len(won), first)
    assert fraction(counted["first_player_wins"]) == (first, len(won))
    assert each(counted["wins"]) == Counter(it.winner for it in won)
    assert each(counted["wins"], "of") == Counter(name for it in won for name in it.scores)
    assert fraction(counted["turns"]) == (total(won, "turns"), len(won))
    margins = [
        it.scores[it.winner] - max(score for name, score in it.scores.items() if name != it.winner)
        for it in won
        if len(it.scores) > 1
    ]
    assert [counted["margin"][key] for key in ("count", "of", "low", "high")] == [
        sum(margins),
        len(margins),
        min(margins),
        max(margins),
    ]
    assert counted["violations"]["each"] == {}


@pytest.mark.parametrize("game", ["collectors", "art-tcg"])
def test_credited_points_add_up_to_the_scores(game):
    games, group = season(game)
    credited = sum(group["points_by_card"].values())
    assert credited > 0
    assert credited + (group["figures"]["other_points"]["value"] or 0) == pytest.approx(
        float(sum(score for it in games for score in it.scores.values()))
    )


def test_the_course_of_a_collectors_match():
    games, group = season("collectors")
    won, counted = finished(games), group["figures"]
    assert fraction(counted["lead_changes"]) == (total(won, "lead_changes"), len(won))
    assert counted["biggest_comeback"]["value"] == max(it.counts["furthest_behind"][it.winner] for it in won)
    assert counted["longest_idle_run"]["value"] == max(it.counts["idle_run"] for it in games)
    for key in ("idle_turns", "value_wasted", "discards"):
        assert fraction(counted[key]) == (total(games, key), total(games, "turns"))
    for key in ("buys_by_type", "group_sizes"):
        assert each(counted[key]) == pooled(games, key)


def test_each_card_of_collectors():
    games, group = season("collectors")
    counted = group["figures"]
    assert each(counted["bought"], "value") == pooled(games, "buys_by_card")
    assert each(counted["played"], "value") == pooled(games, "plays_by_card")
    for card, turn in each(counted["first_turn"], "value").items():
        firsts = [it.counts["first_turns"][card] for it in games if card in it.counts["first_turns"]]
        assert turn == pytest.approx(mean(firsts), abs=1e-4)
    owners = [(card, it.winner, who) for it in finished(games) for card, who in it.counts["owners"].items()]
    assert each(counted["owner_wins"]) == Counter(card for card, winner, who in owners if winner in who)
    assert each(counted["owner_wins"], "of") == Counter(card for card, _, who in owners for _ in who)


def test_offers_where_the_whole_row_was_logged():
    games = [player_of("collectors").play(seed, "wrong-winner") for seed in range(6)]
    group = group_of(*(sheet(it.sheet, it.files) for it in games))
    offers = sum((it.counts["offers_by_card"] for it in games), Counter())
    by_name, by_type = Counter(), Counter()
    for card, copies in offers.items():
        by_name[card.name] += copies
        by_type[card.type] += copies
    counted = group["figures"]
    assert left_out(group, "bought_when_offered") == {}
    assert each(counted["offered"], "value") == by_name
    assert each(counted["bought_when_offered"], "of") == by_type
    assert each(counted["bought_when_offered"]) == pooled(games, "buys_by_type")
    assert sum(each(counted["price"]).values()) == sum(card.cost * n for card, n in offers.items())
    assert by_name.keys() - pooled(games, "buys_by_card").keys() <= set(group["unused_cards"])


def test_challenges_raises_and_switches():
    games, group = season("art-tcg")
    counted = group["figures"]
    assert fraction(counted["attacker_wins"]) == (total(games, "won_by_attacker"), total(games, "challenges"))
    assert fraction(counted["points_from_bonus"]) == (total(games, "bonus_points"), total(games, "points"))
    assert each(counted["wins_by_rank"]) == pooled(games, "wins_by_rank")
    assert sum(each(counted["wins_by_rank"], "of").values()) == 2 * total(games, "challenges")
    assert sum(each(counted["played"], "value").values()) == total(games, "cards_placed")
    for key in ("raises", "switches"):
        assert fraction(counted[key]) == (total(games, key), total(games, "turns"))


def test_damage_and_losses_in_aether():
    games, group = season("aether")
    counted = group["figures"]
    assert each(counted["damage_by_card"]) == pooled(games, "damage_by_card")
    assert each(counted["played"], "value") == pooled(games, "cards_played")
    assert each(counted["lost_by"]) == Counter(it.counts["lost_by"] for it in games)
    assert each(counted["lost_by"]).keys() == {"life", "deckout"}


@pytest.mark.parametrize("seed", range(12))
def test_verbs_cards_and_counters_in_freeform(seed):
    game = player_of("freeform").play(seed)
    counted = figures(sheet(game.sheet, game.files))
    assert each(counted["verbs"]) == game.counts["verbs"]
    played, offered = (Counter(each(counted[key], "value")) for key in ("played", "offered"))
    assert played + offered == game.counts["cards"]
    assert offered.total() == game.counts["verbs"].get("reveal", 0)
    by_round = each(counted["verbs_by_round"], "rounds")
    assert {verb: sum(it["value"] for it in rounds) for verb, rounds in by_round.items()} == game.counts[
        "verbs"
    ]
    gold = mean(own["gold"] for own in game.counts["counters"].values())
    assert counted["counters_by_round"]["each"]["gold"]["rounds"][-1]["value"] == pytest.approx(
        gold, abs=1e-4
    )


@pytest.mark.parametrize("kind", TABLES)
def test_every_kind_of_table(kind):
    games = [play_table(seed, kind) for seed in range(8)]
    counted = figures(*(sheet(it.sheet, it.files) for it in games))
    assert each(counted["wins"]) == Counter(name for it in games for name in it.counts["winners"])
    assert fraction(counted["turns"]) == (total(games, "turns"), len(games))
    if kind == "draft":
        assert counted["rounds"]["count"] == total(games, "rounds")
    if kind == "teams":
        assert each(counted["team_wins"]) == Counter(
            it for game in games for it in game.counts["winning_sides"]
        )
    if kind in ("together", "solo"):
        assert fraction(counted["table_wins"]) == (
            sum(bool(it.counts["winners"]) for it in games),
            len(games),
        )
        assert counted["final_score"]["count"] == sum(sum(it.counts["side_scores"].values()) for it in games)
    if kind in ("together", "solo", "believed"):
        assert [counted[key]["value"] for key in ("margin", "lead_changes", "biggest_comeback")] == [None] * 3
    elif kind != "coming-and-going":
        margins, changes, comebacks = zip(*(closeness(it.counts) for it in games), strict=True)
        assert (counted["margin"]["count"], counted["lead_changes"]["count"]) == (sum(margins), sum(changes))
        assert counted["biggest_comeback"]["value"] == max(comebacks)


def closeness(counts):
    """The margin, the changes of lead and the comeback, from the player's own course of the scores."""
    sign, won = -1 if counts["wins"] == "lowest" else 1, counts["winning_sides"]
    if not counts["course"]:
        return 0, 0, 0
    course = [{side: sign * score for side, score in scores.items()} for scores in counts["course"]]
    ahead = [[side for side in scores if scores[side] == max(scores.values())] for scores in course]
    leaders = [sides[0] for sides in ahead if len(sides) == 1]
    best, second = sorted(course[-1].values(), reverse=True)[:2]
    behind = max(max(scores.values()) - scores[side] for scores in course for side in won)
    return best - second, sum(earlier != later for earlier, later in pairwise(leaders)), behind
