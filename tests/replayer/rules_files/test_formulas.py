from fractions import Fraction

import pytest

from tests.replayer.rules_files.tables import last_told, played, rules

TABLE = """
cards: color = red, blue; number = 1, 2, 3, 5
option sizes = 4, 9
table bonus: 2 = 1, 4 = 10
table worth: red = 7
zone board: each player
define double = number * 2
move lay CARDS to board:
    points += FORMULA
"""


def scored(formula, cards="red 1, red 2, blue 2, blue 5"):
    return played(rules(TABLE.replace("FORMULA", formula)), f"lay {cards}")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 + 3 * 4 - -1", 15),
        ("7 / 2", Fraction(7, 2)),
        ("floor(7 / 3) + ceiling(7 / 3) + abs(0 - 4) + mod(7, 3)", 10),
        ("1 / 3 * 3", 1),
        ("count(board)", 4),
        ("count(board where color = red and not number = 1)", 1),
        ("sum(board.number)", 10),
        ("sum(board.double)", 20),
        ("sum(each (number - 1) of board)", 6),
        ("max(board.number) + min(3, 9)", 8),
        ("(highest number of board where color = red).number", 2),
        ("count(distinct(board.color))", 2),
        ("count((board grouped by number) where count(it) >= 2)", 1),
        ("max(runs(board.number))", 2),
        ("first(board).number + last(board).number", 6),
        ("count(board - CARDS) + count(board - cards) + 1", 1),
        ("count(subsets(board) where sum(it.number) = 5)", 2),
        ("sum(last(board, 3).number) - sum(first(board, 9).number) + board(4).number", 4),
        ("count(board - first(board) + CARDS)", 7),
        ("bonus(1) + bonus(3) + bonus(count(board))", 11),
        ("worth(first(board).color) + worth(last(board).color)", 7),
        ("sizes(2) + sum([1, 2])", 12),
        ('if("blue 5" in board and 4 not in board.number, 1, 2)', 1),
        ("if(any player has board is empty and not every board is empty, 1, 2)", 1),
        ("count(others.board) + count(players) + after(mover).seat", 4),
        ("first(board where number = 9).number + 1", 1),
        ("if(first(board).player = mover and first(board).owner != before(mover), 1, 2)", 1),
    ],
)
def test_a_formula_has_its_exact_value(formula, value):
    match = scored(formula)
    assert (match.scores["Ana"], match.findings) == (value, [])


@pytest.mark.parametrize(
    ("formula", "why"),
    [("1 / count(others.board)", "divides by zero"), ("1 / 3", "halves"), ("sizes(3)", "no item 3")],
)
def test_a_formula_that_fails_in_play_is_a_warning_with_its_line(formula, why):
    match = played(rules(TABLE.replace("FORMULA", formula)), "lay red 1", "score Ana 5")
    assert (match.warnings, match.violations) == (["rules-fault"], [])
    assert match.findings[0].message.startswith("Line 10 of the rules fails")
    assert why in match.findings[0].message


def test_a_score_tells_its_sum_and_credits_each_card_its_own_part():
    match = scored("sum(board.number) + bonus(count(board))", "red 1, blue 5")
    assert last_told(match) == "Ana: 6 (red 1 and blue 5) + 1 (red 1 and blue 5) = 7. Ana goes from 0 to 7."
    shares = match.match.frames[-1].facts[-1].shares
    assert {share.card: share.points for share in shares} == {
        "red 1": Fraction(3, 2),
        "blue 5": Fraction(11, 2),
    }


def test_a_cell_that_is_not_settled_holds_up_only_its_own_card():
    text = rules(
        "column fruit: number\nzone board: each player\nmove plant CARD to board: points += CARD.fruit"
    )
    files = {"cards.csv": "name,fruit\nPlum,2\nPear,X\n"}
    assert played(text, "plant Plum", files=files, cards="cards.csv").scores["Ana"] == 2
    with pytest.raises(Exception, match="Settle that first"):
        played(text, "plant Pear", files=files, cards="cards.csv")


def test_a_broken_rule_gives_the_values_that_it_compared():
    text = rules(
        'cards: cost = 1 to 9\ncounter coins: starts at 3\nmove buy CARD: rule pay "Pay": CARD.cost <= coins'
    )
    assert played(text, "buy 7").findings[0].message == 'Ana: buy "7", where cost is 7 and coins is 3. Pay.'


def test_series_of_cards_may_share_a_column_and_mix_numbers_with_words():
    text = rules(
        "cards: color = red; face = 1 to 2, skip\ncards: color = blue, red; face = wild", "zone pile"
    )
    assert [card.name for card in played(text).match.state.setup.cards] == [
        "red 1",
        "red 2",
        "red skip",
        "blue wild",
        "red wild",
    ]
