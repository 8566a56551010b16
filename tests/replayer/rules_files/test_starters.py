import re

import pytest

from recorder.files.starters import starter_names, starter_text
from tests.players import collectors
from tests.playing import play, sheet
from tests.replayer.rules_files.tables import blamed, last_told, random_game, starter

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


@pytest.mark.parametrize("name", starter_names())
def test_a_starter_is_about_a_page(name):
    lines = [line for line in starter_text(name).splitlines() if line.partition("#")[0].strip()]
    assert len(lines) <= (150 if name == "collectors" else 70)


@pytest.mark.parametrize("name", starter_names())
def test_a_random_game_passes_the_referee_with_its_hands_hidden(name):
    playout = random_game(starter(name), seed=1, most=120)
    match = starter(name, *playout.lines)
    assert (match.findings, playout.faults) == ([], ())
    assert (tuple(match.scores.values()), match.match.state.standing.winners) == (
        playout.scores,
        playout.winners,
    )


def test_standard_cards_read_in_every_spelling():
    match = play("whist", "play TC; play Q♣; play ace of clubs; play 2c", players="Ana, Ben, Cy, Dee")
    assert [frame.slot.move.words for frame in match.match.frames] == [
        f"play {it}C" for it in ("10", "Q", "A", "2")
    ]
    assert match.scores["Cy"] == 1


def test_hearts_gives_26_to_the_others_when_one_player_takes_all():
    tricks = [
        f"play {rank}C; play {rank}D; play {spade}S; play {rank}H"
        for rank, spade in zip(RANKS, RANKS, strict=True)
    ]
    match = starter("hearts", f"Ana: {tricks[0]}", *tricks[1:], target="26")
    assert (match.scores, match.winner) == ({"Ana": 0, "Ben": 26, "Cy": 26, "Dee": 26}, "Ana")
    assert match.findings == []


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("Ana: play 3C", "opening-lead"),
        ("Ana: play 2C; play QS; play 3C; play AC; play 4D; play 5D; play 6D", "safe-first-trick"),
        (
            "Ana: play 2C; play 3C; play 4C; play AC; play AH; play 2H; play 3H; play 4H; play 5C",
            "hearts-not-broken",
        ),
    ],
)
def test_the_rules_of_hearts(lines, code):
    assert starter("hearts", lines).violations == [code]


def test_oh_hell_scores_tricks_and_exact_bids_and_passes_the_lead_on():
    first = ("trump 9H", "bid 1; bid 0; bid 0", "play AS; play TS; play 3S", "play KD; play 4D; play 2H")
    match = starter("oh-hell", *first, "trump 2C; bid 0; bid 0; bid 1", hands="2, 1")
    assert match.scores == {"Ana": 11, "Ben": 10, "Cy": 1}
    assert (match.match.frames[-1].player, match.violations) == ("Ana", ["last-bid"])


@pytest.mark.parametrize(("bust", "score"), [("zero", 0), ("keep", 1)])
def test_three_strikes_lose_hanabi(bust, score):
    match = starter("hanabi", "play red 1; play red 3; play red 4; play blue 2", bust=bust)
    assert (match.scores["Cy"], match.status, match.match.winners, match.findings) == (
        score,
        "finished",
        (),
        [],
    )


def test_hanabi_counts_hints_and_copies():
    match = starter("hanabi", "discard blue 4; hint Ana red; play green 5; discard green 5; hint Ben 3")
    assert blamed(match) == [("hints-full", 1), ("not-in-hand", 4)]
    assert match.warnings == ["own-hint"]


def test_a_draw_in_crazy_eights_shows_that_the_hand_had_nothing_to_play():
    opening = ("top 9H", "draw; play 8C for spades; play 2S", "play 8D")
    assert starter("crazy-eights", *opening).violations == []
    assert starter("crazy-eights", *opening, "play 2D; play 3D; play 9D").violations == ["play-if-able"]


def test_the_duels_cards_do_what_their_cells_say():
    lines = (
        "play Scout; end",
        "play Scout; end",
        "attack Ana's Scout vs Ben's Scout; end",
        "play Bolt on Ana's Scout",
    )
    match = starter("duel", *lines)
    assert match.findings == []
    assert not match.table.layout.zones["board", 0].seen
    healed = starter("duel", "end; end; play Medic; effect damage 2 on Ana and Ben; end")
    assert healed.scores == {"Ana": 14, "Ben": 13}


def test_a_change_until_end_of_turn_is_undone():
    lines = "play Scout; effect damage 1 on all my units; effect mana +3 until end of turn; play Brute"
    assert starter("duel", lines).violations == []
    assert "goes from Ana's board" in last_told(
        starter("duel", "play Scout; effect move Scout from board to hand")
    )


@pytest.mark.slow
@pytest.mark.parametrize("slip", [None, *collectors.SLIPS])
def test_collectors_as_a_rules_file_gives_the_same_verdicts_and_scores(slip):
    for seed in range(3 if slip else 12):
        game = collectors.play(seed, slip)
        as_a_file = re.sub(r"(?m)^game: collectors", "rules: c.rules", game.sheet)
        theirs = sheet(game.sheet, game.files)
        ours = sheet(as_a_file, game.files | {"c.rules": starter_text("collectors")})
        assert ours.match.header.rules
        assert (ours.scores, ours.winner) == (theirs.scores, theirs.winner)
        assert set(ours.violation_lines) == set(theirs.violation_lines)


def test_the_steps_of_one_counter_are_told_as_one():
    assert last_told(starter("collectors", "play Funding x3")) == "The value: 0 → 3."
