"""A match as files: a log, a score sheet or a table of moves, with all that belongs beside it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePath

from recorder.files.cards.card_files import write_cards
from recorder.files.disk import read_bytes, write_whole
from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import LOG, SHEET, Loaded, photo_name, read_file
from recorder.files.safe_csv import write_csv
from recorder.files.sealing import sealed
from replayer.formats.jsonl import write_log
from replayer.formats.move_table import move_rows
from replayer.formats.score_sheet_writer import write_sheet
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from schemas import limits

TABLE = ".csv"
FORMATS = (LOG, SHEET, TABLE)
_NAME_LINE = re.compile(rb"^name: .*\n", re.MULTILINE)
_LABEL = re.compile(rb',"name":"(?:[^"\\]|\\.)*"(?=}\n)')
_LAST_FINGERPRINT = re.compile(rb",([0-9]{1,6})-[0-9a-f]{16}\s*\Z")


def exported(loaded: Loaded, file_name: str) -> dict[str, bytes]:
    """Each file's contents, by its path from the export's folder. The match's own file comes last."""
    record, suffix = loaded.record, PurePath(file_name).suffix.lower()
    if suffix not in FORMATS:
        raise Unreadable(f"{file_name} must end in {LOG} (a log), {SHEET} (a sheet) or {TABLE} (a table).")
    if record.broken and suffix != LOG:
        raise Unreadable(f"{record.broken.message} Only a {LOG} log would show that, so export one.")
    if suffix == TABLE:
        return {file_name: _table(record)}
    photos = {photo_name(file_name, d): photo for d in record.photo_digests if (photo := loaded.photo(d))}
    if suffix == LOG:
        return {**photos, file_name: log_of(record).encode()}
    try:
        return {**photos, **_sheet(record, file_name, photos, as_typed=False)}
    except Unreadable:
        # Spelled out, an odd name can read as notation. As it was typed, it has been read once already.
        return {**photos, **_sheet(record, file_name, photos, as_typed=True)}


def _sheet(record: Record, file_name: str, photos: Mapping[str, bytes], as_typed: bool) -> dict[str, bytes]:
    """It is read back first, since a log from another program can hold what no typed line says."""
    stem, cards = PurePath(file_name).stem, record.match.written.cards
    cards_file = f"{stem}.cards.csv" if cards else "none"
    text, beside = write_sheet(record, stem, cards_file, as_typed)
    if cards:
        beside[cards_file] = write_cards(cards, record.match.game, f"{stem}.photos")
    files = {name: each.encode() for name, each in {**beside, file_name: text}.items()}
    try:
        again = read_file(
            file_name, files[file_name], HeaderFiles.uploaded({**photos, **files}), lambda _: None
        ).record
    except Unreadable as error:
        line, message = error.problems[0].line, error.problems[0].cause
        place = cited(text.split("\n")[line - 1]) if line else "it"
        raise _no_sheet(f"{place} would be refused. {message}") from None
    if _result(again) != _result(record):
        raise _no_sheet("it would replay to other moves, scores or findings.")
    return files


def _result(record: Record) -> object:
    match = record.match
    findings = [(finding.event, finding.code) for finding in match.findings]
    return [entry and entry.text for entry in match.entries], match.state.standing, findings


def _no_sheet(cause: str) -> Unreadable:
    return Unreadable(f"This match can't be written as a sheet: {cause} A {LOG} log keeps all of it.")


def log_of(record: Record) -> str:
    if record.broken and not all(event.hash for event in record.events):
        raise Unreadable(f"{record.broken.message} Sealing the log anew would hide that, so copy the file.")
    return write_log(sealed(record))


def export(loaded: Loaded, path: Path, force: bool = False) -> list[Path]:
    """Nothing is written unless all of it may be."""
    files = {path.parent / name: content for name, content in exported(loaded, path.name).items()}
    for target, content in files.items():
        if target.exists() and not force and not _is_earlier_copy(target, content, loaded.record, path):
            raise Unreadable(
                f"{target} is there already, and is no earlier copy of this match. "
                "Choose another name, or replace it with --force."
            )
    for target, content in files.items():
        if target.parent != path.parent:
            with suppress(OSError):  # Writing into the folder says what is wrong with it.
                target.parent.mkdir(exist_ok=True)
        write_whole(target, content, loaded.source)
    return list(files)


def _is_earlier_copy(target: Path, content: bytes, record: Record, main: Path) -> bool:
    """Two games can start alike, so moves prove nothing: an id, a hash or a fingerprint must tell."""
    there, suffix = read_bytes(target, limits.CLOSED_LOG_BYTES), target.suffix.lower()
    if target != main or there == content:
        return there == content
    if suffix == LOG:
        return _LABEL.sub(b"", content, 1).startswith(_LABEL.sub(b"", there, 1))
    if suffix == SHEET:
        # With no id, as where a sheet is exported as a sheet, the name has to be the same.
        now, then = (_NAME_LINE.sub(b"", it) if record.match.written.id else it for it in (content, there))
        return now.startswith(then) and (b"\n\n" in then or not then)
    if noted := _LAST_FINGERPRINT.search(there):
        # A correction changes earlier rows, so the table is compared with the match as it stood then.
        return 1 <= int(noted[1]) <= record.match.head and there == _table(record.as_of(int(noted[1])))
    return there.count(b"\n") <= 1 and content.startswith(there)


def _table(record: Record) -> bytes:
    return write_csv(move_rows(record)).encode()
