import pytest

from tests.recorder.files.cards.lists import counts, read, refusal, skipped

TWO_CARDS = {"Imp": 2, "Ogre": 3}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Qty\nImp,2\nOgre,3",
        "Name;Qty\r\nImp;2\r\nOgre;3\r\n",
        "Name\tQty\nImp\t2\nOgre\t3\n",
        "Name|Qty\rImp|2\rOgre|3\r",
        "| Name | Qty |\n|---|---|\n| Imp | 2 |\n| Ogre | 3 |\n",
        "sep=;\nName;Qty\nImp;2\nOgre;3\n",
        "\ufeffName,Qty\nImp,2\nOgre,3\n",
        "My game, second draft\n\nName;Qty\nImp;2\nOgre;3\n",
        "Title,My game,Author,Ana\nVersion,3\n\nName,Qty\nImp,2\nOgre,3\n",
        "Name,My game\nVersion,3\nName,Qty\nImp,2\nOgre,3\n",
        ",,,,,\n,,,Card Name,,Copies\n,,,Imp,,2\n,,,,,\n,,,Ogre,,3\n",
        "QUANTITY,title\n2.0,Imp\n3.00, Ogre \n",
        "card_name,# of copies\nImp,x2\nOgre,3x\n",
        "Card #,Title,Amount\n1,Imp,2\n2,Ogre,3\n",
        "Name,Qty,Text\nImp,2,a;b;c;d;e\nOgre,3,f;g;h;i;j\n",
        "Name,Qty,Text\nImp,2\nOgre,3,Big\n",
        "Name,Cost\nImp,1\nImp,1\n\nName,Cost,Qty\nOgre,4,3\n",
        "Name,Qty,Cost\nImp,2,1\n\nGiant,Qty,Cost\nOgre,3,4\n",
    ],
)
def test_a_list_reads_the_same_however_it_is_kept(text):
    assert counts(text) == TWO_CARDS


def test_unknown_columns_are_kept_as_text_with_their_line_breaks():
    (card,) = read('Name,Rules,Cost\nImp,"Flies.\r\nSays ""boo"".",2R\n').cards
    assert card.extra == {"Rules": 'Flies.\nSays "boo".', "Cost": "2R"}


def test_a_list_of_names_alone_keeps_their_commas():
    assert counts("Name\nFire, Ice\nImp\n") == {"Fire, Ice": 1, "Imp": 1}


def test_the_usual_synonyms_are_the_games_columns():
    (imp,) = read("Title,Kind,ATK,DEF,Health\nImp,Monster,2,1,3\n", "aether").cards
    (art,) = read("Card Name,Type,Price,Category,VP\nDusk,ART,3,Modern,2\n", "collectors").cards
    assert imp.printed == {"attack": 2, "defense": 1, "hp": 3}
    assert art.printed == {"cost": 3, "category": "Modern", "prestige": 2}


@pytest.mark.parametrize(
    "header", ["Name,Type,Effects,\n,,Damage,Heal", "Card,,Effects,\nName,Type,Damage,Heal"]
)
def test_a_header_may_take_two_rows(header):
    assert read(f"{header}\nBolt,spell,3,1\n", "aether").cards[0].printed == {"damage": 3, "heal": 1}


def test_every_row_that_is_no_card_is_listed_with_its_reason():
    text = "Draft 2\nName,Qty,Type\nSmall:\nImp,2,Elf\n,1,Idea\n--- Big ---\nOgre,3,Giant\nTotal cards,5\n"
    assert counts(text) == TWO_CARDS
    assert skipped(f"{text}Note: not final\n") == [
        (1, "above the header"),
        (3, "a section heading"),
        (5, "no name"),
        (6, "a section heading"),
        (8, "a row of totals"),
        (9, "a remark"),
    ]


@pytest.mark.parametrize("name", ["Goblins", "TNT", "Charges", "Charge deck"])
def test_a_name_alone_in_its_row_is_a_card_unless_it_is_marked_as_a_heading(name):
    listing = read(f"Name,Cost,Text\n{name},,\nKnight,2,Charge\n\nElves,,\nMage,3,Zap\n")
    assert [card.name for card in listing.cards] == [name, "Knight", "Elves", "Mage"]
    assert "end it with a colon" in listing.notes[0]


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Farmers,1,Core\nfarmers,2,Promo", ["Farmers (Core)", "farmers (Promo)"]),
        ("Farmers,1,Core\nFarmers,2,Core", ["Farmers (Cost 1)", "Farmers (Cost 2)"]),
        ("Farmers,,Core\nFarmers,2,Core", ["Farmers (1)", "Farmers (2)"]),
        ("Farmers,,A\nFarmers,,B\nFarmers (A),,", ["Farmers (Set A)", "Farmers (Set B)", "Farmers (A)"]),
    ],
)
def test_different_cards_of_one_name_are_told_apart(rows, names):
    listing = read(f"Name,Cost,Set\n{rows}\n")
    assert [card.name for card in listing.cards] == names
    assert '2 different cards are called "Farmers"' in listing.notes[0]


