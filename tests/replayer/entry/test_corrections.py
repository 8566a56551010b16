import pytest

from replayer.engine.reducer import reduce
from replayer.entry.enter import enter
from replayer.record.comparison import compare
from tests import playing

PAIR = "play Funding x5; buy Annunciation; buy Last Supper; end; end; play Annunciation, Last Supper"
"""Events 2 to 7, which score 2 for Ana."""


def play(*lines, **keys):
    return playing.play("collectors", *lines, cards="sample", **keys)


def refusal(*lines):
    return playing.refusal("collectors", *lines, cards="sample")


def in_force(*lines):
    return [(frame.slot.n, frame.slot.move.text) for frame in play(*lines).match.frames]


def reported(*lines):
    """What the last line says that it changed."""
    before = play(*lines[:-1]).match
    return compare(before, enter(before, lines[-1]).match).sentences()


@pytest.mark.parametrize("word", ["undo", "takeback"])
def test_undo_and_takeback_strike_the_last_move_and_again_the_one_before(word):
    assert in_force("play Funding x2; buy Patron; end", word, word) == [(2, "play Funding x2")]


def test_undo_passes_over_notes():
    assert in_force("play Funding x2; buy Patron", "note slow", "undo") == [
        (2, "play Funding x2"),
        (4, "note slow"),
    ]


def test_undo_goes_by_play_order_not_by_the_order_of_logging():
    assert in_force("buy Patron", "insert 2 play Funding x2", "undo") == [(3, "play Funding x2")]
    assert in_force("buy Patron", "insert 2 play Funding x2", "undo", "undo") == []


def test_undo_stores_its_target_so_a_later_correction_does_not_move_it():
    played = play("play Funding x2; buy Patron; end", "void 4", "undo", "void 5")
    assert played.record.events[5].data == '{"target":3}'
    assert [frame.slot.n for frame in played.match.frames] == [2, 4]


def test_void_strikes_one_move_and_keeps_every_later_one():
    played = play("play Funding x2; buy Patron; end", "void 2")
    assert [frame.slot.n for frame in played.match.frames] == [3, 4]
    assert played.violations == ["not-enough-value"]


def test_the_latest_fix_in_force_fills_the_slot():
    fixes = ("play Funding", "fix 2 play Funding x2", "fix 2 play Funding x3")
    assert in_force(*fixes) == [(2, "play Funding x3")]
    assert in_force(*fixes, "void 4") == [(2, "play Funding x2")]
    assert in_force(*fixes, "void 3") == [(2, "play Funding x3")]
    assert in_force(*fixes, "void 3", "void 4") == [(2, "play Funding")]


def test_a_fix_is_read_as_at_its_slot():
    lines = ("play Funding x2", "card Sketch type=investment cost=1 value=1", "buy Patron")
    assert "Sketch" in refusal(*lines, "fix 2 buy Sketch")
    assert in_force(*lines, "fix 4 buy sket")[-1] == (4, "buy Sketch")


def test_a_fix_with_no_name_keeps_the_slots_stated_player():
    assert in_force("Ben: play Funding", "fix 2 play Funding x2") == [(2, "Ben: play Funding x2")]
    assert in_force("Ben: play Funding", "fix 2 Ana: play Funding") == [(2, "Ana: play Funding")]


def test_a_leading_name_says_who_speaks_and_not_who_moved():
    played = play("play Funding", "Ben: fix 2 play Funding x2 because I saw two; not # one")
    assert played.match.frames[0].player == "Ana"
    assert played.match.correction(3).player == "Ben"
    assert played.match.correction(3).reason == "I saw two; not # one"


def test_inserts_before_one_slot_keep_their_log_order():
    lines = ("buy Patron", "insert 2 play Funding x2", "insert 2 play Funding")
    assert in_force(*lines) == [(3, "play Funding x2"), (4, "play Funding"), (2, "buy Patron")]
    assert play(*lines).violations == []


def test_a_struck_move_keeps_its_slot_for_inserts():
    lines = ("play Funding; play Grant; end", "void 3", "insert 3 play Funding x2")
    assert [n for n, _ in in_force(*lines)] == [2, 6, 4]


