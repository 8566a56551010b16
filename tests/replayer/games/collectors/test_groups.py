import pytest

from tests.replayer.games.collectors.positions import collectors, holding, zone

BAROQUE = ("Goldfinch", "Milkmaid", "Bacchus", "Judith", "Laughing Cavalier", "View of Delft")


def exhibit(cards, *later, **keys):
    return holding(cards, f"play {cards}", *later, **keys)


@pytest.mark.parametrize(("size", "prestige"), [(2, 2 + 0), (3, 4 + 2), (4, 6 + 3), (5, 8 + 4)])
def test_a_group_scores_its_prestige_and_a_bonus_for_its_size(size, prestige):
    played = exhibit(", ".join(BAROQUE[:size]))
    assert (played.findings, played.scores["Ana"]) == ([], prestige)


@pytest.mark.parametrize(("option", "bonus", "warnings"), [("extend", 5, ["big-group"]), ("cap", 4, [])])
def test_a_group_of_six_gets_what_the_option_says(option, bonus, warnings):
    played = exhibit(", ".join(BAROQUE), big_set_bonus=option)
    assert (played.scores["Ana"], played.warnings, played.violations) == (11 + bonus, warnings, [])


def test_two_pairs_in_one_play_are_two_groups():
    played = exhibit("Poppies, Goldfinch, Cradle, Milkmaid")
    assert (played.findings, played.scores["Ana"]) == ([], 4)


def test_a_mixed_group_scores_as_if_it_matched():
    played = exhibit("Poppies, Goldfinch, Cradle")
    assert (played.violations, played.scores["Ana"]) == (["mixed-group"], 3 + 2)


def test_a_lone_art_card_scores_its_prestige():
    played = exhibit("Mona Lisa")
    assert (played.violations, played.warnings, played.scores["Ana"]) == (["lone-art"], [], 4)


def test_other_cards_may_stand_among_the_art_of_a_play():
    played = holding("Poppies, Cradle", "play Poppies, Funding x2, Cradle")
    assert (played.findings, played.scores["Ana"], played.table.value) == ([], 2, 2)


def test_played_art_is_old_news_for_good():
    played = exhibit("Poppies, Cradle", "play Funding x7", "Ben: end", "Ana: play Poppies, Cradle")
    assert (played.violations, zone(played, "old-news")[0].keys()) == (["not-in-hand"], {"Poppies", "Cradle"})


def test_the_authors_spelling_renissance_is_the_same_category():
    assert holding("Pieta, Judith", "card Judith category=Renissance", "play Pieta, Judith").findings == []


def test_reaching_the_target_wins_at_once_and_the_scores_are_final():
    cards = "Poppies, Cradle, Goldfinch, Milkmaid"
    played = holding(
        cards, "play Poppies, Cradle; row Grant", "play Goldfinch, Milkmaid; buy Grant", target=2
    )
    assert (played.winner, played.scores["Ana"], played.violations) == ("Ana", 2, ["game-over"])


def test_the_target_is_twenty():
    assert collectors("adjust Ben 19").winner is None
    assert collectors("adjust Ben 20").winner == "Ben"


def test_old_news_keeps_every_group():
    played = holding("Poppies, Cradle, Pieta, Primavera", "play Poppies, Cradle; play Pieta, Primavera")
    assert zone(played, "old-news")[0].keys() == {"Poppies", "Cradle", "Pieta", "Primavera"}


def test_art_with_no_category_yet_spoils_no_group():
    played = collectors("card Sketch type=art cost=0 prestige=1", "gap", "Ana: play Sketch, Pieta")
    assert (played.violations, played.scores["Ana"]) == ([], 3)
