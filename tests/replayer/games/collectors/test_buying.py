import pytest

from tests.replayer.games.collectors.positions import collectors, messages, refused, zone

ROW = "row Patron, Haystacks, Primavera, Appraiser, Grant"


def test_plays_and_buys_alternate_on_one_pool_of_value():
    played = collectors("Ben: play Funding x3; buy Patron; play Funding x2; buy Haystacks")
    assert played.findings == []
    assert zone(played, "discard-1") == ({"Funding": 5, "Patron": 1, "Haystacks": 1}, 0)


def test_a_buy_with_too_little_value_is_made_and_empties_the_pool():
    played = collectors("play Funding x3; buy Grant")
    assert messages(played) == ["Grant costs 4, and Ana has 3 value left this turn."]
    assert (played.table.value, zone(played, "discard-0")[0]["Grant"]) == (0, 1)


def test_a_card_that_was_not_in_the_row_is_bought_and_the_row_stays():
    played = collectors(ROW, "play Funding x3; buy Pieta")
    assert played.violations == ["not-in-row"]
    assert (len(zone(played, "row")[0]), zone(played, "discard-0")[0]["Pieta"]) == (5, 1)


def test_a_pencilled_cost_counts_from_there_on():
    played = collectors("play Funding x3; buy Patron", "card Patron cost=1", "buy Patron")
    assert played.findings == []


@pytest.mark.parametrize(
    ("shorthand", "moves"),
    [
        ("buy Patron / Pieta", ["buy Patron", "row Pieta"]),
        ("buy patr/piet", ["buy Patron", "row Pieta"]),
        ("buy Patron, Appraiser / Pieta, Cradle", ["buy Patron, Appraiser", "row Pieta, Cradle"]),
        (
            "buy Patron / Pieta, Appraiser / Cradle",
            ["buy Patron", "row Pieta", "buy Appraiser", "row Cradle"],
        ),
    ],
)
def test_a_slash_is_short_for_the_buy_and_its_row(shorthand, moves):
    played = collectors(ROW, "play Funding x3", shorthand)
    assert (played.findings, [move.text for move in played.match.entries[2:]]) == ([], moves)


def test_a_slash_in_a_cards_own_name_is_no_shorthand():
    played = collectors('card "Day/Night" type=investment cost=0 value=1', "buy Day/Night")
    assert (played.findings, played.match.head) == ([], 3)


def test_a_slash_that_leaves_a_card_open_is_refused():
    assert "taken, or turned up?" in refused("buy Patron / Pieta, Appraiser")
    assert "each side of the slash" in refused("buy Patron /")
    assert "each side of the slash" in refused("buy Patron / Pieta / Cradle")


def test_a_spaced_slash_is_the_shorthand_beside_a_name_that_holds_one():
    played = collectors('card "Day/Night" type=investment cost=0 value=1', "buy Day/Night / Pieta")
    assert (played.findings, zone(played, "row")[0]) == ([], {"Pieta": 1})


def test_only_a_buy_has_the_shorthand():
    assert "No card is called" in refused("play Patron / Pieta")
