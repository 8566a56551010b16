"""Where the points came from, and what the players said of the cards."""

import pytest

from replayer.analysis.statistics.card_story import card_story
from replayer.analysis.statistics.comparisons import compare
from tests.playing import play, sheet
from tests.replayer.analysis.statistics.counted import collectors, digests, each, group, race


def test_a_card_gets_its_own_points_and_an_equal_share_of_the_bonus():
    counted = group(collectors("play Mona Lisa, Pieta, Annunciation", "adjust Ben +2"))
    shares = {"Mona Lisa": 4 + 2 / 3, "Pieta": 2 + 2 / 3, "Annunciation": 1 + 2 / 3}
    assert counted["points_by_card"] == pytest.approx(shares)
    assert counted["figures"]["other_points"]["value"] == 2
    assert counted["yields"]["Mona Lisa"] == {
        **{"plays": 1, "a_play": 4.6667, "cost": 5, "for_its_cost": 0.9333},
        "peers": None,
    }


def test_a_card_that_only_turned_up_is_neither_played_nor_owned():
    counted = group(collectors("row Mona Lisa, Patron", "play Funding x2; buy Patron", "concede Ben"))
    assert each(counted["figures"]["offered"], "value") == {"Mona Lisa": 1, "Patron": 1}
    for key in ("played", "first_turn", "owner_wins"):
        assert "Mona Lisa" not in counted["figures"][key]["each"]


@pytest.mark.parametrize("turning_up", ["reveal Mule, Fawn to shared pen", "put Mule, Fawn to shared market"])
def test_nor_is_one_that_a_verb_of_the_designers_turned_up(turning_up):
    counted = group(race(turning_up, "recruit Mule to board", "play Ace to shared trick", "winner Ana"))
    used = {
        key: set(counted["figures"][key]["each"]) for key in ("offered", "bought", "played", "owner_wins")
    }
    assert used == {
        "offered": {"Mule", "Fawn"},
        "bought": {"Mule"},
        "played": {"Mule", "Ace"},
        "owner_wins": {"Mule", "Ace"},
    }
    assert counted["unused_cards"] == ["Fawn"]


def test_a_trump_card_is_not_on_offer_but_a_row_is_though_nobody_buys():
    assert group(play("oh-hell", "trump 9H", players="Ana, Ben, Cy"))["figures"]["offered"]["each"] == {}
    assert each(group(collectors("row Patron"))["figures"]["bought_when_offered"], "of") == {"investment": 1}


def test_art_that_was_bought_and_never_played_has_no_yield():
    assert group(collectors("buy Night Watch", "play Poppies, Cradle"))["yields"].keys() == {
        "Poppies",
        "Cradle",
    }


def test_the_life_that_a_card_takes_counts_for_it():
    assert group(play("aether", "cast Spark on Ben", cards="sample"))["points_by_card"]["Spark"] > 0


def test_only_a_players_last_rating_counts_and_its_words_stay():
    counted = group(race("winner Ana", "Ana: rate 2 dull", "Ben: rate 5", "Ana: rate 4 it grew on me"))
    assert (counted["figures"]["rating"]["value"], counted["figures"]["rating"]["of"]) == (4.5, 2)
    assert [(it["player"], it["rating"]) for it in counted["ratings"]] == [("Ben", 5), ("Ana", 4)]
    assert [it["text"] for it in counted["notes"]] == ["dull"]


def test_a_note_shows_with_the_cards_whose_whole_names_it_holds():
    notes = ("the GOLD MINE's price is wrong", "gold is fine", "Goldie is late")
    [comparison] = compare(digests(race("dig Gold Mine", "dig Gold", *(f"note {it}" for it in notes))))
    said = {
        card: [it.text for _, it in card_story(comparison, card).remarks] for card in ("Gold Mine", "Gold")
    }
    assert said == {"Gold Mine": [notes[0]], "Gold": [notes[1]]}


def test_artworks_count_by_title_and_a_players_deck_is_no_part_of_the_version():
    def salon(*titles):
        deck = "Title,Color,Medium\n" + "".join(f"{title},red,drawing\n" for title in titles)
        return play("art-tcg", 'place "Dusk"', target=10, files={"a.csv": deck}, **{"deck Ana": "a.csv"})

    counted = group(salon("Dusk"), salon("Dusk", "Fog"))
    assert (each(counted["figures"]["played"], "value"), counted["unused_cards"]) == ({"Dusk": 2}, ["Fog"])
    assert [row for row in counted["differences"] if row["card"]] == []


SHOP = """rules 1
game Shop, for 2 players
the highest points win
column gems, stars: number
card Vase x4: gems = 3, stars = 2
zone stock: holds all cards
zone shelf: each player
counter points: each player
counter purse: each player, starts at 9
move take CARD from stock to shelf:
    purse -= CARD.gems
    points += CARD.stars
"""


def test_a_rules_file_gets_its_yields_from_the_facts_whatever_it_calls_a_cost():
    match = sheet("rules: shop.rules\nplayers: Ana, Ben\ntake Vase\ntake Vase", {"shop.rules": SHOP})
    counted = group(match)
    assert (counted["game"], counted["points_by_card"]) == ("shop", {"Vase": 4})
    assert [counted["yields"]["Vase"][key] for key in ("plays", "a_play", "cost")] == [2, 2, 3]
