"""Teams, shared wins, losses and provisional ends, shown on freeform."""

import pytest

from replayer.formats.report import report
from tests.playing import play, refusal

TEAMS = {"players": "Ana, Ben, Cy, Dee", "team Us": "Ana, Cy", "team Them": "Ben, Dee", "turns": "any"}
TOGETHER = {"wins": "together", "shared": "rescued=0, water=2"}


def table(*lines, **keys):
    return play("freeform", *lines, design="Orchard", **keys)


def refused(*lines, **keys):
    return refusal("freeform", *lines, design="Orchard", **keys)


def test_reaching_the_target_ends_the_match_and_the_lowest_has_then_won():
    played = table("Ana points +20; Ben points +104", wins="lowest", target=100)
    assert (played.status, played.winner) == ("finished", "Ana")


def test_a_target_below_the_start_is_counted_down_to():
    keys = {"counters": "points=50", "wins": "lowest", "target": 0}
    assert table("Ben points -49", **keys).status == "in_progress"
    assert table("Ben points -50", **keys).winner == "Ben"


def test_after_a_provisional_end_moves_count_and_the_winner_is_judged_again():
    assert table("points +10", "Ben: points +12", target=10).winner == "Ben"
    assert table("points +10", "points -1", target=10).status == "in_progress"
    assert table("points +10", "winner Ana", "points +1", target=10).violations == ["game-over"]


def test_one_concession_among_three_is_provisional_and_the_second_is_final():
    lines = ("Ana: points +9", "Ben: points +1", "concede Ana", "Cy: points +2", "Ben: rest")
    played = table(*lines, players="Ana, Ben, Cy")
    assert (played.winner, played.findings, played.match.state.standing.final) == ("Cy", [], False)
    played = table(*lines, "concede Cy", players="Ana, Ben, Cy")
    assert (played.winner, played.match.state.standing.final) == ("Ben", True)


@pytest.mark.parametrize("lines", [["result Ana 40, Ben 12"], ["Ana points +40"]])
def test_a_call_against_the_scores_is_believed_only_while_nothing_says_what_wins(lines):
    believed, stated = table(*lines, "winner Ben"), table(*lines, "winner Ben", wins="highest")
    assert (believed.winner, believed.violations, believed.unchecked[-1]) == ("Ben", [], "unchecked-call")
    assert believed.match.state.standing.against_scores
    assert (stated.winner, stated.violations) == ("Ana", ["wrong-winner"])


def test_after_a_gap_no_call_of_the_winner_is_a_violation():
    assert table("Ana points +40", "gap", "winner Ben", wins="highest").violations == []


@pytest.mark.parametrize("call", ["Ana, Ben", "Ben and Ana", "ana & ben."])
def test_a_win_may_be_shared(call):
    played = table("result Ana 9, Ben 9, Cy 4", f"winner {call}", players="Ana, Ben, Cy", wins="highest")
    assert (played.match.winners, played.winner, played.violations) == (("Ana", "Ben"), None, [])


@pytest.mark.parametrize("call", ["Us", "team us", "Ana", "Ana, Cy"])
def test_a_team_wins_together(call):
    played = table("Cy: points +4", "Ben: points +3", f"winner {call}", **TEAMS)
    assert (played.match.winners, played.findings, played.match.outcome) == (
        ("Ana", "Cy"),
        [],
        "team Us wins",
    )


def test_a_teams_score_is_the_sum_and_its_miscount_is_reported_once():
    played = table("Ana points +3; Cy: Us points +4", "score Us 8, Them 0", "score Us 8", **TEAMS)
    assert (played.scores["Cy"], played.violations) == (4, ["wrong-score"])
    assert report(played.record, "")["team_scores"] == {"Us": 7, "Them": 0}


def test_a_result_a_target_and_a_concession_go_by_teams():
    assert table("result Us 4, Them 7", **TEAMS).match.winners == ("Ben", "Dee")
    assert table("Ana points +3; Cy points +3; Ben points +5", target=6, **TEAMS).match.winners == (
        "Ana",
        "Cy",
    )
    assert table("concede Cy", **TEAMS).match.winners == ("Ben", "Dee")


def test_those_who_play_together_have_one_score_and_no_counters_unless_stated():
    played = table("shared rescued +2", "Ben: rescued +1", "adjust all 1", "score all 4", **TOGETHER)
    assert (played.scores, played.violations) == ({"Ana": 4, "Ben": 4}, [])
    assert "no counter" in refused("points +1", **TOGETHER)
    assert table("score all 1", **TOGETHER).findings[0].message.count("is called at 1") == 1


@pytest.mark.parametrize("keys", [TOGETHER, {"players": "Ana"}])
@pytest.mark.parametrize("line", ["winner none", "concede Ana"])
def test_all_can_lose(line, keys):
    played = table(line, **keys)
    assert (played.status, played.match.winners, played.match.outcome) == ("finished", (), "a loss")
    assert played.findings == []


def test_a_result_does_not_say_whether_those_who_play_together_won():
    assert table("result all 15", **TOGETHER).match.winners == ()
    assert table("result all 15", "winner all", **TOGETHER).match.outcome == "everyone wins"


@pytest.mark.parametrize(
    ("lines", "keys", "cause"),
    [
        ((), {**TEAMS, "team Them": "Ben, Cy"}, "Cy is in two teams"),
        ((), {**TEAMS, "team Them": "Ben, Zed"}, '"Zed" is not playing'),
        ((), {**TEAMS, "wins": "together"}, "no teams"),
        ((), {"team Ana": "Ben"}, "another name"),
        ((), {"team Us": "Ana, Ben"}, "nobody to play against"),
        ((), {"players": "Ana, ana"}, "Two players"),
        (("fix 1 wins: together",), TEAMS, "no teams"),
        (("winner Zed",), {}, '"Zed" is not playing'),
        (("winner Ana, none",), {}, "stands alone"),
        (("result Us 4",), TEAMS, "Add Ben and Dee"),
    ],
)
def test_bad_input_is_refused_with_its_cause(lines, keys, cause):
    assert cause in refused(*lines, **keys)


def test_one_who_has_left_wins_only_if_named():
    lines = ("Ana points +3", "Ana leaves")
    for call, winners in (("Us", ("Cy",)), ("Ana", ("Ana", "Cy"))):
        played = table(*lines, f"winner {call}", wins="highest", **TEAMS)
        assert (played.match.winners, played.findings) == (winners, [])


def test_a_team_is_mended_in_the_header():
    played = table("Ben points +2", "fix 1 team Us: Ana, Ben", "fix 1 team Them: Cy, Dee", **TEAMS)
    assert played.match.team_scores == {"Us": 2, "Them": 0}
    assert table("fix 1 team Us: none", **TEAMS).match.team_scores == {"Them": 0}


def test_a_rating_is_a_players_and_its_remark_is_the_rest_of_the_line():
    (rated,) = table("winner Ana", "Ben: rate 4/5 too long; #2 was fun.").match.frames[-1].facts
    assert (rated.seat, rated.rating, rated.text) == (1, 4, "too long; #2 was fun.")
    assert "whose rating" in refused("rate 4")
    assert "1 to 5" in refusal("collectors", "Ana: rate 9")
    assert "1 to 5" in refused("Ana: rate 9")
