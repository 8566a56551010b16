import pytest

from tests.replayer.games.freeform.guilds import counter, guilds, refused, zones

LIST = """Name,Effect
Harvest,points +2; gold +1
Raid,gold -1 on TARGET
Fire,move TARGET to out
Mule,Carries things
"""
LISTED = {"cards": "cards.csv", "files": {"cards.csv": LIST}}


def test_a_typed_effect_changes_the_counters_of_several_and_starts_no_turn():
    played = guilds("Cy: effect gold -2 on Ben and me", "points +1")
    assert (counter(played, "gold"), played.scores["Ana"]) == ({"Ana": "3", "Ben": "1", "Cy": "1"}, 1)
    assert played.unchecked == ["effect"]


def test_a_passing_effect_is_undone_as_the_turn_ends():
    lines = ("effect points +2 until end of turn", "effect gold +1 on Cy until end of turn")
    assert guilds(*lines).scores["Ana"] == 2
    played = guilds(*lines, "Ben: rest")
    assert (played.scores["Ana"], counter(played, "gold")["Cy"]) == (0, "3")


@pytest.mark.parametrize(
    "line", ["effect gold +1", "effect gold -2 on Ben and me until end of turn", "play Raid on Ben to board"]
)
def test_an_effect_is_written_back_as_typed(line):
    assert guilds(line, effects="on", **LISTED).match.entries[-1].text == line


def test_a_lists_effects_apply_only_where_the_header_says_so():
    assert guilds("play Harvest; points +2", **LISTED).scores["Ana"] == 2
    played = guilds("play Harvest x2", "discard Harvest", "play Mule", effects="on", **LISTED)
    assert (played.scores["Ana"], counter(played, "gold")["Ana"], played.findings) == (4, "5", [])


def test_a_target_is_a_player_or_a_card():
    played = guilds(
        "play Mule to board", "Ben: play Raid on Ana and Cy; use Fire on Mule", effects="on", **LISTED
    )
    assert (counter(played, "gold"), zones(played)) == ({"Ana": "2", "Ben": "3", "Cy": "2"}, {})
    assert "No card is called" in refused("play Raid on Zed", effects="on", **LISTED)


def test_a_card_with_a_target_is_two_taps():
    match = guilds(effects="on", **LISTED).match
    (aimed,) = (offer for offer in match.game.offers(match.state) if " on " in offer.template)
    assert [choice.label for choice in aimed.picks[0].choices] == ["Raid", "Fire"]
    assert counter(guilds(aimed.line("Raid", "Ben"), effects="on", **LISTED), "gold")["Ben"] == "2"
