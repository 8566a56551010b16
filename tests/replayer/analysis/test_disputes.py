import pytest

from tests import playing

OPENING = (
    "order red, blue, black, green, yellow",
    'Ana: place "Dusk" purple as red drawing; place green photo',
    "Ben: place blue photo",
    'Ana: challenge "Dusk" vs blue photo; discard green photo',
)
"""Events 2 to 7. As red, Dusk scores 1 for Ana; as blue it ties."""
DISPUTE = 'Ben: dispute "Dusk" there is as much blue in it; because of the sea # really'
AS_BLUE = 'place "Dusk" purple as blue drawing'


def play(*lines):
    return playing.play("art-tcg", *OPENING, *lines, target=10)


def open_on(played):
    return [(dispute.n, dispute.target) for dispute in played.match.open_disputes]


def test_a_dispute_changes_nothing_and_keeps_all_of_its_text():
    played = play(DISPUTE)
    assert (played.scores["Ana"], open_on(played)) == (1, [(8, 3)])
    assert played.match.correction(8).reason == "there is as much blue in it; because of the sea # really"


@pytest.mark.parametrize("title", ['"Dusk"', '"dusk"', "“Dusk”"])
def test_a_title_means_the_move_that_first_declared_it(title):
    assert open_on(play('redeclare "Dusk" multi drawing', f"dispute {title} no")) == [(9, 3)]


def test_uphold_closes_it_and_the_move_stands():
    played = play(DISPUTE, "uphold 3 because the sky is red")
    assert (played.scores["Ana"], open_on(played)) == (1, [])


def test_overturn_replaces_the_move_and_recounts_all_since():
    played = play(DISPUTE, f'overturn "Dusk" {AS_BLUE}')
    assert (played.scores["Ana"], open_on(played), played.violations) == (0, [], [])
    assert played.match.frame_of(3).slot.move.text == f"Ana: {AS_BLUE}"


def test_overturn_without_a_move_strikes_it():
    assert play("dispute 5 no", "overturn 5 because it was never placed").match.frame_of(5) is None


def test_settle_keeps_the_past_and_makes_its_move_now():
    played = play(DISPUTE, 'settle "Dusk" redeclare "Dusk" multi drawing')
    assert (played.scores["Ana"], open_on(played)) == (1, [])
    assert played.match.frames[-1].slot.move.words == 'redeclare "Dusk" multi drawing'


@pytest.mark.parametrize(
    "ruling", ["uphold 3", "overturn 3", f"overturn 3 {AS_BLUE}", "settle 3 adjust Ana -1"]
)
def test_voiding_a_ruling_undoes_it_and_reopens_its_dispute(ruling):
    played = play(DISPUTE, ruling, "void 9")
    assert (played.match.frames, open_on(played)) == (play().match.frames, [(8, 3)])


def test_voiding_an_earlier_ruling_reopens_its_own_dispute():
    played = play(DISPUTE, "uphold 3", "dispute 3 again", "uphold 3", "void 9")
    assert open_on(played) == [(8, 3)]


def test_voiding_an_open_dispute_withdraws_it():
    assert play(DISPUTE, "void 8").match.timeline.disputes == ()


def test_the_latest_of_a_fix_and_an_overturn_fills_the_slot():
    assert play(DISPUTE, f"overturn 3 {AS_BLUE}", 'fix 3 place "Dusk" red drawing').scores["Ana"] == 1
    assert play('fix 3 place "Dusk" red drawing', DISPUTE, f"overturn 3 {AS_BLUE}").scores["Ana"] == 0


def test_other_moves_can_be_corrected_while_a_dispute_is_open():
    assert open_on(play(DISPUTE, "undo", "insert 3 note before", "fix 5 place blue collage")) == [(8, 3)]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([DISPUTE, "dispute 3 again"], "Move 3 already has an open dispute, event 8."),
        (["void 4", "dispute 4 no"], "Move 4 was struck by event 8."),
        (["dispute 5 no", "overturn 5", "fix 5 end"], "Move 5 was struck by event 9."),
        (["dispute 3"], "Say what is wrong"),
        (['dispute "Dusky" no'], 'No move declares "Dusky". Did you mean Dusk?'),
        (['Ben: place "Dusk" red photo', 'dispute "Dusk" no'], "Give the move: 3 or 8."),
        (["dispute 1 no"], "Event 1 is the header"),
        (["uphold 3"], "There is no open dispute on move 3."),
        ([DISPUTE, "overturn 4"], "There is no open dispute on move 4. Open disputes are on 3."),
        ([DISPUTE, "uphold 3", "settle 3 end"], "There is no open dispute on move 3."),
        ([DISPUTE, "uphold 8"], "Event 8 is `dispute`, which only `void` can target. Its move is 3."),
        ([DISPUTE, "settle 3"], "`settle` takes one move."),
        ([DISPUTE, "void 3"], "Move 3 is under an open dispute, event 8."),
        ([DISPUTE, f"fix 3 {AS_BLUE}"], "Move 3 is under an open dispute"),
        ([DISPUTE, "allow 3"], "Move 3 is under an open dispute"),
        (["dispute 7 no", "undo"], "Move 7 is under an open dispute"),
        (["dispute 7 no", "takeback"], "Move 7 is under an open dispute"),
        ([f"fix 3 {AS_BLUE}", DISPUTE, "void 8"], "Move 3 is under an open dispute"),
        (["void 4", "void 8", "dispute 4 no", "void 9"], "Move 4 is under an open dispute"),
        ([DISPUTE, "uphold 3", "void 8"], "Dispute 8 has a ruling, event 9. Void that first."),
        ([DISPUTE, "uphold 3", DISPUTE, "void 9"], "two open disputes on move 3, events 8 and 10."),
        ([DISPUTE, "void 8", DISPUTE, "void 9"], "two open disputes on move 3, events 8 and 10."),
    ],
)
def test_each_refusal_names_its_cause(lines, cause):
    assert cause in playing.refusal("art-tcg", *OPENING, *lines, target=10)
