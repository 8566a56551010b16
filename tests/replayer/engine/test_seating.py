"""Free turn order, rounds, and players who join, leave or were misspelt, shown on freeform."""

import pytest

from recorder.files.header_files import HeaderFiles
from replayer.entry.new_header import Key
from replayer.entry.rematch import rematch
from replayer.formats.score_sheet_writer import write_sheet
from tests.playing import play, refusal, sheet
from tests.replayer.games.freeform.guilds import LISTED, guilds, refused, zones


def turns(played):
    return [(f.turn.number, f.player) for f in played.match.frames if f.slot.move.verb.of_play]


def test_with_any_order_whoever_is_named_has_the_next_turn():
    played = guilds("Cy: pick", "Ben: pick; end", "Ben: pick", turns="any")
    assert (turns(played), played.findings) == ([(1, "Cy"), (2, "Ben"), (3, "Ben")], [])


def test_anyone_may_start_a_round():
    played = guilds("Ana: bid 2", "round", "Ana: bid 1", "Cy: bid 0")
    assert [frame.turn.round for frame in played.match.frames] == [1, 2, 2, 2]
    assert (turns(played)[1], played.warnings) == ((2, "Ana"), ["skipped-player"])


@pytest.mark.parametrize(
    ("lines", "round", "warnings"),
    [
        (["raid"], None, []),
        (["round", "raid"], 1, []),
        (["raid", "round 1", "round", "round 2"], 2, []),
        (["round 5", "round 2"], 6, ["round-order"]),
        (["round up Sheep", "rate Mule", "effect Fog", "rake Leaves"], None, []),
    ],
)
def test_rounds_follow_each_other_and_new_words_stay_free(lines, round, warnings):
    played = guilds(*lines)
    assert (played.match.round, played.warnings) == (round, warnings)
    assert [entry.text for entry in played.match.entries] == lines


def test_one_who_leaves_keeps_the_score_has_no_turns_and_does_not_win():
    played = guilds("points +9; end", "Ben leaves", "points +1", "Ana leaves", "result Cy 1")
    assert (played.scores, played.winner) == ({"Ana": 9, "Ben": 0, "Cy": 1}, "Cy")


def test_a_move_by_one_who_left_stands_with_a_warning_until_they_join_again():
    assert guilds("Ben leaves", "Ben: points +1", "Cy: rest").warnings == ["has-left"]
    played = guilds("Ben points +2", "Ben leaves", "Ben joins", "Ben: points +1")
    assert (played.scores["Ben"], played.findings) == (3, [])


def test_a_new_player_sits_last_and_may_join_a_team():
    played = guilds("Dee joins us", "end; end; end; points +2", **{"team Us": "Ana, Cy"})
    assert (played.scores["Dee"], played.match.team_scores) == (2, {"Us": 2})


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["ana joins"], "already playing"),
        (["Benn leaves"], '"Benn" is not playing'),
        (["Ben: leaves"], "no colon"),
        (["all joins"], "can't be a player's name"),
        (["Ben leaves", "Ben leaves"], "already left"),
        (["Ana leaves", "Ben leaves", "Cy leaves"], "can't go on"),
        (["fix 1 players: Di, Ed, Cy"], "respell one"),
        (["fix 1 player Ana: Ben"], "someone else"),
        (["fix 1 player Ana: Di", "fix 1 player Ben: Ana"], "another player's name"),
    ],
)
def test_bad_seating_is_refused(lines, cause):
    assert cause in refused(*lines)


def test_a_game_for_two_has_no_joining():
    assert "none can join" in refusal("collectors", "Cy joins")


def test_a_player_is_respelled_in_every_move_and_void_takes_that_back():
    lines = ["Ana: give Mule to Ana", "score Ana 0", "fix 1 players: Anna, Ben, Cy", "Anna points +1"]
    played = guilds(*lines)
    assert [frame.slot.move.text for frame in played.match.frames][:2] == [
        "Anna: give Mule to Anna",
        "score Anna 0",
    ]
    assert (played.scores["Anna"], played.findings, zones(played)) == (1, [], {("Anna", "hand"): ["Mule"]})
    taken_back = guilds(*lines, "void 4")
    assert (taken_back.scores["Ana"], taken_back.findings) == (1, [])


def test_one_who_joined_can_be_respelled_and_the_sheet_still_exports():
    played = guilds("De joins", "De: points +1", "fix 1 players: Ana, Ben, Cy, Dee", "Dee: points +1")
    again = sheet(write_sheet(played.record, "m", "").text)
    assert played.scores == again.scores == {"Ana": 0, "Ben": 0, "Cy": 0, "Dee": 2}


def test_a_respelled_player_keeps_their_team():
    played = guilds("Ana points +1", "fix 1 player Ana: Anna", **{"team Us": "Ana, Cy"})
    assert played.match.team_scores == {"Us": 1}


@pytest.mark.parametrize("keys", [{}, LISTED])
def test_a_renamed_card_keeps_its_place_and_its_history(keys):
    lines = ("play Mule to board", "card Mule name=Donkey", "play Donkey to yard")
    played = guilds(*lines, **keys)
    assert zones(played) == {("Ana", "yard"): ["Donkey"]}
    assert played.match.state.setup.cards.get("Donkey").was == ("Mule",)
    assert zones(guilds(*lines[:2], "undo", **keys)) == {("Ana", "board"): ["Mule"]}


def test_a_card_is_renamed_in_a_refereed_game_too():
    lines = ("row Patron", "card Patron name=Sponsor", "play Funding x3; buy Sponsor")
    assert play("collectors", *lines, cards="sample").findings == []
    assert "Another card" in refusal("collectors", "card Patron name=Grant", cards="sample")


def test_a_rematch_seats_those_who_are_still_there_in_their_teams():
    earlier = guilds("Dee joins Us", "Ana leaves", "concede Ben", **{"team Us": "Ana, Cy"}).match
    header = rematch(earlier, [], HeaderFiles.uploaded({}))
    assert (header.players, header.teams) == (("Ben", "Cy", "Dee"), (("Us", ("Cy", "Dee")),))
    assert rematch(earlier, [Key("team", "none")], HeaderFiles.uploaded({})).teams == ()
