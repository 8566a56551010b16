import pytest

from replayer.text.tokens import DASHES, read_points
from tests.playing import play
from tests.replayer.games.freeform.guilds import counter, guilds, zones

PERSIAN = "علی\u200cرضا"


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("collectors", "Play Funding x3; buy Patron"),
        ("collectors", "card Grant cost=3"),
        ("collectors", "end; undo"),
        ("collectors", "set target=15"),
        ("aether", "life Ana 25"),
        ("aether", "winner Ben"),
    ],
)
def test_a_full_stop_changes_no_move(game, line):
    lines = line.replace("; undo", "\nundo").split("\n")
    bare, stopped = (play(game, *(each + end for each in lines), cards="sample") for end in ("", "."))
    assert stopped.match.entries == bare.match.entries


def test_a_full_stop_ends_no_name_in_a_header_a_zone_or_a_mend():
    played = guilds(
        "Recruit Mule to board.", "Allow 2.", "fix 1 version: two.", players="Ana, Ben.", target="9."
    )
    assert (played.match.players, played.match.header.version) == (("Ana", "Ben"), "two")
    assert zones(played) == {("Ana", "board"): ["Mule"]}


def test_a_full_stop_stays_in_text_and_in_a_listed_name():
    files = {"cards.csv": "Name\nAcme Inc.\n"}
    played = guilds("play Acme Inc.", "note Too slow.", cards="cards.csv", files=files)
    assert played.match.frames[1].slot.move.args.text == "Too slow."
    assert played.match.frames[0].slot.move.args.cards == ("Acme Inc.",)


def test_a_name_that_ends_in_a_full_stop_is_found_with_it_or_without():
    assert guilds("J.R.: points +1", "winner J.R.", players="J.R., Ben").winner == "J.R."


@pytest.mark.parametrize("dash", DASHES)
def test_every_dash_is_a_minus(dash):
    assert read_points(f"{dash}2") == -2
    played = guilds(f"adjust Ana {dash}2; gold {dash}1", f"score Ana{dash}2")
    assert (played.scores["Ana"], counter(played, "gold")["Ana"], played.violations) == (-2, "2", [])


def test_a_joiner_is_kept_in_a_name_and_ignored_in_matching():
    played = guilds(f"{PERSIAN.replace(chr(0x200C), '')}: play {PERSIAN} to board", players=f"{PERSIAN}, Ben")
    assert zones(played) == {(PERSIAN, "board"): [PERSIAN]}


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("points gold wood", ["points", "gold", "wood"]),
        ("points gold", ["points", "gold"]),
        ("points=10 gold=3 wood=0", ["points", "gold", "wood"]),
        ("victory points", ["victory points"]),
        ("cards in hand=0", ["cards in hand"]),
    ],
)
def test_counters_need_no_commas(typed, names):
    assert list(guilds(counters=typed).match.state.setup.options["counters"]) == names
