from types import SimpleNamespace

import pytest

from recorder.files.cards.card_files import read_card_list, write_cards
from replayer.engine.catalog import Catalog
from replayer.engine.columns import Column, check_card, why_held_up, with_columns
from replayer.entry.new_header import CardSource
from replayer.games import find_game
from replayer.text.errors import Unreadable
from schemas.header import Card
from tests.recorder.files.cards.lists import read

AETHER = find_game("aether")


def with_columns_of(columns, text):
    return read_card_list(text.encode(), CardSource("list"), SimpleNamespace(columns=columns))


@pytest.mark.parametrize("cell", ["X", "two", "2-3", "1.5", "1.000", "$3", "#REF!", "NaN", "", "-", "n/a"])
def test_a_cell_that_is_no_number_holds_up_only_its_card(cell):
    listing = read(f"Name,Type,ATK,DEF,HP\nHydra,monster,{cell},1,6\nImp,monster,2,1,2\n", "aether")
    hydra, imp = listing.cards
    assert (hydra.printed, hydra.unsettled) == ({"defense": 1, "hp": 6}, {"attack": cell})
    assert listing.notes[0].startswith("list, row 2, column C (ATK): ")
    assert "`card Hydra attack=...`" in why_held_up(hydra)
    assert why_held_up(hydra, "hp") == why_held_up(imp) == ""
    assert why_held_up(with_columns(hydra, {"attack": 3}, {})) == ""
    assert read(write_cards(listing.cards, AETHER), "aether").cards == listing.cards


def test_a_card_of_an_unknown_type_is_kept_with_none():
    (pit,) = read("Name,Type\nPit,Trap\n", "aether").cards
    check_card(pit, AETHER.columns)
    assert pit.type == ""
    assert 'Pit has "Trap" as its type' in why_held_up(pit)


def test_a_count_that_is_no_number_sets_no_limit_and_holds_up_nothing():
    (imp,) = read("Name,Qty\nImp,lots\n").cards
    assert (imp.copies, why_held_up(imp)) == (None, "")


def test_a_game_may_have_any_columns():
    columns = (
        Column("mana_cost", "number", "", needed_by=("",)),
        Column("Größe", "word", ""),
        Column("flying", "flag", ""),
        Column("type", "word", ""),
    )
    imp, ogre = with_columns_of(columns, "Name,Mana cost,GRÖSSE,Flying?,Type\nImp,2,S,x,Demon\nOgre\n").cards
    assert (imp.type, imp.printed) == ("Demon", {"mana_cost": 2, "Größe": "S", "flying": True})
    assert ogre.unsettled == {"mana_cost": ""}


def test_a_cell_of_effects_that_is_only_text_is_pointed_out():
    effect = Column("effect", "text", "", only_text=lambda cell, cards: "" if cards.whole(cell) else "Why.")
    assert with_columns_of((effect,), "Name,Effect\nImp,Ogre\nOgre,Roars\n").notes == [
        'The effect of "Ogre" is only text, and is shown but not applied. Why.'
    ]


def test_a_former_name_still_finds_its_card_unless_another_has_it_now():
    cards = read("Name,Was\nGremlin,Imp; Ogre\nOgre,\n").cards
    catalog = Catalog.of(cards)
    assert [catalog.or_blank(name).name for name in ("Imp", "Ogre")] == ["Gremlin", "Ogre"]
    assert read(write_cards(cards, find_game("freeform"))).cards == cards


def test_a_card_that_is_renamed_keeps_its_former_names():
    catalog = Catalog.of([Card("Imp"), Card("Ogre")]).renamed("Imp", "Gremlin").renamed("Gremlin", "Sprite")
    assert catalog.find("imp") == Card("Sprite", was=("Gremlin", "Imp"))
    with pytest.raises(Unreadable, match="Another card"):
        catalog.renamed("Sprite", "ogre")


def test_a_game_may_give_its_cards_other_spellings():
    catalog = Catalog.of([Card("10C", spellings=("TC", "ten of clubs")), Card("red 1"), Card("Maki 2")])
    assert catalog.read_list("tc, Ten of Clubs x2, RED 1") == ("10C", "10C", "10C", "red 1")
    assert catalog.candidates("2") == []
