import pytest

from replayer.engine.facts import told
from tests.replayer.games.collectors.positions import collectors, holding, messages


def last_told(played):
    frame = played.match.frames[-1]
    return told((*frame.implied, *frame.facts), played.match.header.players)


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("play Funding; play Funding x2", "+2 value, 3 to spend."),
        ("play Funding x3; buy Patron", "Patron costs 2, leaving 1."),
        ("play Funding; end", "Ana leaves 1 value unspent."),
        ("Ben: play Funding x2; end", "Ben leaves 2 value unspent."),
        ("play Funding x2; buy Patron; end", ""),
        ("row Patron", ""),
    ],
)
def test_value_is_told_as_it_is_gained_spent_and_lost(line, sentence):
    assert last_told(collectors(line)) == sentence


def test_a_group_is_told_with_its_sum():
    played = holding("Poppies, Cradle, Haystacks", "play Poppies, Cradle, Haystacks")
    assert last_told(played) == (
        "Impressionism: 1 + 1 + 2 + 2 for a group of 3 = 6 prestige. Ana goes from 0 to 6."
    )


def test_an_action_is_told_with_what_its_columns_do():
    played = holding("Research Trip, Scandal", "play Research Trip, Scandal")
    assert last_told(played) == "Draws 2 cards. Ben will refill to 1 fewer."


@pytest.mark.parametrize(
    ("line", "numbers"),
    [
        ("play Funding x3; buy Grant", {"cost": 4, "value": 3}),
        ("play Funding x4", {"used": 4, "possible": 3}),
        ("row Grant x4", {"count": 3}),
        ("row Grant x3, Patron x3", {"cards": 6}),
    ],
)
def test_a_violation_carries_the_numbers_that_prove_it(line, numbers):
    assert [finding.numbers for finding in collectors(line).findings] == [numbers]


def test_a_big_group_names_its_size_and_the_other_ruling():
    six = "Goldfinch, Milkmaid, Bacchus, Judith, Las Meninas, Night Watch"
    (finding,) = holding(six, f"play {six}").findings
    assert (finding.numbers, finding.option) == ({"size": 6}, "big_set_bonus=cap")


def test_a_mixed_group_names_each_category():
    assert messages(holding("Pieta, Judith", "play Pieta, Judith")) == [
        "The group doesn't match: Pieta is Renaissance and Judith is Baroque."
    ]
