import pytest

from replayer.analysis.disputes.alternatives import Count
from replayer.analysis.disputes.review import review
from replayer.analysis.disputes.rulings import rulings_on
from replayer.entry.enter import enter
from replayer.text.errors import Unreadable
from tests.playing import play

OPENING = (
    "order red, blue, black, green, yellow",
    'Ana: place "Dusk" purple as red drawing, "Meadow" green photo',
    "Ben: place blue photo",
)
CHALLENGE = 'Ana: challenge "Dusk" vs blue photo; discard "Meadow"'
DISPUTE = 'Ben: dispute "Dusk" it is blue'


def art(*lines, target=10):
    return play("art-tcg", *OPENING, *lines, target=target).match


def collectors(*lines):
    return play("collectors", "play Funding x4; buy Patron; end", *lines, cards="sample").match


def labels(reviewed):
    return [reading.label.heading for reading in reviewed.readings]


@pytest.mark.parametrize("target", ["Dusk", '"dusk"', "“Dusk”"])
def test_a_title_asks_for_the_readings_of_that_card_alone(target):
    assert labels(review(art(), target)) == ["as red", "as blue", "as multi"]


def test_a_number_asks_for_those_of_each_card_and_the_labels_say_which():
    found = labels(review(art(), "3"))
    assert '"Meadow" green photo as blue photo' in found
    assert len(set(found)) == len(found) > 3


def test_a_disputes_own_number_stands_for_its_move():
    assert review(art(DISPUTE), "5").n == 3


def test_each_reading_is_what_overturning_to_it_gives():
    match = art(CHALLENGE, DISPUTE)
    for reading in review(match, "Dusk").readings[1:]:
        assert enter(match, f"overturn 3 {reading.move.text}").match.state == reading.match.state


def test_only_the_challenges_that_a_reading_changes_are_shown():
    later = (
        "Ben: end",
        'Ana: place black digital; switch with ? x4, "Dusk" from gallery',
        "order photo, digital, drawing, traditional, collage",
        "challenge digital vs photo; resolve",
    )
    [first] = review(art(CHALLENGE, *later), "Dusk").contests
    assert (first.n, first.turn) == (6, 3)
    assert first.counts == (
        Count("red 5 vs blue 4", "Ana +1"),
        Count("blue 4 vs blue 4", "no points"),
        Count("red 4½ vs blue 4", "Ana +½"),
    )


def test_a_challenge_that_the_next_turn_counts_belongs_to_its_own_turn():
    [contest] = review(art('Ana: challenge "Dusk" vs blue photo', "Ben: end"), "Dusk").contests
    assert (contest.n, contest.turn) == (6, 3)


def test_a_reading_names_the_later_moves_that_it_makes_illegal():
    _, blue, multi = review(
        art("Ana: place red photo", "Ben: end", 'raise red with "Dusk" from gallery, red photo from gallery'),
        "Dusk",
    ).readings
    assert blue.illegal_moves == multi.illegal_moves == [7]


@pytest.mark.parametrize(
    ("match", "conclusion"),
    [
        (art(), "No reading changes the result or the scores: the match is in progress either way."),
        (
            art(CHALLENGE),
            "No reading changes the result, only the scores: the match is in progress either way.",
        ),
        (
            art(CHALLENGE, target=1),
            "The reading decides the result: Ana wins as red; the match is in progress as blue or as multi.",
        ),
    ],
)
def test_the_conclusion_is_plain(match, conclusion):
    assert review(match, "Dusk").conclusion == conclusion


def test_each_ruling_line_closes_the_dispute():
    match = art(CHALLENGE, DISPUTE)
    lines = [ruling.line for ruling in rulings_on(review(match, "Dusk"))]
    assert [line.split()[0] for line in lines] == ["uphold", *["overturn"] * 2, *["settle"] * 2, "overturn"]
    assert all(enter(match, f"{line} because so").match.open_disputes == [] for line in lines)


def test_after_an_overturn_the_record_is_the_new_reading_and_the_ruling_can_be_voided():
    reviewed = review(
        art(DISPUTE, 'overturn 3 place "Dusk" purple as blue drawing, "Meadow" green photo'), "Dusk"
    )
    assert labels(reviewed) == ["as blue", "as red", "as multi"]
    assert [ruling.line for ruling in rulings_on(reviewed)] == ["void 6"]


def test_a_move_that_a_ruling_struck_is_still_found_by_its_title():
    assert labels(review(art(DISPUTE, "overturn 3"), "Dusk")) == [
        "as struck",
        "as red",
        "as blue",
        "as multi",
    ]


def test_instead_supplies_the_readings_in_any_game():
    reviewed = review(collectors(), "3", ["buy grant", "buy Endowment", "buy Patron"])
    assert labels(reviewed) == ["as Patron", "as Grant", "as Endowment"]
    assert [reading.illegal_moves for reading in reviewed.readings] == [[], [], [3]]
    assert [ruling.line for ruling in rulings_on(reviewed)] == ["fix 3 buy Grant", "fix 3 buy Endowment"]


def test_a_reading_that_differs_only_in_its_player_is_told_by_the_name():
    assert labels(review(collectors(), "3", ["Ben: buy Patron"])) == ["as logged", "Ben: buy Patron"]


def test_a_move_with_no_other_reading_says_so():
    assert review(collectors(), "3").conclusion == "The rules offer no other reading of this move."


@pytest.mark.parametrize(
    ("target", "instead", "cause"),
    [
        ("9", [], "There is no event 9: the record has events 1 to 4."),
        ("1", [], "Event 1 is the header"),
        ("Dawn", [], 'No move declares "Dawn"'),
        ("3", ["buy Nothing"], '"buy Nothing" can\'t stand in place of move 3.'),
        ("3", ["end; end"], "A reading is one move."),
        ("3", ["undo"], "A reading is one move."),
        ("3", [""], "A reading is one move."),
        ("3", ["note " + "x" * 4_000], "limit of 4,000 characters"),
    ],
)
def test_each_refusal_names_its_cause(target, instead, cause):
    with pytest.raises(Unreadable, match=cause):
        review(collectors(), target, instead)


@pytest.mark.parametrize(
    ("lines", "label"),
    [
        (("dispute 3 no", "overturn 3 Ben: buy Patron"), "as ruled"),
        (("fix 3 Ben: buy Patron",), "as corrected"),
    ],
)
def test_a_replacement_is_not_called_logged(lines, label):
    assert labels(review(collectors(*lines), "3"))[0] == label


def test_a_reading_that_would_break_a_rule_is_left_out_with_that_rule():
    reviewed = review(art('Ana: challenge "Dusk" vs blue photo', 'raise red with "Fire" red photo, ?'), "6")
    left_out = {move.text: finding.severity for move, finding in reviewed.left_out}
    assert left_out['raise red with "Fire" blue photo, ?'] == "violation"
    assert not left_out.keys() & {reading.move.text for reading in reviewed.readings}


def test_legal_moves_past_the_limit_on_readings_are_said_to_be_untried(monkeypatch):
    monkeypatch.setattr("replayer.analysis.disputes.review._MOST_READINGS", 3)
    reviewed = review(play("hearts", "Ana: play 2C", "play 3C", players="Ana, Ben, Cy, Dee").match, "3")
    assert (labels(reviewed), reviewed.untried[0].text) == (["as 3C", "as 4C", "as 5C"], "play 6C")
    assert reviewed.conclusion.endswith("more legal moves went untried.")
