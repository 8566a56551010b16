"""For each reader: input to start from, how to garble it, and what must hold of all that it accepts."""

import io
import json
import re
import zipfile
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import cache, partial
from hashlib import sha256
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

from recorder.files.cards.card_files import read_card_list, write_cards
from recorder.files.exporting import exported, log_of
from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import Loaded, read_file
from recorder.files.rules_trial import try_rules
from recorder.files.starters import starter_names
from recorder.terminal.card_table import draw_table
from recorder.terminal.narration import narrate
from replayer.analysis.history import history_of
from replayer.entry.enter import enter
from replayer.entry.new_header import CardSource
from replayer.formats.report import report
from replayer.record.header import decode_header, encode_header
from replayer.record.record import Record, header_event
from replayer.text.errors import Unreadable
from schemas.event import NO_PREVIOUS, canonical
from schemas.header import Header
from tests.players import starters
from tests.recorder.files.cards.lists import with_shared_texts, workbook
from tests.replayer.unruly import unruly_match
from tools import garbling
from tools.garbling import GAMES
from web.payloads.frames import frames_of

ROOT = Path(__file__).parents[1]
EXAMPLES = {game.name: [verb.example for verb in game.verbs] for game in GAMES}

Files = dict[str, str]
"""One input: the text of each file by its name."""


class Reader(NamedTuple):
    seeds: Callable[[], list[Files]]
    garble: Callable[[Files, Random], Files]
    read: Callable[[Files], object]
    """May raise Unreadable."""
    check: Callable[[object], None]


def opened(files: Files | dict[str, bytes], name: str = "m.txt") -> Record:
    contents = {k: v.encode(errors="replace") if isinstance(v, str) else v for k, v in files.items()}
    return read_file(name, contents[name], HeaderFiles.uploaded(contents), lambda _: None).record


def outcome(record: Record) -> tuple:
    match = record.match
    findings = [(finding.event, finding.severity, finding.code) for finding in match.findings]
    return match.scores, match.winner, match.state.standing.status, findings


def check_match(record: Record, typed: bool = True) -> None:
    """A match that was not typed may hold what no line says. Its export may be refused, but not wrong."""
    match, loaded = record.match, Loaded(record, lambda _: None)
    json.dumps([report(record, "m"), frames_of(record)])
    list(chain(narrate(record, "m", lambda _: ()), history_of(match), draw_table(match.state)))
    match.game.offers(match.state)
    with nullcontext() if typed else suppress(Unreadable):
        exported(loaded, "m.txt")  # This reads the sheet back.
    if not record.broken:
        exported(loaded, "m.csv")
        assert outcome(opened(exported(loaded, "m.jsonl"), "m.jsonl")) == outcome(record), "the log differs"


@cache
def sheets() -> list[Files]:
    """The examples, each starter, and for each other game a few matches that are full of corrections."""
    folder = ROOT / "fixtures" / "sheets"
    lists = {path.name: path.read_text("utf-8") for path in folder.glob("*.csv")}
    records = [opened({**lists, "m.txt": path.read_text("utf-8")}) for path in sorted(folder.glob("*.txt"))]
    for game in GAMES:
        for seed in range(4):
            lines, matches = unruly_match(game, seed)
            records.append(typed_into(Record(records[0].events[:1], matches[0]), lines))
    for name in sorted({*starter_names()} - EXAMPLES.keys()):
        played = starters.play(name, 0)
        records.append(opened({"m.txt": "\n".join([*played.header, *played.moves[:50]])}))
    return [as_sheet(record.as_of(min(n, record.match.head))) for record in records for n in (15, 50)]


def as_sheet(record: Record) -> Files:
    files = {name: text.decode() for name, text in exported(Loaded(record, lambda _: None), "m.txt").items()}
    return {**files, "m.txt": re.sub(r"(?m)^@[0-9]+ ", "", files["m.txt"])}


def typed_into(record: Record, lines: list[str]) -> Record:
    """As at the prompt, where a refused line is passed over."""
    match, events = record.match, [header_event(record.match.written)]
    for line in lines:
        with suppress(Unreadable):
            match, new = enter(match, line)
            events += new
    return Record(tuple(events), match, "m")


def sessions() -> list[Files]:
    parts = ((files, files["m.txt"].partition("\n\n")) for files in sheets())
    return [{**files, "m.txt": header, "typed": lines} for files, (header, _, lines) in parts]


def garble_session(files: Files, chance: Random) -> Files:
    if chance.random() < 0.3:
        return garbling.renamed(files, chance)
    lines, examples = files["typed"], EXAMPLES.get(files["m.txt"].partition("game: ")[2].split("\n")[0], [])
    for _ in range(60):
        lines = garbling.garbled_lines(lines, chance, examples)
    return {**files, "typed": "\n".join(lines.split("\n")[:100])}


def garble_sheet(files: Files, chance: Random) -> Files:
    roll, name = chance.random(), chance.choice(list(files))
    if roll < 0.25:
        return garbling.renamed(files, chance)
    header, gap, moves = files[name].partition("\n\n")
    if roll < 0.6:
        keys = [f"{garbling.odd(chance, header)}: {garbling.odd(chance, header)}", f"fix 1 {header}"]
        return {**files, name: garbling.garbled_lines(header, chance, keys) + gap + moves}
    mends = [f"{verb} {line}" for verb in ("fix 1", "set") for line in header.split("\n")]
    return {**files, name: garbling.garbled_lines(files[name], chance, mends)}


