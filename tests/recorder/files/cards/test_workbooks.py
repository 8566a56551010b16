import re
import zipfile
from datetime import date
from io import BytesIO

import pytest

from tests.recorder.files.cards.lists import (
    FIRST_SHEET,
    counts,
    edited,
    read,
    refusal,
    with_shared_texts,
    workbook,
)

IMPS = [["Name", "Qty"], ["Imp", 2]]
OGRES = [["Title", "Copies"], ["Ogre", 3.0]]
RULES = [["Rules"], ["Draw five cards."]]


def with_formula(cell):
    """A workbook whose B2 is this XML."""
    content = workbook(Cards=IMPS)
    with zipfile.ZipFile(BytesIO(content)) as archive:
        old = re.search(rb'<c r="B2".*?</c>', archive.read(FIRST_SHEET))[0]
    return edited(content, old, cell)


def test_the_header_may_start_at_d2():
    assert counts(workbook(Cards=[[], *([None] * 3 + row for row in IMPS)])) == {"Imp": 2}


def test_the_only_sheet_that_is_a_list_is_read_and_the_others_are_named():
    listing = read(workbook(Rules=RULES, Cards=IMPS, Old=OGRES, hide=["Old"]))
    assert [card.name for card in listing.cards] == ["Imp"]
    assert listing.notes == ['Sheets not read: "Rules" and "Old" (hidden).']


def test_several_lists_are_refused_until_one_or_more_is_named():
    content = workbook(Small=IMPS, Big=OGRES)
    assert '"Small" and "Big". Choose, as in `sheet: Small`' in refusal(content)
    assert counts(content, sheet="big") == {"Ogre": 3}
    assert counts(content, sheet="Small, Big") == {"Imp": 2, "Ogre": 3}
    assert "Did you mean Small?" in refusal(content, sheet="Smal")


def test_a_number_that_the_spreadsheet_made_a_date_is_noted_with_its_sheet_row_and_column():
    (note,) = read(workbook(Cards=[["Name", "Qty"], ["Imp", date(2026, 1, 2)]])).notes
    assert note.startswith('list, sheet "Cards", row 2, column B (Qty): "2026-01-02" is not a number.')


def test_a_strict_workbook_is_refused_with_the_file_type_to_choose():
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = edited(
        workbook(Cards=IMPS), usual, b"http://purl.oclc.org/ooxml/spreadsheetml/main", "xl/workbook.xml"
    )
    assert "Strict Open XML" in refusal(strict)
    assert "Excel Workbook (.xlsx)" in refusal(strict)


def test_a_formula_is_read_as_its_value():
    assert counts(with_formula(b'<c r="B2"><f>2+2</f><v>4</v></c>')) == {"Imp": 4}


def test_a_formula_that_gives_empty_text_is_a_blank_cell():
    assert counts(with_formula(b'<c r="B2" t="str"><f>""</f><v></v></c>')) == {"Imp": 1}


@pytest.mark.parametrize(
    "cell", [b"<f>2+2</f>", b"<f>2+2</f><v/>", b"<f>2+2</f><v>0</v>", b'<f t="shared" si="0"/><v></v>']
)
def test_a_formula_that_was_never_calculated_is_not_a_zero(cell):
    assert "saved without its value" in refusal(with_formula(b'<c r="B2">%b</c>' % cell))


def test_a_formula_that_was_calculated_to_zero_is_one():
    content = with_formula(b'<c r="B2"><f>2-2</f><v>0</v></c>')
    assert counts(edited(content, b'fullCalcOnLoad="1"', b"", "xl/workbook.xml")) == {"Imp": 0}


def test_a_cell_that_is_merged_downwards_holds_for_each_of_its_rows():
    rows = [["Type", "Name", "Damage"], ["spell", "Bolt", 2], [None, "Spark"], [None, "Mist"]]
    cards = read(workbook(Cards=rows, merge=["A2:A4", "C2:C3"]), "aether").cards
    assert [(card.type, card.number("damage")) for card in cards] == [
        ("spell", 2),
        ("spell", 2),
        ("spell", 0),
    ]


def test_a_name_that_is_merged_downwards_is_one_card():
    rows = [["Name", "Text"], ["Imp", "Flies."], [None, "Bites."]]
    assert counts(workbook(Cards=rows, merge=["A2:A3"])) == {"Imp": 1}


def test_a_wrong_stated_size_cuts_no_card_off():
    assert counts(edited(workbook(Cards=IMPS), b'ref="A1:B2"', b'ref="A1:A1"')) == {"Imp": 2}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "limit"),
    [
        (lambda: b" " * 21 * 2**20, "20 MB"),
        (lambda: b"<row>%b</row>" % (b"<c/>" * 300_000), "100,000 cells"),
        (
            lambda: b"".join(b'<row><c r="XFD%d"><v>1</v></c></row>' % n for n in range(3, 200)),
            "empty ones included",
        ),
    ],
)
def test_a_small_workbook_that_would_expand_past_a_limit_is_refused(rows, limit):
    assert limit in refusal(edited(workbook(Cards=IMPS), b"</sheetData>", rows() + b"</sheetData>"))


@pytest.mark.slow
@pytest.mark.parametrize("rows", [3_000, 60_000])
def test_a_huge_sheet_of_something_else_is_passed_over(rows):
    content = workbook(Results=[["Game", "Score"]], Cards=IMPS)
    results = b"<row>%b</row>" % (b"<c><v>1</v></c>" * 50) * rows
    content = edited(content, b"</sheetData>", results + b"</sheetData>")
    assert counts(content) == {"Imp": 2}


@pytest.mark.slow
def test_the_many_texts_of_another_sheet_do_not_count_against_the_list():
    remarks = b"".join(b"<si><t>Game %d went well</t></si>" % n for n in range(100_000))
    assert counts(with_shared_texts(workbook(Cards=IMPS), remarks), sheet="Cards") == {"Imp": 2}


def test_too_many_texts_in_all_are_refused():
    content = with_shared_texts(workbook(Cards=IMPS), b"<si><t>a</t></si>" * 250_000)
    assert "250,000 different texts" in refusal(content)


def test_a_text_in_several_fonts_is_whole_and_without_its_reading_aid():
    runs = b'<r><rPr><b/></rPr><t>Fire </t></r><r><t>Imp</t></r><rPh sb="0" eb="1"><t>faia</t></rPh>'
    content = edited(workbook(Cards=IMPS), b"<t>Imp</t>", runs)
    assert counts(with_shared_texts(content)) == counts(content) == {"Fire Imp": 2}


@pytest.mark.slow
def test_cells_that_are_only_coloured_do_not_count_as_size():
    cells = b"".join(b'<c r="%c#" s="0"/>' % letter for letter in b"ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    blanks = b"".join(
        b'<row r="#">%b</row>'.replace(b"%b", cells).replace(b"#", b"%d" % n) for n in range(3, 12_000)
    )
    assert counts(edited(workbook(Cards=IMPS), b"</sheetData>", blanks + b"</sheetData>")) == {"Imp": 2}


def test_a_workbook_that_defines_entities_is_refused():
    content = edited(workbook(Cards=IMPS), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet')
    assert "damaged" in refusal(content)
