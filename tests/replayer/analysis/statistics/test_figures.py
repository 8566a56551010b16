import pytest

from replayer.analysis.statistics.chance import wilson
from replayer.analysis.statistics.figures import number, percent
from tests.playing import play
from tests.replayer.analysis.statistics.counted import collectors, each, figures, fraction, group, race

ROW = "row Patron, Scandal, Grant, Cradle, Judith"


@pytest.mark.parametrize(("wins", "tries"), [(0, 1), (3, 3), (1, 2), (7, 10), (81, 263), (1, 1000)])
def test_wilsons_ends_are_the_rates_from_which_the_count_lies_196_deviations_away(wins, tries):
    low, high = wilson(wins, tries)
    assert 0 <= low <= wins / tries <= high <= 1
    assert low < high
    for end in (low, high):
        assert (wins - tries * end) ** 2 == pytest.approx(1.96**2 * tries * end * (1 - end), 1e-3, 1e-9)


def test_three_wins_in_three_prove_little():
    counted = group(*[race("Ana: points +10")] * 3)
    assert counted["figures"]["first_player_wins"] == {
        **{"value": 1, "count": 3, "of": 3, "low": 0.4385, "high": 1},
        "matches": ["m1", "m2", "m3"],
    }
    assert "only 3 finished matches. So few games prove little" in counted["cautions"][0]


def test_rounding_turns_no_seldom_into_never():
    assert [percent(share) for share in (0, 0.004, 0.125, 0.996, 1)] == ["0", "0.4", "13", "99.6", "100"]
    assert [number(value) for value in (7.25, -7.25, 1.15, 10, -0.01, 1200)] == [
        "7.3",
        "-7.3",
        "1.2",
        "10",
        "0",
        "1,200",
    ]


def test_a_tie_leaves_the_lead_with_whoever_had_it():
    level = race("Ana: points +2", "Ben: points +2", "Ana: points +8")
    seesaw = race("Ana: points +2", "Ben: points +7", "Ana: points +5", "Ben: points +1", "Ana: points +3")
    assert figures(level)["lead_changes"]["value"] == 0
    assert figures(seesaw)["lead_changes"]["value"] == 2


def test_the_biggest_comeback_is_a_winners():
    lost_anyway = race("Ana: points +9", "Ben: points +8", "Ana: points +1")
    came_back = race("Ana: points +4.5", "Ben: points +10")
    assert figures(lost_anyway, came_back)["biggest_comeback"]["value"] == 4.5


def test_among_three_the_margin_is_over_the_runner_up():
    match = race("Ana: points +2", "Ben: points +7", "Cy: points +11", players="Ana, Ben, Cy")
    assert figures(match)["margin"]["value"] == 4


def test_a_player_is_the_same_in_either_seat_and_any_spelling():
    counted = figures(
        race("Zoë: points +10", players="Zoë, Ben"), race("end; points +10", players="Ben, zoe")
    )
    assert fraction(counted["wins"]["each"]["Zoë"]) == (2, 2)
    assert fraction(counted["first_player_wins"]) == (1, 2)


def test_idle_turns_and_their_runs():
    idle, buy = "play Funding; end", "play Funding x3; buy {}; end"
    match = collectors(
        ROW, idle, buy.format("Patron"), idle, buy.format("Scandal"), idle, "end", "play Funding"
    )
    counted = figures(match)
    assert fraction(counted["idle_turns"]) == (4, 6), "the open turn may yet have a buy"
    assert (counted["longest_idle_run"]["value"], counted["longest_own_idle_run"]["value"]) == (2, 3)


def test_a_score_keeps_a_turn_from_being_idle_unless_it_was_only_agreed():
    counted = figures(collectors("effect prestige 1; end", "adjust Ben +1; end"))
    assert fraction(counted["idle_turns"]) == (1, 2)


def test_passed_turns_add_to_the_length():
    counted = figures(play("aether", *["end"] * 92, cards="sample", starting_hand=5, decks="50, 50"))
    assert each(counted["lost_by"]) == {"deckout": 1}
    assert (counted["turns"]["value"], fraction(counted["idle_turns"])) == (90, (90, 90))


def test_moves_after_the_end_count_for_nothing_but_a_broken_rule():
    counted = figures(race("Ana: sprint; points +10", "winner Ana", "Ben: sprint", "Ana: sprint"))
    assert (counted["turns"]["value"], each(counted["verbs"])) == (1, {"sprint": 1})
    assert each(counted["violations"], "value") == {"game-over": 1}


def test_a_violation_counts_until_it_is_corrected_or_allowed():
    lines = (ROW, "Ana: buy Patron", "Ben: buy Scandal", "Ana: buy Grant", "Ben: buy Cradle")
    counted = figures(collectors(*lines, "void 6", "allow 3"))
    assert each(counted["violations"], "value") == {"not-enough-value": 2}
    assert each(counted["bought"], "value").keys() == {"Patron", "Scandal", "Grant"}


def test_a_note_keeps_its_place_and_its_speaker():
    assert group(race("Ana: sprint", "Ben: rest", "Ana: note too slow"))["notes"] == [
        {"match": "m1", "event": 4, "turn": 2, "player": "Ana", "text": "too slow"}
    ]


def test_unused_cards_start_with_those_that_were_passed_over():
    unused = group(collectors(ROW, "play Funding x3; buy Patron"))["unused_cards"]
    assert unused[:4] == ["Cradle", "Grant", "Judith", "Scandal"]
    assert "Mona Lisa" in unused
    assert not {"Patron", "Funding"} & set(unused)


def test_a_round_averages_the_matches_that_lasted_that_long():
    short = race("Ana: sprint; gold +4", "Ben: points +10", counters="points=0, gold=0")
    long = race("Ana: rest", "Ben: gold +2", "Ana: gold +6; points +10", counters="points=0, gold=0")
    counted = figures(short, long)
    gold, sprints = counted["counters_by_round"]["each"]["gold"], counted["verbs_by_round"]["each"]["sprint"]
    assert gold["rounds"] == [{"value": 1.5, "of": 2}, {"value": 4, "of": 1}]
    assert sprints["rounds"] == [{"value": 0.5, "of": 2}, {"value": 0, "of": 1}]


def test_every_way_to_lose_aether_has_a_row():
    endings = ("concede Ben", "effect damage 25 on Ben", "result Ana 9, Ben 4", "abandon")
    counted = figures(*(play("aether", "play Imp", ending, cards="sample") for ending in endings))
    assert each(counted["lost_by"]) == {"concession": 1, "life": 1, "not logged": 1}