def rules_matches() -> list[Files]:
    return [files for files in sheets() if "m.rules" in files]


def garble_rules(files: Files, chance: Random) -> Files:
    """Lines of other starters are mixed in, so that parts of the language meet in new ways."""
    others = chance.choice(rules_matches())["m.rules"].split("\n")
    rules, lines = files["m.rules"], files["m.rules"].split("\n")
    at = chance.randrange(len(lines))
    lines[at] = garbling.garbled_words(lines[at], chance, rules)
    return {
        **files,
        "m.rules": garbling.garbled_lines(rules, chance, others)
        if chance.random() < 0.4
        else "\n".join(lines),
    }


def read_rules(files: Files) -> Record:
    """The old moves are typed into a match under the new rules, which are also played at random."""
    header, _, lines = files["m.txt"].partition("\n\n")
    record = opened({**files, "m.txt": re.sub(r"(?m)^game: .*\n", "", header)})
    try_rules(files["m.rules"], record.match.header.cards, seconds=0)
    return typed_into(record, lines.split("\n"))


def logs() -> list[Files]:
    return [{"m.jsonl": log_of(opened(files))} for files in sheets()]


def garble_log(files: Files, chance: Random) -> Files:
    """Most are sealed again or stripped of their seals, so that the chain doesn't hide what is behind it."""
    try:
        events = [{"data": {}, **json.loads(line)} for line in files["m.jsonl"].split("\n") if line]
        event, other = chance.choice(events), chance.choice(events)
    except (ValueError, TypeError, IndexError):
        return files
    roll = chance.random()
    if roll < 0.05:
        return {"m.jsonl": garbling.garbled_lines(files["m.jsonl"], chance, [])}
    if roll < 0.15:
        events.insert(chance.randint(1, len(events)), dict(event))
    elif roll < 0.2:
        events.remove(event)
    elif roll < 0.25:
        event["type"] = other.get("type")
    elif roll < 0.3:
        events[events.index(event)] = {"text": garbling.garbled_words(str(event.get("text")), chance)}
    else:
        inside = chance.choice((event, events[0]["data"], *[event["data"]] * 4))
        garbling.garbled_json(inside, chance, events[1:] or events)
    if chance.random() < 0.9:
        reseal(events, sealed=chance.randrange(len(events) * 5 + 1))
    return {"m.jsonl": "".join(json.dumps(event) + "\n" for event in events)}


def reseal(events: list[dict], sealed: int) -> None:
    prev = NO_PREVIOUS
    for n, event in enumerate(events, 1):
        event.pop("hash", None)
        event.update(n=n, prev=prev)
        if n <= sealed and event.get("type"):
            prev = event["hash"] = sha256(canonical(event).encode(errors="replace")).hexdigest()


def card_lists() -> list[Files]:
    """Each list as text, and as the parts of a workbook."""
    paths = sorted((*ROOT.glob("replayer/games/*/sample.csv"), *ROOT.glob("fixtures/sheets/*.csv")))
    texts = ["".join(path.read_text("utf-8").splitlines(True)[::step]) for path in paths for step in (1, 4)]
    return [*({"list": text} for text in texts * 3), *map(as_workbook, texts)]


def as_workbook(text: str) -> Files:
    rows = [
        [int(cell) if cell.isdigit() else cell or None for cell in line.split(",")]
        for line in text.splitlines()[:12]
    ]
    saved = with_shared_texts(workbook(["B3:B4"], Cards=rows, Notes=[["=1+1"]]))
    with zipfile.ZipFile(io.BytesIO(saved)) as parts:
        return {name: parts.read(name).decode() for name in parts.namelist() if "theme" not in name}


def garble_list(files: Files, chance: Random) -> Files:
    if "list" not in files:
        name = chance.choice([*files, *["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"] * 8])
        return {**files, name: garbling.garbled_xml(files.get(name, ""), chance)}
    if chance.random() < 0.2:
        return {"list": garbling.garbled_words(files["list"], chance)}
    return {"list": garbling.garbled_table(files["list"], chance)}


def read_list(files: Files) -> list:
    """For each game that takes it."""
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    content, read = files["list"].encode() if "list" in files else saved.getvalue(), []
    for game in GAMES:
        with suppress(Unreadable):
            read += [(game, read_card_list(content, CardSource("list"), game).cards)] if game.columns else []
    if not read:
        raise Unreadable("No game takes it.")
    return read


def check_list(read: list) -> None:
    for game, cards in read:
        stored = decode_header(encode_header(Header(game.name, ("Ana", "Ben"), cards=cards))).cards
        assert stored == cards, "the header holds other cards"
        again = read_card_list(write_cards(cards, game).encode(), CardSource("list"), game).cards
        assert again == cards, "the written list reads differently"


READERS = {
    "lines": Reader(
        sessions, garble_session, lambda it: typed_into(opened(it), it["typed"].split("\n")), check_match
    ),
    "sheets": Reader(sheets, garble_sheet, opened, check_match),
    "logs": Reader(
        logs, garble_log, lambda files: opened(files, "m.jsonl"), partial(check_match, typed=False)
    ),
    "rules": Reader(rules_matches, garble_rules, read_rules, check_match),
    "cards": Reader(card_lists, garble_list, read_list, check_list),
}
