import pytest

from tests.replayer.rules_files.tables import CARDS, blamed, movers, played, random_game, rules

ORDER = rules(
    """
    move wait:
    move skip: after(after(mover)) moves next
    move back: reverse the order
    move again: mover moves again
    move knock PLAYER: PLAYER is out
    move cheer, by anyone:
    move roll {N: 1 to 6}, by nobody:
    when count(players) = 1: players win
    """
)


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        ("wait; wait; wait; wait", "Ana Ben Cy Ana"),
        ("skip; wait; wait", "Ana Cy Ana"),
        ("wait; back; wait; wait", "Ana Ben Ana Cy"),
        ("again; wait; wait", "Ana Ana Ben"),
        ("knock Ben; wait; wait", "Ana Cy Ana"),
        ("wait; Cy: cheer; roll 3; wait", "Ana Cy None Ben"),
    ],
)
def test_a_move_with_no_name_is_made_by_whoever_is_next(lines, order):
    match = played(ORDER, lines, players=3)
    assert (list(map(str, movers(match))), match.findings) == (order.split(), [])


def test_the_last_player_left_wins():
    assert played(ORDER, "knock Ben; knock Ana", players=3).winner == "Cy"


@pytest.mark.parametrize(
    "lines", ["wait; Cy: wait; Ben: wait; Dee: wait", "wait; Cy: wait; Dee: wait; Ana: wait"]
)
def test_a_move_out_of_turn_is_one_finding_however_the_table_goes_on(lines):
    assert blamed(played(ORDER, lines, players=4)) == [("out-of-turn", 2)]


def test_a_pick_outside_its_range_stands():
    assert blamed(played(ORDER, "roll 7; wait")) == [("not-a-choice", 1)]


PHASES = rules(
    """
    phase bidding, all at once:
        move bid N: points += N
        when every player has moved: go to racing, with highest points of players to move
    phase racing:
        move run: points += 1
    """
)


def test_picks_at_once_come_in_any_order_and_an_unnamed_one_is_the_first_that_is_missing():
    match = played(PHASES, "Cy: bid 1; bid 0; bid 2; run; run", players=3)
    assert (movers(match), match.findings) == (["Cy", "Ana", "Ben", "Ben", "Cy"], [])
    assert blamed(played(PHASES, "Cy: bid 1; Cy: bid 2", players=3)) == [("out-of-turn", 2)]


def test_a_move_of_another_phase_stands_and_is_one_finding():
    stray = played(PHASES, "bid 1; bid 0; bid 5; run; run")
    assert (blamed(stray), stray.scores) == ([("wrong-phase", 3)], {"Ana": 7, "Ben": 1})
    assert blamed(played(PHASES, "bid 1; Ana: run; Ben: run; Ana: run")) == [("wrong-phase", 2)]


LONG = rules(
    """
    a turn lasts until end
    counter actions: starts at 2, at least 0, resets each turn
    at the start of a turn: points += 10
    at the end of a turn: points += actions
    move act:
        rule spent "Two actions a turn": actions > 0
        actions -= 1
    move rush: mover moves again
    move rest: end the turn
    """
)


def test_a_long_turn_ends_with_end_with_another_name_or_by_a_rule():
    match = played(LONG, "act; end", "act; act; act", "Ana: rest", "rush; end", "act")
    assert movers(match) == ["Ana", "Ana", "Ben", "Ben", "Ben", "Ana", "Ben", "Ben", "Ben"]
    assert (blamed(match), match.scores) == ([("spent", 5)], {"Ana": 23, "Ben": 32})


@pytest.mark.parametrize(
    ("ending", "winners"),
    [
        ("end the game", ["Ana", "Cy"]),
        ("after(mover) wins", ["Ben"]),
        ("everyone wins", ["Ana", "Ben", "Cy"]),
        ("nobody wins", []),
    ],
)
def test_every_ending_and_players_who_tie_share_the_win(ending, winners):
    match = played(
        rules(f"the lowest points win\nmove stop:\n  after(mover).points += 1\n  {ending}"), "stop", players=3
    )
    assert (match.status, list(match.match.winners)) == ("finished", winners)


def test_a_team_has_its_own_zones_and_counters():
    text = rules(
        """
        game Test, for 4 players, in 2 teams
        counter bags: each team
        move take:
            bags += 1
            if bags = 2:
                for each team: points += bags
                end the game
        """
    ).replace("game Test\n", "")
    match = played(text, "take; take; take", players=4, **{"team Us": "Ana, Cy", "team Them": "Ben, Dee"})
    assert (match.match.team_scores, list(match.match.winners)) == ({"Us": 2, "Them": 1}, ["Ana", "Cy"])


def test_three_lines_score_the_table_and_leave_the_moves_free():
    text = rules("column fruit: number\nzone board: each player\nscore: sum(board.fruit)")
    lines = (
        "plant Plum x2 to board; sing a song; adjust Ana 10",
        "Ben: steal Plum from Ana's board to board",
    )
    match = played(text, *lines, "winner Ana", files={"c.csv": "name,fruit\nPlum,3"}, cards="c.csv")
    assert (match.scores, match.winner, match.violations) == ({"Ana": 13, "Ben": 3}, "Ana", [])


def test_a_free_move_to_a_misspelt_zone_is_refused():
    with pytest.raises(Exception, match="no zone"):
        played(rules(CARDS), "play red 1 to piel")


def test_a_score_of_each_team_is_shared_in_formulas_and_in_calls():
    text = rules(
        "counter points: each team\nmove take: points += 5 + points\n"
        "when any team has points > 9: end the game"
    )
    match = played(
        text.replace("Test", "Test, for 4 players, in 2 teams"),
        "take; take; take",
        "score Cy 15, Ben 5",
        players=4,
    )
    assert (list(match.match.winners), match.findings) == (["Ana", "Cy"], [])


def test_in_any_order_a_move_with_no_name_is_the_last_movers_and_anyone_who_can_is_simulated():
    text = rules(
        CARDS,
        "setup: deal 3 from deck to each hand\nphase race, in any order:\n"
        "  move play CARD from hand to pile:\nwhen every hand is empty: everyone wins",
    )
    assert movers(played(text, "Ben: play red 1; play red 2", "Ana: play red 3")) == ["Ben", "Ben", "Ana"]
    assert all(random_game(played(text), seed).over for seed in range(5))
