import json
from hashlib import sha256

import pytest

from recorder.files.examples import examples_folder
from replayer.formats.jsonl import read_log
from replayer.text.errors import Unreadable

TEXT = (examples_folder() / "game3.jsonl").read_text(encoding="utf-8")
LINES = TEXT.splitlines()
SOLO = {"game": "freeform", "players": ["Ana"], "options": {"design": "Solo", "target": 5}}
BY_HAND = json.dumps({"type": "header", "data": SOLO})


def read(lines):
    return read_log("\n".join(lines))


def problems(lines):
    with pytest.raises(Unreadable) as refused:
        read(lines)
    return {problem.line: problem.message for problem in refused.value.problems}


def changed(place, **fields):
    return [*LINES[:place], json.dumps({**json.loads(LINES[place]), **fields}), *LINES[place + 1 :]]


def test_a_hash_is_that_of_the_sorted_compact_event_without_it():
    for line in LINES:
        event = json.loads(line)
        stated = event.pop("hash")
        written = json.dumps(event, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        assert sha256(written.encode()).hexdigest() == stated


def test_a_log_that_another_tool_respaced_and_reordered_is_whole():
    respaced = [json.dumps(json.loads(line), sort_keys=True) + "\r" for line in LINES]
    assert read(["", *respaced, ""]).events == read(LINES).events


@pytest.mark.parametrize(
    ("lines", "event"),
    [
        (changed(9, text="buy something else"), 10),
        ([*LINES[:9], *LINES[10:]], 11),
        ([*LINES[:9], LINES[10], LINES[9], *LINES[11:]], 11),
    ],
    ids=["edited", "dropped", "reordered"],
)
def test_a_broken_chain_replays_with_a_violation(lines, event):
    record = read(lines)
    assert (record.broken.severity, record.broken.event) == ("violation", event)
    assert record.match.scores == {"Ana": 20, "Ben": 6}


def test_a_torn_last_line_says_how_far_the_log_is_whole():
    assert "whole up to event 20" in problems([*LINES[:20], LINES[20][:50]])[21]


def test_a_hand_written_log_needs_only_text():
    record = read([BY_HAND, '{"text": "points +2; points +3"}'])
    assert (record.sealed, record.match.winner, record.lines) == (False, "Ana", {1: 1, 2: 2, 3: 2})


@pytest.mark.parametrize("fields", [{"v": 2}, {"type": "teleport"}])
def test_an_unknown_version_or_type_advises_an_upgrade(fields):
    assert "upgrade" in problems(changed(3, **fields))[4].lower()


@pytest.mark.parametrize(
    "line",
    [
        "[1]",
        '{"text": 5}',
        '{"text": "\\ud800"}',
        '{"type": "score", "data": {"totals": [{"player": "Ana", "points": 1.5}]}}',
        '{"type": "score", "data": {"totals": NaN}}',
        '{"text": "end", "at": "yesterday"}',
        '{"text": "end", "n": true}',
        "{}",
    ],
)
def test_a_malformed_event_is_refused_on_its_line(line):
    assert problems([BY_HAND, line, '{"text": "end"}']).keys() == {2}


def test_a_log_starts_with_its_header():
    assert "starts with its header" in problems(LINES[1:])[1]


def test_each_line_is_refused_for_its_own_fault():
    header = '{"data": {"game": "collectors", "players": ["Ana", "Ben"]}}'
    lines = (
        header,
        '{"text": "end"}',
        '{"text": 7}',
        '{"txt": "end"}',
        '{"text": "end", "n": true}',
        '{"text": []}',
    )
    with pytest.raises(Unreadable) as refused:
        read_log("\n".join(lines))
    causes = {problem.line: problem.message for problem in refused.value.problems}
    expected = {
        3: "`text`: Must be text",
        4: "`txt`: Unknown",
        5: "`n`: Not a valid",
        6: "only `data` is nested",
    }
    assert causes.keys() == expected.keys()
    assert all(expected[line] in cause for line, cause in causes.items())