def test_a_replaced_or_inserted_move_has_its_corrections_line():
    played = play("play Funding x2", "buy Patron", "fix 3 buy Grant", "insert 2 buy Endowment")
    assert [(f.event, played.record.line_of(f)) for f in played.findings if f.severity == "violation"] == [
        (5, 7),
        (3, 6),
    ]


def test_allow_turns_a_moves_violations_into_unchecked_until_it_is_voided():
    lines = ("play Funding x3; buy Grant", "allow 3 because Grant was mispriced")
    assert (play(*lines).violations, play(*lines).unchecked) == ([], ["not-enough-value"])
    assert play(*lines, "void 4").violations == ["not-enough-value"]


@pytest.mark.parametrize("correction", ["undo", "takeback", "void 3", "fix 3 end", "insert 3 end"])
def test_voiding_a_correction_restores_what_was_there_and_voiding_that_redoes_it(correction):
    moves = "play Funding x2; buy Patron"
    assert in_force(moves, correction, "void 4") == in_force(moves)
    assert in_force(moves, correction, "void 4", "void 5") == in_force(moves, correction)


def test_fix_1_mends_an_option_from_the_start():
    assert play(PAIR).winner is None
    assert play(PAIR, "fix 1 target: 2").winner == "Ana"
    assert play(PAIR, "fix 1 target: 2", "void 8").winner is None


def test_fix_1_mends_the_date_the_version_and_the_order_of_players():
    played = play(PAIR, "fix 1 date: 2026-03-14", "fix 1 version: second draft", "fix 1 players: Ben, Ana")
    assert (played.match.header.date, played.match.header.version) == ("2026-03-14", "second draft")
    assert played.scores == {"Ana": 0, "Ben": 2}
    assert played.match.written.players == ("Ana", "Ben")


def test_a_correction_reports_scores_winner_and_findings():
    assert reported(PAIR, "score Ana 2", "fix 1 target: 2") == ["Result: in progress → Ana wins."]
    assert reported(PAIR, "score Ana 2", "void 7") == [
        "Ana's score: 2 → 0.",
        "New violation at event 8: Ana is called at 2, and the moves give 0.",
    ]
    assert reported("buy Patron", "insert 2 play Funding x2")[0].startswith("Cleared at event 2: ")


def test_a_correction_reports_the_moves_that_changed_player():
    assert reported("play Funding; play Funding x2; buy Patron", "insert 3 end") == [
        "Now Ben's, not Ana's: moves 3 and 4."
    ]


def test_a_correction_says_so_where_a_later_sync_hides_its_effect():
    assert reported(PAIR, "sync score Ana 5, Ben 0", "void 7")[-1] == (
        "The sync at event 8 hides the effect from there on."
    )


def test_a_correction_that_changes_nothing_says_so():
    assert reported("play Funding x2", "sync score Ana 1", "fix 2 play Funding x3") == [
        "No score, winner or finding changes."
    ]


