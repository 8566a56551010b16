"""Hand-written logs, as editors and other tools save them."""

import json

import pytest

from replayer.formats.jsonl import read_log
from replayer.text.errors import Unreadable

HEADER = {"type": "header", "data": {"game": "collectors", "players": ["Ana", "Zoë"]}}
EVENTS = [HEADER, {"text": "end"}, {"text": "Zoë: end"}]
LOG = "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in EVENTS)


def refusal(text):
    with pytest.raises(Unreadable) as caught:
        read_log(text)
    return str(caught.value)


@pytest.mark.parametrize("ending", ["\r\n", "\r", "\r\r\n"])
def test_any_line_ending_gives_the_same_lines(ending):
    assert read_log(LOG.replace("\n", ending)).lines == {1: 1, 2: 2, 3: 3}


def test_an_accent_that_is_saved_apart_from_its_letter_names_the_same_player():
    assert read_log(LOG.replace("ë", "e\u0308")).match.header.players == ("Ana", "Zoë")


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_list_gets_one_message_that_says_how_to_mend_it(indent):
    (message,) = refusal(json.dumps(EVENTS, indent=indent)).splitlines()
    assert "jq -c" in message


def test_a_stray_comma_is_not_taken_for_a_torn_line():
    assert "torn" not in refusal(LOG + '{"text": "end",}\n')
    assert "torn" in refusal(LOG + '{"text": "en')


def test_a_version_in_quotes_is_no_reason_to_upgrade():
    assert "without quotes" in refusal(LOG + '{"v": "1", "text": "end"}\n')
