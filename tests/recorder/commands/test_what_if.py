"""`replay --as-of`, `--set`, `--cards` and `--rules`."""

import json
from pathlib import Path

import pytest

CARDS = "Name,Type,Count,Cost,Value,Category,Prestige\nFunding,funding,14,,1,,\n"
ART = "Poppies,art,1,{cost},,Impressionism,{prestige}\nSunrise,art,1,2,,Impressionism,1\n"
SHEET = """game: collectors
players: Ana, Ben
cards: cards.csv

Ana: play Funding x4; buy Poppies; buy Sunrise
Ben: end
Ana: play Poppies, Sunrise
Ben: play Funding
"""


@pytest.fixture
def replay(recorder):
    def run(*flags, more="", cost=2, prestige=1):
        Path("cards.csv").write_text(CARDS + ART.format(cost=2, prestige=1))
        Path("other.csv").write_text(CARDS + ART.format(cost=cost, prestige=prestige))
        Path("game.txt").write_text(SHEET + more)
        ran = recorder("replay", "game.txt", *flags)
        return json.loads(ran.out) if "--json" in flags else ran

    return run


def test_as_of_leaves_out_the_corrections_that_came_later(replay):
    scores = [replay("--json", "--as-of", n, more="void 6\nvoid 8")["scores"]["Ana"] for n in range(5, 10)]
    assert scores == [0, 2, 2, 0, 2]


def test_at_differs_from_as_of_in_that_it_knows_of_later_corrections(replay):
    assert replay("--json", "--at", 7, more="void 6")["scores"]["Ana"] == 0


@pytest.mark.parametrize("n", [0, 8])
def test_as_of_needs_an_event_of_the_record(replay, n):
    ran = replay("--as-of", n)
    assert (ran.status, "the record has events 1 to 7" in ran.err) == (2, True)


def test_a_what_if_is_labelled_and_says_what_differs_and_where_the_log_stops_making_sense(replay):
    told = " ".join(replay("--set", "target=2").out.split())
    assert told.startswith("WHAT IF target=2? This is not the game as played.")
    assert "Result: in progress → Ana wins." in told
    assert "The log stops making sense at event 7" in told
    assert "might have played differently" in told


def test_other_cards_recount_the_scores(replay):
    report = replay("--json", "--cards", "other.csv", prestige=3)
    assert (report["scores"]["Ana"], report["what_if"]["as_played"]["scores"]["Ana"]) == (4, 2)
    assert report["what_if"]["supposed"] == ["Poppies prestige 1 → 3"]
    assert report["what_if"]["stops_making_sense_at"] is None


def test_a_dearer_card_stops_the_log_at_the_purchase_that_could_not_be_paid(replay):
    assert replay("--json", "--cards", "other.csv", cost=3)["what_if"]["stops_making_sense_at"] == 4


def test_a_list_without_a_played_card_stops_the_log_where_it_turns_up(replay, recorder):
    replay()
    Path("other.csv").write_text(CARDS + ART.format(cost=2, prestige=1).replace("Sunrise", "Moonrise"))
    report = json.loads(recorder("replay", "game.txt", "--json", "--cards", "other.csv").out)
    assert report["what_if"]["stops_making_sense_at"] == 4


def test_a_violation_of_the_game_as_played_is_not_laid_to_the_what_if(replay):
    report = replay("--json", "--set", "target=30", more="score Ana 9")
    assert report["what_if"]["stops_making_sense_at"] is None


def test_what_is_supposed_overrules_a_mended_header(replay):
    assert replay("--json", "--set", "target=30", more="fix 1 target: 2")["winner"] is None


def test_an_unknown_option_is_refused_with_the_near_one(replay):
    ran = replay("--set", "targit=2")
    assert (ran.status, "Did you mean target?" in ran.err) == (2, True)


def test_a_what_if_leaves_a_stored_match_alone(replay, recorder):
    replay()
    recorder("import", "game.txt")
    before = recorder("replay", "game", "--json")
    recorder("replay", "game", "--set", "target=2")
    assert recorder("replay", "game", "--json") == before


def test_flags_that_settle_a_card_list_are_refused_where_no_list_is_read(recorder):
    recorder("examples", ".")
    ran = recorder("replay", "game3.jsonl", "--where", "Set=Core")
    assert (ran.status, ran.out, "Name the list with --cards" in ran.err) == (2, "", True)


RULES = """rules 1
game Dice, for 2 players
option target = 10
counter points: each player
phase play:
    move roll N:
        points += N
        end the game if points >= target
    move rest:
        points += 1
"""


@pytest.fixture
def under(recorder):
    def run(rules, *header):
        Path("old.rules").write_text(RULES)
        Path("new.rules").write_text(rules)
        lines = (
            "rules: old.rules",
            "players: Jon, Ben",
            *header,
            "Jon: roll 3",
            "rest",
            "fix 1 players: John, Ben",
        )
        Path("game.txt").write_text("\n".join(lines))
        return json.loads(recorder("replay", "game.txt", "--rules", "new.rules", "--json").out)

    return run


def test_other_rules_score_the_same_moves(under):
    report = under(RULES.replace("+= N", "+= 2 * N"))
    assert (report["scores"], report["what_if"]["as_played"]["scores"]) == (
        {"John": 6, "Ben": 1},
        {"John": 3, "Ben": 1},
    )


def test_an_option_has_the_other_rules_default_unless_the_table_chose_it(under):
    shorter = RULES.replace("target = 10", "target = 3")
    assert (under(shorter)["winner"], under(shorter, "target: 20")["winner"]) == ("John", None)


def test_a_move_that_other_rules_lack_is_where_the_log_stops_making_sense(under):
    assert under(RULES.replace("move rest", "move nap"))["what_if"]["stops_making_sense_at"] == 3


def test_rules_with_a_mistake_are_refused_with_their_line(under):
    assert "new.rules:7" in under(RULES.replace("+= N", "+= M2M"))["errors"][0]["message"]
