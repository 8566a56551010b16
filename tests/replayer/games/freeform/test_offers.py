from tests.replayer.games.freeform.guilds import LISTED, counter, guilds, zones


def offers(played):
    return {offer.label: offer for offer in played.match.game.offers(played.match.state)}


def test_any_players_counter_goes_up_or_down_in_one_tap():
    offer = offers(guilds())["Cy gold -1"]
    played = guilds(offer.line())
    assert (offer.picks, counter(played, "gold")["Cy"], played.match.state.turn.seat) == ((), "2", 0)


def test_a_verb_is_offered_as_it_was_last_used():
    lines = ("raid", "recruit Mule to board", "end")
    offered = offers(guilds(*lines, **LISTED))
    recruit = offered["recruit … to board"]
    fawn = next(choice for choice in recruit.picks[0].choices if choice.label == "Fawn")
    assert offered["raid"].line() == "raid"
    assert zones(guilds(*lines, recruit.line(fawn.text), **LISTED))["Ben", "board"] == ["Fawn"]


def test_listed_cards_can_be_tapped_before_any_verb_was_typed():
    def verbs(*lines):
        return [
            label
            for label, offer in offers(guilds(*lines, **LISTED)).items()
            if offer.picks and not offer.group
        ]

    line = offers(guilds(**LISTED))["play … to board"].line("Mule")
    assert zones(guilds(line, **LISTED))["Ana", "board"] == ["Mule"]
    assert verbs() == verbs(line) == ["play … to board", "discard … to discards"]
    assert verbs("recruit Mule to board") == [*verbs(), "recruit … to board"]
