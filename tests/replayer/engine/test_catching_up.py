"""`set`, `adjust`, `gap` and `sync`, which every game has."""

import random

import pytest

from replayer.entry.enter import enter
from replayer.games import GAMES, find_game
from tests import playing
from tests.players import player_of
from tests.replayer.unruly import plain_match

every_game = pytest.mark.parametrize("game", [find_game(name) for name in GAMES], ids=GAMES)


def play(game, *lines):
    match = plain_match(game)
    for line in lines:
        match = enter(match, line).match
    return match


def found(match):
    return [(finding.severity, finding.code) for finding in match.findings]


@every_game
def test_adjust_adds_to_the_computed_score_on_trust(game):
    start = play(game).scores["Ana"]
    match = play(game, "adjust Ana -2", "adjust Ana +0.5", f"score Ana {start - 1.5}")
    assert found(match) == [("unchecked", "adjusted")] * 2


@every_game
@pytest.mark.parametrize("line", ["adjust Ben 1", "sync score Ben 3", "score Ana 0"])
def test_none_of_them_is_an_own_turn_move(game, line):
    assert play(game, f"Ben: {line}").state.turn.seat == 0


@every_game
def test_set_changes_an_option_from_its_place_on(game):
    for option in (option for option in game.options if option.choices and not option.fixed):
        match = play(game, "end", f"set {option.key}={option.choices[-1]}")
        assert option.write(match.state.setup.options[option.key]) == option.choices[-1]
        assert option.write(match.state_before(3).setup.options[option.key]) == option.default


def test_a_move_before_a_set_is_judged_by_the_old_rule():
    lines = ("sync turn Ana", "discard Annunciation")
    assert playing.play("collectors", *lines, "set art_discard=on", cards="sample").violations
    assert not playing.play("collectors", "set art_discard=on", *lines, cards="sample").violations


def test_a_lower_target_ends_the_match_at_once():
    assert (
        playing.play("freeform", "adjust Ana 6", "set target=5", target=10, design="Guilds").winner == "Ana"
    )


@every_game
def test_a_call_after_a_gap_is_taken_on_trust_and_changes_no_score(game):
    match = play(game, "end", "gap", "score Ana 7")
    assert found(match) == [("unchecked", "gap"), ("unchecked", "unchecked-call")]
    assert match.scores == play(game).scores


@every_game
def test_a_synced_score_is_checked_from_there_on(game):
    lines = ("end", "gap 3 turns", "sync score Ana 7, Ben 2")
    assert play(game, *lines).scores == {"Ana": 7, "Ben": 2}
    assert {severity for severity, _ in found(play(game, *lines, "score Ana 7"))} == {"unchecked"}
    assert found(play(game, *lines, "score Ana 8"))[-1] == ("violation", "wrong-score")


@every_game
def test_after_a_gap_either_player_may_be_next(game):
    for player in ("Ana", "Ben"):
        assert found(play(game, "Ana: end", "gap", f"{player}: end")) == [("unchecked", "gap")]


@every_game
def test_sync_starts_a_log_in_mid_game(game):
    match = play(game, "sync turn Ben", "sync score Ana 4, Ben 6", "end")
    assert match.frames[-1].player == "Ben"
    assert found(match) == [("unchecked", "synced")] * 2


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_violation_rests_on_the_turns_that_a_gap_hides(game):
    for seed in range(6):
        simulated = player_of(game).play(seed)
        frames = playing.sheet(simulated.sheet, simulated.files).match.frames
        first = random.Random(seed).randint(2, max(2, frames[-1].turn.number - 4))
        missed = [i for i, frame in enumerate(frames) if first <= frame.turn.number < first + 2]
        resumed = frames[missed[-1] + 1 :]
        # Nobody could guess a change to the rules or the cards, so those are still logged.
        pencilled = [frames[i] for i in missed if frames[i].slot.move.verb.name in ("card", "set")]
        lines = [
            *(frame.slot.move.text for frame in (*frames[: missed[0]], *pencilled)),
            "gap",
            *(f"sync turn {frame.state.setup.players[frame.turn.seat]}" for frame in resumed[:1]),
            *(frame.slot.move.text for frame in resumed),
        ]
        match = playing.sheet("\n".join(simulated.header), simulated.files).match
        for line in lines:
            match = enter(match, line, lenient=True).match
        assert [f for f in match.findings if f.severity == "violation"] == [], seed


def test_an_inserted_gap_counts_at_its_place_so_a_later_sync_ends_the_doubt():
    lines = ("reveal Mule to shared market", "sync market shared Mule", "insert 3 gap")
    match = playing.play("freeform", *lines, design="Guilds").match
    assert [zone.backs for zone in match.game.view(match.state).zones] == [0]
