import pytest

from tests.replayer.games.collectors.positions import collectors, holding


def test_a_value_of_1_and_a_value_of_2_buy_a_cost_of_3():
    played = holding("Patron", "play Funding, Patron; buy Haystacks")
    assert (played.findings, played.table.value) == ([], 0)


def test_a_value_of_4_buys_a_cost_of_3_and_the_rest_is_gone_next_turn():
    played = collectors("Ben: play Funding x4; buy Primavera", "Ana: end", "Ben: buy Appraiser")
    assert played.violations == ["not-enough-value"]


def test_two_renaissance_cards_go_together_but_a_baroque_and_an_impressionist_do_not():
    assert holding("Pieta, Primavera", "play Pieta, Primavera").findings == []
    assert holding("Judith, Poppies", "play Judith, Poppies").violations == ["mixed-group"]


def test_the_comeback_of_ten_points_from_three_cards():
    cards = "Pieta, Tower of Babel, Birth of Venus"
    assert holding(cards, f"play {cards}").scores == {"Ana": 10, "Ben": 0}


@pytest.mark.parametrize(("designer", "dad"), [(21, 15), (21, 17), (20, 6)])
def test_the_three_playtests_are_known_by_their_results_alone(designer, dad):
    played = collectors(f"result Designer {designer}, Dad {dad}", players="Designer, Dad")
    assert (played.winner, played.scores) == ("Designer", {"Designer": designer, "Dad": dad})
    assert (played.violations, played.unchecked) == ([], ["result"])
