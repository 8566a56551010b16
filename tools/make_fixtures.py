"""Make the example logs from the score sheets in `fixtures/sheets`: python -m tools.make_fixtures

The clock and each match's id are fixed, so a sheet that is unchanged gives the same bytes.
"""

from hashlib import sha256
from pathlib import Path

from freezegun import freeze_time

from recorder.files.exporting import export
from recorder.files.match_files import Loaded, open_file
from recorder.files.sealing import now
from replayer.record.hash_chain import seal
from replayer.record.match import play
from replayer.record.record import header_event

FIXTURES = Path(__file__).parents[1] / "fixtures"


def with_fixed_id(loaded: Loaded) -> Loaded:
    record = loaded.record
    header = record.match.written._replace(id=sha256(record.name.encode()).hexdigest()[:32])
    events = seal((header_event(header), *record.events[1:]), now())
    return loaded._replace(record=record._replace(events=events, match=play(header, record.match.entries)))


@freeze_time("2026-12-25T18:00:00Z")
def make_logs(folder: Path) -> None:
    for sheet in sorted((FIXTURES / "sheets").glob("*.txt")):
        export(with_fixed_id(open_file(sheet)), folder / f"{sheet.stem}.jsonl", force=True)


if __name__ == "__main__":
    make_logs(FIXTURES)
