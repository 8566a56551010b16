import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recorder.files.safe_csv import safe_cell, typed_cell, write_csv


@pytest.mark.parametrize("text", ["=1+1", "+2 gold", "-1+1", "@SUM(A1)", "\t=1", " =1", "＝1", "'=1"])
def test_text_that_a_spreadsheet_would_run_gets_an_apostrophe(text):
    assert safe_cell(text) == f"'{text}"


def test_numbers_and_plain_text_stay_as_they_are():
    values = [-2, "-6.5", "Mona Lisa", "'Tis", None]
    assert [safe_cell(value) for value in values] == ["-2", "-6.5", "Mona Lisa", "'Tis", ""]


def test_every_cell_of_a_csv_is_made_safe():
    assert write_csv([("name", "n"), ("=A1, B1", -1)]) == '\ufeffname,n\r\n"\'=A1, B1",-1\r\n'


@settings(derandomize=True, database=None)
@given(st.text("'=+-@ \t1.a", max_size=6))
def test_the_apostrophe_comes_off_again_exactly(text):
    assert typed_cell(safe_cell(text)) == text
