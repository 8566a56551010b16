from tests.replayer.games.aether.duels import duel


def test_a_card_enters_charged_and_acts_only_when_used():
    assert duel("cast Storm Rod").scores["Ben"] == 25
    assert duel("cast Storm Rod; summon Imp; use Storm Rod on Ben").scores["Ben"] == 24


def test_a_card_holds_one_charge_however_long_it_waits():
    played = duel("cast Storm Rod; end; end; end; end", "use rod on Ben; use rod on Ben")
    assert (played.violations, played.scores["Ben"]) == (["not-charged"], 23)


def test_a_name_alone_means_a_copy_that_is_charged():
    assert duel("cast Storm Rod x2; use rod on Ben; use rod on Ben").violations == []


def test_a_use_in_the_other_turn_ends_no_turn_and_no_phase():
    played = duel("cast Storm Rod; end", "play Air Crystal; Ana: use rod on Ben; cast Spark on Ana")
    assert (played.violations, played.match.frames[-1].player) == ([], "Ben")


def test_with_no_name_the_user_is_whoever_has_the_card():
    played = duel("cast Storm Rod; end", "use rod on Ben")
    assert (played.violations, played.match.frames[-1].player) == ([], "Ana")


def test_a_card_not_in_play_is_used_all_the_same():
    played = duel("Ana: use Storm Rod on Ben")
    assert (played.violations, played.scores["Ben"]) == (["not-in-play"], 24)


def test_only_a_rechargeable_card_can_be_used():
    assert duel("cast Spring; use Spring").violations == ["not-rechargeable"]


def test_where_both_or_neither_have_the_card_the_user_is_whose_turn_it_is():
    for before in ("cast Storm Rod; end; cast Storm Rod", "end"):
        assert duel(before, "use rod on Ana").match.frames[-1].player == "Ben"


def test_a_named_player_cannot_use_the_others_card():
    assert duel("cast Storm Rod; end", "Ben: use rod on Ana").violations == ["not-in-play"]