def test_rows_that_differ_only_in_their_count_are_one_card():
    assert counts("Name,Qty\nImp,1\nOgre,3\nImp,2\n") == {"Imp": 3, "Ogre": 3}


@pytest.mark.parametrize(
    "text",
    [
        "3 x Plum Tree\n2x Scarecrow\n1 Late Frost\n",
        "Plum Tree x3\r\nScarecrow ×2\r\nLate Frost",
        "Orchard, draft 2\n\nTrees:\n- 3 Plum Tree  # too many?\n- 2 Scarecrow\n- 1 Late Frost\nTotal: 6\n",
        "Name\n3x Plum Tree\n2x Scarecrow\nLate Frost\n",
        "3 Plum Tree, 2 Scarecrow\nSIDEBOARD:\n1 Late Frost\n",
        "Plum Tree\nPlum Tree\nPlum Tree\nScarecrow\nScarecrow\nLate Frost\n",
    ],
)
def test_plain_lines_are_a_list(text):
    assert counts(text) == {"Plum Tree": 3, "Scarecrow": 2, "Late Frost": 1}


def test_a_number_that_opens_a_name_stays_in_it():
    assert counts("7 Wonders\nImp\nOgre\n") == {"7 Wonders": 1, "Imp": 1, "Ogre": 1}
    assert counts("2 of Hearts\n2x 3 of Hearts\n4 Fire, Ice") == {
        "2 of Hearts": 1,
        "3 of Hearts": 2,
        "Fire, Ice": 4,
    }


@pytest.mark.parametrize(
    "rows",
    [
        "Imp,2,A\nOgre,3,B\n\nKeywords\nFlying,Can't be blocked\nSlow",
        "Imp,2,A\nOgre,3,B\n\nKeyword,Meaning\nFlying,Can't be blocked",
        "Imp,2,A\nLegend:\nA,Small\nB,Big\nOgre,3,B",
        "Imp,2,A\nOgre,3,B\n\nNotes\nThe ogre is too strong",
        "Imp,2,A\nOgre,3,B\nSum,5",
        "Imp,2,A\nOgre,3,B\nTotal,4\nAverage,2.5",
        "Total,5\nImp,2,A\nOgre,3,B",
        "Imp,1,A\nImp,1,A\nTotal,2\nOgre,3,B\nTotal,3\nTotal,5",
    ],
)
def test_glossaries_and_sums_are_known_by_their_neighbours(rows):
    assert counts(f"Name,Qty,Kind\n{rows}\n") == TWO_CARDS


@pytest.mark.parametrize("name", ["Sum", "Total", "Name", "Key", "Notes"])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_card_may_be_called_like_a_heading_or_a_total(name, place):
    rows = ["Imp,2,1", "Ogre,3,4"]
    rows.insert(place, f"{name},1,2")
    assert counts("\n".join(["Name,Qty,Cost", *rows])) == {**TWO_CARDS, name: 1}


def test_a_card_called_name_opens_no_table_even_among_words():
    cards = read("Name,Kind,Rules\nImp,Monster,Flies\nName,Spell,Say it\nOgre,Monster,Slow\n").cards
    assert [(card.name, card.extra["Kind"]) for card in cards] == [
        ("Imp", "Monster"),
        ("Name", "Spell"),
        ("Ogre", "Monster"),
    ]


def test_a_row_that_may_be_a_card_is_kept_and_pointed_out():
    listing = read("Name,Qty,Cost\nTotal Eclipse,2,1\nCopper\n")
    assert [card.name for card in listing.cards] == ["Total Eclipse", "Copper"]
    assert 'row 2: "Total Eclipse"' in listing.notes[0]
    assert 'row 3: "Copper"' in listing.notes[1]


def test_a_blank_count_is_one_copy_and_a_zero_is_none():
    text = "Name,Qty\nImp,\nOgre,0\nCoin,unlimited\n"
    assert counts(text) == {"Imp": 1, "Ogre": 0, "Coin": None}
    assert read(text).notes == ['A blank count is one copy: "Imp".']


def test_values_of_where_add_up_within_a_column_and_narrow_across_columns():
    text = "Name,Set,Ready\nImp,Core,y\nOgre,Promo,y\nElf,Core,n\nOrc,Later,y\n"
    assert list(counts(text, where=(("set", "core"), ("Set", "Promo"), ("Ready", "y")))) == ["Imp", "Ogre"]
    assert 'The rows have "Core", "Promo" and "Later"' in refusal(text, where=(("Set", "Base"),))


def test_a_column_is_chosen_by_heading_or_by_letter():
    text = "Unit,Box\nImp,2\nOgre,3\n"
    assert counts(text, name="unit", count="Box") == counts(text, name="A", count="B") == TWO_CARDS


def test_a_card_called_legend_opens_no_glossary_of_the_cards_below_it():
    text = "Name,Count,Text\nKnight,2,Charge\n\nLegend,,\nSquire,,Weak\nPage,,Tiny\n"
    assert list(counts(text)) == ["Knight", "Legend", "Squire", "Page"]
