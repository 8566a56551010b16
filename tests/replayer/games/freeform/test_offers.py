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


def test_verbs_and_cards_keep_their_order_however_they_are_used():
    def order(*lines):
        offered = offers(guilds("raid", "recruit Mule to board", *lines, **LISTED))
        return list(offered), [
            it.label for it in offered["play … to board"].picks[0].choices if not it.table_only
        ]

    assert order() == order(
        "Ben: recruit Fawn to board; recruit Fawn; play Fawn", "Cy: discard Fawn to discards"
    )


def test_a_cards_name_alone_plays_it_and_is_no_verb():
    for played in (guilds("Call to Arms", **LISTED), guilds("play Gold Mine to board", "Gold Mine")):
        assert (played.match.frames[-1].facts[-1].verb, len(offers(played))) == (
            "play",
            len(offers(guilds(**LISTED))),
        )


def test_a_tap_on_the_table_means_that_very_copy():
    lines = ("play Mule to board", "Ben: play Mule to board", "Cy: rest")
    discard = offers(guilds(*lines, **LISTED))["discard … to discards"]
    bens = next(choice for choice in discard.picks[0].choices if choice.at == ("1-board", "Mule"))
    after = guilds(*lines, discard.line(bens.text), **LISTED)
    assert zones(after) == {("Ana", "board"): ["Mule"], ("Cy", "discards"): ["Mule"]}


def test_in_any_order_the_next_players_moves_come_first():
    match = guilds("Ben: play Mule", turns="any").match
    movers = dict.fromkeys(offer.player for offer in match.game.offers(match.state) if offer.player)
    assert list(movers) == ["Cy", "Ana", "Ben"]
