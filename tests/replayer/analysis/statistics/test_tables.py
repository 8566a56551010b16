"""The figures go by what wins, and by who plays with whom."""

from tests.replayer.analysis.statistics.counted import each, figures, fraction, group, left_out, race

FOUR = "Ana, Ben, Cy, Dee"


def closeness(counted):
    return [counted[key]["value"] for key in ("margin", "lead_changes", "biggest_comeback")]


def test_where_the_lowest_wins_the_lowest_leads():
    counted = figures(race("Ana: points +4", "Ben: points +1", "Ana: rest", "Ben: points +9", wins="lowest"))
    assert (each(counted["wins"]), closeness(counted)) == ({"Ana": 1}, [6, 1, 4])


def test_a_winner_who_is_only_believed_gives_no_margin():
    counted = group(race("Ana: points +4", "Ben: points +1", "winner Ben"))
    assert (each(counted["figures"]["wins"]), closeness(counted["figures"])) == ({"Ben": 1}, [None] * 3)
    assert left_out(counted, "margin") == {"m1": "a winner whom the scores don't give"}


def test_a_shared_win_counts_for_each_winner():
    counted = figures(race("Ana: points +4", "Ben: points +4", "winner Ana, Ben", players="Ana, Ben, Cy"))
    assert (each(counted["wins"]), counted["margin"]["value"]) == ({"Ana": 1, "Ben": 1}, 0)
    assert each(counted["wins_by_seat"]) == {"1": 1, "2": 1}


def test_teams_lead_and_win_by_their_sums():
    teams = {"team Us": "Ana, Cy", "team Them": "Ben, Dee"}
    lines = ("Ana: points +3", "Ben: points +4", "Cy: points +3", "winner Us")
    counted = figures(race(*lines, players=FOUR, **teams))
    assert (each(counted["team_wins"]), each(counted["wins"])) == ({"Us": 1}, {"Ana": 1, "Cy": 1})
    assert closeness(counted) == [2, 2, 1]


def test_a_cooperative_table_wins_or_loses_as_one():
    endings = ("winner all", "winner none", "result all 3")
    matches = [
        race("shared saved +3", end, wins="together", shared="saved=0", target="none") for end in endings
    ]
    counted = group(*matches)
    assert fraction(counted["figures"]["table_wins"]) == (1, 2)
    assert left_out(counted, "table_wins") == {"m3": "neither won nor lost"}
    assert fraction(counted["figures"]["final_score"]) == (9, 3)
    assert (counted["figures"]["first_player_wins"]["value"], closeness(counted["figures"])) == (
        None,
        [None] * 3,
    )


def test_courses_go_by_the_tables_own_rounds():
    lines = ("round", "Ana: points +2", "Ben: rest", "Ana: points +2", "round", "Ben: points +10", "round")
    counted = figures(race(*lines))
    assert [it["value"] for it in counted["score_by_round"]["rounds"]] == [2, 7]
    assert counted["rounds"]["value"] == 2


def test_those_who_join_are_counted_and_those_who_left_are_no_runners_up():
    lines = ("Ana: points +1", "Ben: points +9", "Dee joins", "Ben leaves", "Dee: points +5", "winner Dee")
    counted = figures(race(*lines))
    assert each(counted["wins"], "of") == {"Ana": 1, "Ben": 1, "Dee": 1}
    assert (each(counted["wins"]), counted["margin"]["value"]) == ({"Dee": 1}, 4)
