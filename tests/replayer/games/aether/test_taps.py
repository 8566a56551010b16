import random

import pytest

from replayer.entry.enter import enter
from replayer.games.aether import GAME
from tests.replayer.games.aether.duels import duel, facing, listed


def offers(played):
    return {offer.label: offer for offer in GAME.offers(played.match.state)}


def fitting(pick):
    return [choice.text for choice in pick.choices if choice.fits]


def test_an_attack_on_a_declared_defender_is_the_first_offer_and_takes_two_taps():
    lines = [facing("Imp x2", "Drake, Wisp"), "defend Drake; attack Imp vs Drake"]
    attack = next(iter(offers(duel(*lines)).values()))
    assert [fitting(pick) for pick in attack.picks] == [["Imp#2"], ["Drake#1"]]
    assert duel(*lines, attack.line("Imp#2", "Drake#1")).findings == []


def test_life_is_dimmed_while_a_defender_stands():
    assert fitting(offers(duel(facing("Imp", "Drake"), "defend Drake"))["Attack life"].picks[0]) == []
    assert fitting(offers(duel(facing("Imp", "Drake"), "defend none"))["Attack life"].picks[0]) == ["Imp#1"]


def test_cards_that_do_not_fit_the_turn_are_dimmed():
    on_offer = offers(duel("play Fire Crystal; summon Imp x5"))
    assert fitting(on_offer["Crystal"].picks[0]) == fitting(on_offer["Cast"].picks[0]) == []
    assert fitting(on_offer["Summon"].picks[0]) == ["Drake", "Stone Golem", "Tide Serpent", "Wisp"]


def test_the_status_shows_life_phase_and_defenders():
    view = GAME.view(duel(facing("Imp", "Drake"), "cast Spark on Ben; defend Drake").match.state)
    assert view.status == "life Ana 25, Ben 23 · combat phase · defending: Drake#1"


def test_a_monster_is_shown_with_its_damage():
    view = GAME.view(duel(facing("Imp", "Drake"), "cast Spark on Drake; defend Drake").match.state)
    (drake,) = next(zone.faces for zone in view.zones if zone.key == "monsters-1")
    assert (dict(drake.numbers)["hp"], drake.marks) == ("3", ("defending", "2 damage"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_taps_on_what_fits_make_a_legal_game(seed):
    rng, match = random.Random(seed), duel().match
    for _ in range(120):
        usable = [
            offer
            for offer in GAME.offers(match.state)
            if all(map(fitting, offer.picks)) and offer.label not in ("Deck out", "move any card")
        ]
        offer = rng.choice(usable)
        line = offer.line(*(rng.choice(fitting(pick)) for pick in offer.picks))
        entered = enter(match, "end" if rng.random() < 0.2 else line)
        match = entered.match
        assert entered.violations == []
        if match.winner:
            break


def test_a_listed_text_offers_just_the_targets_that_it_can_have():
    played = listed(facing("Imp", "Drake"), "cast Wand, Wither on Imp")
    casts = [offer for offer in GAME.offers(played.match.state) if offer.label == "Cast"]
    targets = {card: list(map(fitting, it.picks[1:])) for it in casts for card in fitting(it.picks[0])}
    assert targets["Doom"] == []
    assert targets["Drain"] == [["Ana", "Ben", "Ben's Drake#1"]]
    assert targets["Wither"] == [["Ben's Drake#1"]]
    assert targets["Recall"] == [["Ben's Drake#1", "Ana's Wand#1"]]
    assert targets["Revive"] == [["Ana's Imp", "Ana's Wither"]]


def test_a_card_that_waits_for_a_pencil_is_dimmed_with_the_line_that_settles_it():
    (hydra,) = (it for it in offers(listed())["Summon"].picks[0].choices if it.card == "Hydra")
    assert not hydra.fits
    assert "`card Hydra attack=...`" in hydra.reason


def test_each_zone_that_a_gap_hides_can_be_synced_by_taps():
    assert "Ana's hand" not in offers(duel())
    on_offer = offers(duel("gap; sync turn Ana; sync play Ben none"))
    assert on_offer["Ana's play"].line("Imp") == "sync play Ana Imp"
    assert ("Ben's hand" in on_offer, "Ben's play" in on_offer) == (True, False)
