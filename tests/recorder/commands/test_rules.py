import json
from pathlib import Path

import pytest

from recorder.files import rules_trial
from tests.replayer.rules_files.tables import CARDS, rules

FLAWED = rules(
    CARDS,
    """
    setup: deal 2 from deck to each hand
    move play CARD from hand to pile:
        rule rising "Play a higher number": CARD.number > last(pile).number
        rule small "Play no seven": CARD.number < 7
    move feast: rule rich "Only the rich feast": points > 9
    when pile has 9 cards: end the game
    """,
).replace("game Test", "game Test, for 2 players")


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(rules_trial, "GAMES", 5)


def test_a_template_is_copied_checked_and_played(recorder):
    Path("mine.rules").write_text(recorder("rules", "--template", "Oh Hell").out, encoding="utf-8")
    checked = recorder("rules", "mine.rules")
    assert checked.status == 0
    assert "follow-suit: Follow the suit that was led, if you can." in checked.out
    assert "Of 5 random games, 5 finished" in checked.out
    assert "Every move was possible, and every rule applied." in checked.out
    assert recorder("new", "m", "--rules", "mine.rules", "--players", "A,B,C").status == 0
    Path("mine.rules").unlink()
    assert recorder("log", "m", "trump 2C; bid 1; bid 1; bid 1").status == 1


def test_mistakes_exit_with_2_and_their_places(recorder):
    Path("bad.rules").write_text("rules 1\ngame Bad\nzoen hand\n", encoding="utf-8")
    ran = recorder("rules", "bad.rules", "--json")
    assert (ran.status, [(it["line"], it["column"]) for it in json.loads(ran.out)["errors"]]) == (2, [(3, 1)])
    assert ran.err.startswith("bad.rules:3:1")
    assert json.loads(recorder("rules", "none.rules", "--json").out)["errors"]


def test_the_trial_finds_dead_ends_and_what_never_happens_each_with_a_sheet_that_replays(recorder):
    Path("flawed.rules").write_text(FLAWED, encoding="utf-8")
    doubts = json.loads(recorder("rules", "flawed.rules", "--json", "-o", "samples").out)["doubts"]
    kinds = [(doubt["kind"], doubt["line"]) for doubt in doubts]
    assert kinds == [("dead-end", None), ("idle-rule", 8), ("impossible-move", 11), ("idle-rule", 12)]
    samples = sorted(Path("samples").iterdir())
    assert (len(samples), recorder("replay", *samples).status) == (4, 0)


@pytest.mark.slow
def test_a_game_that_never_finishes_is_stopped(recorder):
    Path("on.rules").write_text(rules("move wait:"), encoding="utf-8")
    assert "4 of 4 games had not finished after 2,000 moves" in recorder("rules", "on.rules").out


def test_an_unknown_template_names_the_starters(recorder):
    assert "hearts" in recorder("rules", "--template", "poker").err
