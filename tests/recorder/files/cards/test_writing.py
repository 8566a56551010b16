import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recorder.files.cards.card_files import write_cards
from recorder.files.header_files import sample_cards
from replayer.games import find_game
from replayer.text.errors import Unreadable
from schemas.header import Card
from tests.recorder.files.cards.lists import read, workbook

AWKWARD = st.sampled_from(
    [
        *("Name", "Qty", "Title", "Total", '"Total"', "Sum", "Cost", "Type", "Text", "Count (as text)", "#"),
        *("=1+1", "'=1", "-", "+2", "@a", "5.0", "007", "#N/A", "Note: a", "Act 1:", "unlimited", "Column C"),
    ]
)
CELLS = AWKWARD | st.text("aB1 ,;|\t\n\"'=-.é\xa0", max_size=6)


def read_back(cards, game):
    return read(write_cards(cards, find_game(game)), game).cards


@pytest.mark.parametrize("game", ["collectors", "aether"])
def test_a_sample_list_reads_back_the_same(game):
    cards = sample_cards(find_game(game))
    assert read_back(cards, game) == cards


@pytest.mark.slow
@settings(max_examples=300)
@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=2, max_size=4))
def test_whatever_was_read_reads_back_the_same(rows):
    text = io.StringIO()
    csv.writer(text).writerows([["Name", *rows[0][1:]], *rows[1:]])
    try:
        cards = read(text.getvalue()).cards
    except Unreadable:
        return
    assert read_back(cards, "freeform") == cards


def test_a_column_that_was_kept_as_text_stays_text():
    cards = read("Name,Qty\nImp,lots\n", count="none").cards
    assert read_back(cards, "freeform") == (Card("Imp", "", 1, {}, {"Qty": "lots"}),)


def test_a_workbooks_cells_read_back_the_same():
    cards = read(workbook(Cards=[["Name", "Note", "Share"], ["'Tis", "'+1", 0.1], [7, "a\nb", True]])).cards
    assert read_back(cards, "freeform") == cards


def test_text_that_looks_like_a_formula_is_written_as_text():
    cards = (Card("=A1", "", 1, {}, {"@Rule": "+1 gold"}),)
    assert write_cards(cards, find_game("freeform")) == "\ufeffname,count,'@Rule\r\n'=A1,1,'+1 gold\r\n"
    assert read_back(cards, "freeform") == cards
