from tests.replayer.games.aether.duels import duel, facing


def zones(played):
    return {zone.key: zone for zone in played.match.game.view(played.match.state).zones}


def test_each_card_lies_in_its_owners_zone_and_the_counts_are_shown():
    shown = zones(duel("cast Spring, Spark on Ben; play Air Crystal; summon Imp", starting_hand=5, decks=50))
    lying = {key: [face.name for face in zone.faces] for key, zone in shown.items() if zone.faces}
    assert lying.keys() == {"monsters-0", "spells-0", "crystals-0", "graveyard-0"}
    assert {shown[key].seat for key in lying} == {0}
    assert [shown[key].backs for key in ("hand-0", "deck-0", "graveyard-0", "hand-1")] == [2, 44, 0, 5]


def test_a_monster_shows_its_numbers_as_they_are_now_and_whether_it_has_attacked():
    shown = zones(duel(facing("Drake x2", "Drake"), "effect damage 2 on Ana's Drake#1; attack Drake#1"))
    first, second, bens = (*shown["monsters-0"].faces, *shown["monsters-1"].faces)
    assert [value for _, value in first.numbers] == ["3", "0", "3"]
    assert ["attacked" in face.marks for face in (first, second, bens)] == [True, False, False]
