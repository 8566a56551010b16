from tests.replayer.games.collectors.positions import collectors, holding, zone


def test_art_may_be_discarded_where_the_table_plays_that_rule():
    played = holding("Poppies", "discard Poppies", art_discard="on")
    assert (played.findings, zone(played, "discard-0")) == ([], ({"Poppies": 1}, 0))


def test_a_forbidden_discard_is_made_and_names_the_option():
    played = holding("Poppies", "discard Poppies")
    assert [(f.code, f.option) for f in played.findings] == [("forbidden-discard", "art_discard=on")]
    assert zone(played, "discard-0") == ({"Poppies": 1}, 0)


def test_only_art_is_discarded():
    assert collectors("discard Funding", art_discard="on").violations == ["forbidden-discard"]


def test_discarded_art_comes_from_the_hand():
    assert collectors("discard Poppies", art_discard="on").violations == ["not-in-hand"]


def test_the_table_can_bring_the_rule_in_during_the_game():
    played = holding("Poppies, Cradle", "discard Poppies", "set art_discard=on", "discard Cradle")
    assert played.violations == ["forbidden-discard"]


def test_a_named_discard_opens_that_players_turn():
    assert collectors("Ben: discard Poppies").match.turns == 2