def test_a_move_that_a_correction_leaves_unreadable_is_kept_with_a_warning():
    played = playing.play(
        "art-tcg", 'place "Dusk" red drawing', 'redeclare "Dusk" blue drawing', "void 2", target=10
    )
    assert (played.warnings, played.violations) == (["no-longer-readable"], [])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["void 3", "void 3"], "Event 3 is already struck, by event 4."),
        (["void 3", "void 4", "void 4"], "Event 4 is already struck, by event 5."),
        (["undo", "fix 3 end"], "Move 3 was struck by event 4. `void 4` restores it."),
        (["undo", "allow 3"], "Move 3 was struck by event 4."),
        (["undo", "undo", "undo"], "There is no move to undo."),
        (["void 4"], "There is no event 4: a target is an earlier event"),
        (["void 0"], "There is no event 0"),
        (["void"], "`void` needs an event's number"),
        (["void 1"], "Event 1 is the header, and `void` can't target it."),
        (["insert 1 end"], "Event 1 is the header, and `insert` can't target it."),
        (["allow 1"], "Event 1 is the header"),
        (["fix 1 end"], "Mend one key of it"),
        (["fix 1 game: aether"], "`game` can't be mended."),
        (["fix 1 players: Cy, Dee"], "in another order"),
        (["fix 1 tarrget: 3"], "Did you mean target?"),
        (["fix 3 end", "fix 4 end"], "Event 4 is `fix`, which only `void` can target. Its move is 3."),
        (["fix 3"], "`fix` takes one move."),
        (["fix 3 undo"], "`fix` takes a move, not another correction."),
        (["fix 3 buy Nothing Much"], "Nothing Much"),
        (["void 3 typo"], "A reason starts with `because`."),
        (["end; undo"], "`undo` stands alone on its line"),
        (["undo; end"], "`undo` stands alone on its line"),
        (["insert 3 end; end"], "`insert` stands alone on its line"),
    ],
)
def test_each_refusal_names_its_cause(lines, cause):
    assert cause in refusal("play Funding x2; buy Patron", *lines)


def test_an_inserted_move_is_a_move_like_any_other():
    missed = ("end", "insert 2 buy Patron")
    assert play(*missed).violations == ["not-enough-value"]
    assert play(*missed, "allow 3").violations == []
    assert play(*missed, "fix 3 play Funding").match.frames[0].slot.move.text == "play Funding"
    assert play(*missed, "dispute 3 too dear", "overturn 3").violations == []
    before_it = play(*missed, "insert 3 play Funding x2")
    assert ([frame.slot.n for frame in before_it.match.frames], before_it.violations) == ([4, 3, 2], [])


@pytest.mark.parametrize(
    ("lines", "allowed"),
    [
        (["allow 2", "fix 2 buy Appraiser"], False),
        (["allow 2", "dispute 2 no", "overturn 2 buy Appraiser"], False),
        (["allow 2", "fix 2 buy Appraiser", "void 4"], True),
        (["fix 2 buy Appraiser", "allow 2"], True),
        (["fix 2 buy Appraiser", "allow 2", "void 3"], False),
        (["fix 2 buy Appraiser", "void 3", "allow 2", "void 4"], False),
    ],
)
def test_an_allow_holds_only_for_the_words_that_the_table_saw(lines, allowed):
    assert play("buy Patron", *lines).violations == ([] if allowed else ["not-enough-value"])


def test_an_uphold_lapses_once_its_move_is_changed():
    upheld = ("buy Patron", "dispute 2 no", "uphold 2")
    assert play(*upheld).match.timeline.lapsed == {}
    assert play(*upheld, "fix 2 buy Appraiser").match.timeline.lapsed == {4: 5}


@pytest.mark.parametrize("last", ["dispute 4 too dear", "fix 2 play Funding", "note x"])
def test_the_table_at_an_event_after_an_insert_is_the_latest_one(last):
    record = play("play Funding", "end", "buy Patron", "insert 2 note early", last).record.up_to(6)
    assert [frame.slot.n for frame in record.match.frames][:4] == [5, 2, 3, 4]
    assert [finding.code for finding in record.findings] == ["not-enough-value"]


@pytest.mark.parametrize("speaker", ["", "Ben: "])
def test_an_inserted_note_is_not_cut_at_because(speaker):
    match = play("end", f"insert 2 {speaker}note slow because of the row; really # yes").match
    assert match.frames[0].slot.move.words == "note slow because of the row; really # yes"


def test_an_allow_is_reported_in_one_sentence():
    [sentence] = reported("buy Patron", "allow 2")
    assert sentence.startswith("Taken on trust at event 2: Patron costs 2")


def test_a_run_of_corrections_costs_one_replay(monkeypatch):
    played = []
    monkeypatch.setattr("replayer.record.match.reduce", lambda *step: played.append(1) or reduce(*step))
    mends = (line for n in range(2, 22) for line in (f"fix {n} note y", f"dispute {n} no", f"uphold {n}"))
    play(*["note x"] * 200, *mends)
    assert len(played) <= 2 * 200 + 20
