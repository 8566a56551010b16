"""What the engine does for a game whose rules say who is next, shown on the smallest such game."""

import sys
from types import SimpleNamespace

import pytest

from replayer.engine.game import Game
from replayer.engine.moves import NOTHING, Verb
from replayer.engine.view import View
from replayer.games import GAMES
from tests.playing import play, refusal


def take(table, _, step):
    """It scores, and the player before the mover is next."""
    step.moved_by(step.seat)
    step.award(step.seat, 3, ["Ace", "King", "King"])
    step.give_turn((step.seat - 1) % 4)


def flip(table, _, step):
    step.moved_by(None)
    step.begin_round()
    step.give_turn(2)


def hide(table, _, step):
    step.await_scores(step.seat)
    step.finish_by_scores()


RULES = {
    "take": take,
    "flip": flip,
    "hide": hide,
    "stop": lambda table, _, step: step.finish_by_scores(),
    "bust": lambda table, _, step: step.finish(()),
    "note": lambda table, _, step: step.award(step.seat, 1),
}


class Backwards(Game):
    name = title = "backwards"
    player_counts = range(4, 5)
    ties_share_the_win = counts_rounds = True
    verbs = tuple(
        Verb(word, NOTHING, rule, "", "", word, of_play=word != "flip") for word, rule in RULES.items()
    )

    def turn_order(self, options):
        return "rules"

    def partners(self, seats):
        return [(0, 2), (1, 3)]

    def start(self, step, listed):
        step.begin_round()

    def forget(self, table, step):
        return table

    def view(self, state):
        return View(())

    def offers(self, state):
        return ()


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(sys.modules, "backwards", SimpleNamespace(GAME=Backwards(), __file__=__file__))
    monkeypatch.setitem(GAMES, "backwards", "backwards")


def backwards(*lines, run=play, **keys):
    return run("backwards", *lines, players="Ana, Ben, Cy, Dee", **keys)


def test_the_rules_give_the_turn_and_a_move_may_be_nobodys():
    frames = backwards("take; take; flip; take; Ana: take").match.frames
    assert [(frame.turn.number, frame.player) for frame in frames] == [
        *((1, "Ana"), (2, "Dee"), (3, None), (3, "Cy"), (4, "Ana"))
    ]


def test_there_is_no_end_and_a_games_own_verb_takes_a_shared_word():
    assert "no verb" in backwards("end", run=refusal)
    assert backwards("note; note").scores["Ana"] == 2


def test_a_typed_round_is_only_checked():
    played = backwards("take; flip; round; round 2; round 3")
    assert (played.match.round, played.warnings) == (2, ["round-order"])


def test_a_move_that_ends_a_round_belongs_to_it():
    assert [frame.turn.round for frame in backwards("take; flip; take").match.frames] == [1, 1, 2]


def test_team_lines_only_name_the_partners():
    assert backwards("take", **{"team Us": "Cy, Ana"}).match.team_scores == {"Us": 3, "Ben & Dee": 0}
    assert "Ana & Cy and Ben & Dee" in backwards(run=refusal, **{"team Us": "Ana, Ben"})


def test_a_tie_is_shared_and_all_may_lose():
    assert backwards("take; take; stop").match.outcome == "everyone wins"
    assert backwards("take; bust; winner none").findings == []
    assert backwards("take; bust; winner Ana").violations == ["wrong-winner"]


def test_a_score_that_rests_on_unseen_cards_is_taken_as_called_and_then_decides():
    assert not backwards("take; hide").match.state.standing.final
    played = backwards("take; hide", "score Dee 5")
    assert (played.match.winners, played.unchecked) == (("Ben", "Dee"), ["unchecked-call"])
    assert played.match.state.standing.final


def test_points_are_shared_equally_among_the_copies_behind_them():
    (scored,) = backwards("take").match.frames[0].facts
    assert [(share.card, share.points) for share in scored.shares] == [("Ace", 1), ("King", 2)]
