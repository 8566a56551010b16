import pytest

from recorder.files.starters import starter_names
from tests.replayer.rules_files.tables import CARDS, played, random_game, rules, starter


def offers(match):
    return [offer for offer in match.match.game.offers(match.match.state) if not offer.group]


def fitting(offer, pick=0):
    return [choice.text for choice in offer.picks[pick].choices if choice.fits]


def test_a_card_is_one_tap_and_those_that_cant_be_legal_are_dimmed_with_the_reason():
    shown = "show Ben KC, 7C, 9D, 8D, 7D, 2S, 3S, 4S, 5S, 2H, 3H, 4H, 5H"
    (offer,) = offers(starter("hearts", shown, "Ana: play 2C"))
    assert (offer.template, fitting(offer), len(offer.picks[0].choices)) == ("play {}", ["7C", "KC"], 52)
    reasons = {choice.text: choice.reason for choice in offer.picks[0].choices}
    assert reasons["9D"] == "Follow the suit that was led, if you can."


def test_no_tap_guesses_who_opens():
    assert {offer.picks[0].prompt for offer in offers(starter("hearts"))} == {"Who"}


def test_only_an_eight_goes_on_to_a_suit():
    by_taps = {
        len(offer.picks): offer
        for offer in offers(starter("crazy-eights", "top 9H"))
        if offer.label == "Play"
    }
    assert fitting(by_taps[2]) == ["8C", "8D", "8H", "8S"]
    assert by_taps[2].line("8C", fitting(by_taps[2], 1)[0]) == "play 8C for clubs"


def test_a_card_that_is_turned_up_is_asked_for_first():
    assert offers(starter("oh-hell"))[0].template == "trump {}"


@pytest.mark.parametrize("name", starter_names())
def test_the_first_taps_that_fit_make_a_legal_move(name):
    lines = random_game(starter(name), seed=2, most=9).lines
    offer = next(
        offer
        for offer in offers(starter(name, *lines))
        if offer.fits and all(fitting(offer, at) for at in range(len(offer.picks)))
    )
    assert (
        starter(
            name, *lines, offer.line(*(fitting(offer, at)[0] for at in range(len(offer.picks))))
        ).violations
        == []
    )


def test_a_card_that_goes_from_one_hidden_zone_to_another_can_be_tapped_face_down():
    text = rules(
        CARDS, "setup: deal 2 from deck to each hand\nmove give CARD from hand to deck:\nmove give up:"
    )
    button, cards = offers(played(text))
    assert (button.line(), cards.line(fitting(cards)[0])) == ("give up", "give ?")
