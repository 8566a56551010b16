import json
from pathlib import Path

import pytest

from recorder.files.starters import starter_names, starter_text
from recorder.store import all_cores, simulating
from tests.replayer.analysis.simulation.starters import header_of

pytestmark = pytest.mark.slow

RACE = """rules 1
game Race, for 2 players
option target = 6
the highest points win
column steps: number
card Walk x6: steps = 1
card Run x6: steps = 2
zone deck: hidden, holds all cards, refilled from pile
zone hand: each player, hidden
zone pile
counter points: each player
setup:
    deal 2 from deck to each hand
move play CARD from hand to pile:
    points += CARD.steps
    deal 1 from deck to hand
when any player has points >= target:
    end the game
"""
SHORT = {
    "hearts": "target=1",
    "crazy-eights": "target=1",
    "collectors": "target=6",
    "night-market": "rounds=1",
}


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr(all_cores, "cores", lambda: 1)


@pytest.fixture
def race(recorder):
    def run(*flags, rules=RACE):
        Path("race.rules").write_text(rules, encoding="utf-8")
        return recorder("simulate", "race.rules", "--players", "Ana,Ben", "--games", "2", *flags)

    return run


def groups(ran):
    return json.loads(ran.out)["groups"]


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("starter", starter_names())
def test_every_simulated_sheet_passes_the_referee_with_its_hands_hidden(recorder, starter):
    players = header_of(starter).players
    flags = ("--set", SHORT[starter]) if starter in SHORT else ()
    flags += ("--players", ",".join(players), "--random", players[1], "--games", "2", "-o", "out", "--json")
    [group] = groups(recorder("simulate", starter, *flags))
    replayed = recorder("replay", "--json", *sorted(Path("out").glob("*.txt")))
    reports = [json.loads(line) for line in replayed.out.splitlines()]
    assert (replayed.status, len(reports)) == (0, 2)
    assert [it for report in reports for it in report["findings"] if it["severity"] == "violation"] == []
    assert all(report["simulated"] for report in reports)
    assert group["finished"] == sum(report["status"] == "finished" for report in reports) > 0
    assert not any(move["text"].startswith("show") for report in reports for move in report["moves"][:8])
    if starter in ("collectors", "night-market", "crazy-eights"):
        credited = sum(group["points_by_card"].values()) + (group["figures"]["other_points"]["value"] or 0)
        assert credited == pytest.approx(sum(sum(report["scores"].values()) for report in reports))


def test_it_is_labelled_and_stores_nothing(race, db):
    ran = race()
    assert (ran.status, db.exists()) == (0, False)
    assert "2 simulated matches" in ran.out
    assert "not whether the game is fun" in " ".join(ran.out.split())


def test_its_json_is_that_of_stats_on_its_sheets(race, recorder):
    [simulated] = groups(race("--json", "-o", "out"))
    [counted] = groups(recorder("stats", "--json", *sorted(Path("out").glob("*.txt"))))
    assert simulated.keys() == counted.keys()
    assert simulated["points_by_card"] == counted["points_by_card"] != {}


def test_a_seed_gives_the_same_matches_on_any_number_of_cores(race, monkeypatch):
    race("-o", "one")
    race("-o", "other", "--seed", "2")
    monkeypatch.setattr(all_cores, "cores", lambda: 2)
    race("-o", "two")
    assert files_in("one") == files_in("two")
    assert sorted(files_in("one").values()) != sorted(files_in("other").values())


def test_a_change_stands_beside_the_real_matches_with_intervals(race, recorder):
    race()
    recorder("new", "real", "--rules", "race.rules", "--players", "Cy,Dee", "--set", "version=v1")
    changes = ("--change", "run steps=6", "--change", "target=12")
    real, before, after = groups(recorder("simulate", "--like", "real", "--games", "3", *changes, "--json"))
    assert [(it["version"], it["simulated"], it["matches"]) for it in (real, before, after)] == [
        ("v1", False, 1),
        ("v1", True, 3),
        ("v1 changed", True, 3),
    ]
    assert [it["yields"]["Run"]["a_play"] for it in (before, after)] == [2, 6]
    assert "Run: steps 2 → 6" in after["findings"][-1]["why"]
    assert len(after["figures"]["turns"]["interval"]) == 2


def test_the_statistics_show_how_the_rules_differ(race):
    Path("next.rules").write_text(RACE.replace("deal 2", "deal 3"), encoding="utf-8")
    shown = race("--change", "rules=next.rules").out
    assert "- deal 2 from deck to each hand\n  + deal 3 from deck to each hand" in shown


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("points += CARD.steps", "points += 0", "nobody had scored for 600 moves"),
        (", refilled from pile", "", "had no legal move"),
    ],
    ids=["endless", "dead end"],
)
def test_a_game_that_never_ends_is_stopped_and_counted_as_such(race, old, new, why):
    flags = ("--set", "target=99", "--random", "all", "--games", "1", "--json")
    [group] = groups(race(*flags, rules=RACE.replace(old, new)))
    assert group["finished"] == 0
    assert "1 of 1 simulated matches never ended" in group["findings"][0]["why"]
    assert why in group["findings"][0]["why"]


def test_ctrl_c_shows_the_matches_played_by_then(race, monkeypatch):
    play = simulating._played

    def until_the_second(job):
        if job.name.endswith("2"):
            raise KeyboardInterrupt
        return play(job)

    monkeypatch.setattr(simulating, "_played", until_the_second)
    ran = race("--json")
    assert (ran.status, groups(ran)[0]["matches"]) == (130, 1)
    assert "Stopped after 1 of 2" in ran.err


def test_no_other_file_is_overwritten(race):
    race("-o", "out")
    before = files_in("out")
    assert race("-o", "out").status == 0
    ran = race("-o", "out", "--set", "target=9")
    assert (ran.status, files_in("out")) == (2, before)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("aether", "--players", "A,B"), "only a rules file says which moves there are"),
        (("freeform", "--players", "A,B"), "only a rules file"),
        (("heart", "--players", "A,B"), "hearts"),
        (("missing.rules", "--players", "A,B"), "missing.rules"),
        (("hearts", "--players", "A,B"), "exactly 4"),
        (("hearts",), "--players"),
        ((), "--like"),
        (("collectors", "--players", "A,B", "--cards", "none"), "no card list"),
        (("duel", "--players", "A,B", "--random", "C"), '"C"'),
        (("duel", "--players", "A,B", "--change", "Giant"), "is no change"),
        (("duel", "--players", "A,B", "--change", "Gaint cost=1"), "Giant"),
        (("duel", "--players", "A,B", "--change", "Giant colour=1"), "read no column"),
        (("duel", "--players", "A,B", "--change", "Giant cost=5"), "changes nothing"),
        (("duel", "--players", "A,B", "--games", "0"), "--games"),
    ],
)
def test_what_cannot_be_simulated_says_why(recorder, arguments, cause):
    ran = recorder("simulate", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in " ".join(ran.err.split())


def test_a_fault_in_the_rules_names_its_line(race):
    ran = race(rules=RACE.replace("CARD.steps", "CARD.steps / (points - points)"))
    assert ran.status == 2
    assert "line 15" in " ".join(ran.err.lower().split())


def test_rules_that_leave_moves_free_cannot_be_simulated(race):
    ran = race(rules=RACE[: RACE.index("move play")])
    assert ran.status == 2
    assert "define no move" in " ".join(ran.err.split())


def test_the_collectors_starter_is_simulated_by_its_own_file_too(race):
    flags = ("--set", "target=3", "--games", "1", "--json")
    assert groups(race(*flags, rules=starter_text("collectors")))[0]["finished"] == 1
