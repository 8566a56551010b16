from replayer.kit.places import OUT, Place, ZoneType, every_place
from replayer.kit.zones import Contents, Zones

ROW, HAND = ZoneType("row", "table"), ZoneType("hand", sight="counted")
TRICKS = ZoneType("tricks", "team")


def test_a_zone_belongs_to_the_table_a_player_or_a_team():
    places = [place.key for _, place in every_place((HAND, TRICKS, ROW), 3, teams=[(0, 2), (1,)])]
    assert places == ["row", "hand-0", "tricks-0", "hand-1", "tricks-1", "hand-2"]
    assert TRICKS.of(2, [(0, 2), (1,)]) == Place("tricks", 0)


def test_a_named_card_is_a_seen_copy_or_else_one_of_the_unseen():
    hand = Contents.of(["Imp"], unseen=1)
    assert hand.could_give(["Imp", "Drake"])
    assert not hand.could_give(["Drake", "Drake"])
    assert not hand.could_give(["Imp"], unseen=2)
    assert hand.minus("Imp") == Contents.of(unseen=1)
    assert hand.minus("Drake") == Contents.of(["Imp"])


def test_an_unseen_card_that_leaves_may_have_been_any():
    hand = Contents.of(["Imp", "Imp", "Drake"], unseen=1).minus_unseen(1)
    assert hand == Contents.of(["Imp"], unseen=2)


def test_cards_lie_in_their_order_of_arrival_and_change_in_place():
    row = Contents.of(["A", "B"]).plus("C").swapped("A", "Z")
    assert list(row.cards()) == ["Z", "B", "C"]


def test_out_of_the_game_holds_nothing():
    zones = Zones().moved(["Token"], OUT, ROW.of(0)).moved(["Token"], ROW.of(0), OUT)
    assert (zones[OUT].size, zones[ROW.of(0)].size) == (0, 0)


def test_a_shuffle_turns_cards_face_down():
    zones = Zones().plus(ROW.of(0), ["A", "B"], unseen=1).emptied_into(ROW.of(0), HAND.of(0), shuffled=True)
    assert (zones[ROW.of(0)], zones[HAND.of(0)]) == (Contents.of(), Contents.of(unseen=3))


def test_after_a_gap_any_zone_may_hold_anything_and_open_ones_show_what_was_last_seen():
    zones = Zones().plus(ROW.of(0), ["A"]).plus(HAND.of(0), ["B"]).forgotten((ROW, HAND))
    places = (ROW.of(0), HAND.of(0), HAND.of(1))
    assert [list(zones[place].cards()) for place in places] == [["A"], [], []]
    assert all(zones[place].could_give(["C"] * 9) for place in places)
