import pytest

from tests.recorder.files.cards.lists import counts, read, refusal


def test_every_bad_cell_is_reported_at_once_with_its_place():
    first, second = refusal("Name,Qty\nImp,-1\nOgre,2\nElf,1e99\n").splitlines()
    assert first.startswith('list, row 2, column B (Qty): "-1"')
    assert second.startswith("list, row 4, column B (Qty)")


def test_a_missing_column_is_one_message_for_all_cards():
    message = refusal("Name,Type,Might,DEF,HP\nImp,monster,1,1,1\nOgre,monster,2,2,2\n", "aether")
    assert message.count("No column holds the attack") == 1
    assert "--column attack=HEADING" in message


@pytest.mark.parametrize(("heading", "key"), [("Damage Dealt", "damage"), ("Rechargable", "rechargeable")])
def test_a_heading_that_is_nearly_the_games_must_be_settled(heading, key):
    text = f"Name,Type,{heading}\nBolt,spell,1\n"
    assert f"--column {key}=none" in refusal(text, "aether")
    assert read(text, "aether", **{key: heading}).cards[0].printed == {key: 1}
    assert read(text, "aether", **{key: "none"}).cards[0].extra == {heading: "1"}


def test_such_a_heading_above_words_is_just_text():
    assert read("Name,Type,Damage Type\nBolt,spell,fire\n", "aether").cards[0].extra == {
        "Damage Type": "fire"
    }


def test_a_number_column_that_repeats_may_be_the_count_but_serial_numbers_are_not():
    assert "--column count=No." in read("Name,No.\nImp,2\nOgre,2\n").notes[0]
    assert read("Name,No.\nImp,1\nOgre,2\n").notes == []


def test_a_doubtful_count_is_refused_only_by_a_game_that_counts_its_cards():
    assert "--column count=none" in refusal("Name,Type,Value,Box Count\nCoin,funding,1,9\n", "collectors")
    assert "--column count=none" in read("Name,Type,Box Count\nBolt,spell,9\n", "aether").notes[0]


def test_a_comma_that_shifts_a_number_out_of_its_column_is_refused():
    assert 'row 2, column E: "3"' in refusal("Name,Type,Text,Damage\nBolt,spell,Zap,,3\n", "aether")


def test_two_columns_for_one_key_are_not_chosen_between():
    assert "column B (Qty) or column C (Copies)" in refusal("Name,Qty,Copies\nImp,1,2\n")
    assert "side by side" in refusal("Name,Qty,,Name,Qty\nImp,1,,Ogre,2\n")


def test_an_unknown_name_column_is_suggested_and_not_assumed():
    assert "--column name=Unit" in refusal("Id,Unit,Cost\n1,Imp,1\n2,Ogre,1\n")


def test_the_first_card_of_a_list_without_a_header_is_never_taken_for_one():
    assert "--column" not in refusal("Imp,2\nOgre,3\n")
    assert "add a header" in refusal("Imp,2\nOgre,3\n", name="A")


def test_numbers_under_card_are_names_only_if_the_designer_says_so():
    text = "Card,Monster\n1,Imp\n2,Ogre\n"
    assert "only numbers" in refusal(text)
    assert list(counts(text, name="Card")) == ["1", "2"]


def test_a_list_with_a_card_in_each_column_is_refused():
    assert "Transpose" in refusal("Name,Imp,Ogre\nCost,1,4\nQty,2,3\n")


def test_an_open_quote_does_not_swallow_the_cards_below():
    assert "row 2: A cell opens with a quote" in refusal('Name,Text\nImp,"Boo\nOgre,Big\n')


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_text_that_is_not_utf8_is_refused_with_advice(encoding):
    assert "CSV UTF-8" in refusal("Name\nCafé\n".encode(encoding))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Name,Qty\n", "No card"),
        (b"Name,Qty\n,2\n", "in column A (Name)"),
        (b"\xd0\xcf\x11\xe0 and more", "old .xls"),
        (b"PK\x03\x04 and more", "damaged"),
    ],
)
def test_a_file_with_no_list_in_it_says_what_it_is(content, cause):
    assert cause in refusal(content)


@pytest.mark.slow
def test_two_thousand_cards_are_the_most():
    text = "Name\n" + "".join(f"Card {n}\n" for n in range(2_000))
    assert len(counts(text)) == 2_000
    assert "limit of 2,000" in refusal(f"{text}One more\n")
