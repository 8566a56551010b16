"""Real processes on a real database. `pytest --thorough` runs the long form."""

import os
import random
import re
import shutil
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from recorder.files.examples import examples_folder
from recorder.store.service import Service
from tests.processes import fetch, run, server, start

SOLO = ("--game", "freeform", "--players", "Ana", "--set", "design=Solo")
GAME3 = examples_folder() / "game3.jsonl"

pytestmark = pytest.mark.slow


def texts(db, name):
    return [event.text for event in Service(db).load(name).record.events[1:]]


def killed(process, chance, after_lines):
    """What it had acknowledged. The kill comes a random moment after it has got going."""
    with process:
        said = [process.stdout.readline() for _ in range(after_lines)]
        time.sleep(chance.uniform(0, 0.03))
        process.kill()
        return "".join(said) + process.stdout.read()


WRITER = """
import sys
from pathlib import Path
from recorder.store.service import Service
service = Service(Path(sys.argv[1]))
for line in range(300):
    service.append(sys.argv[2], f"points +1; note {sys.argv[3]}.{line}")
    print(f"note {sys.argv[3]}.{line}", flush=True)
"""


def test_a_kill_while_logging_loses_no_acknowledged_line_and_tears_none(recorder, db, thorough):
    chance = random.Random(1)
    for attempt in range(100 if thorough else 3):
        name = f"match {attempt // 10}"
        recorder("new", name, *SOLO)
        process = Popen([sys.executable, "-c", WRITER, db, name, str(attempt)], stdout=PIPE, text=True)
        acknowledged = re.findall(r"note [0-9]+\.[0-9]+(?=\n)", killed(process, chance, after_lines=2))
        stored = texts(db, name)
        notes = [text for text in stored if text.startswith(f"note {attempt}.")]
        assert acknowledged
        assert notes == [f"note {attempt}.{line}" for line in range(len(notes))]
        assert len(notes) - len(acknowledged) in (0, 1)
        assert stored.count("points +1") * 2 == len(stored)
    assert recorder("verify", "--all").status == 0


@pytest.mark.parametrize("put_back", [["restore", "copy.db"], ["--db", "copy.db", "backup", "--force"]])
def test_after_a_kill_in_mid_write_a_backup_comes_back_whole(recorder, db, thorough, put_back):
    recorder("import", GAME3)
    recorder("backup", "copy.db")
    listed, journal = recorder("list").out, Path(f"{db}-journal")
    moves = "".join(f"note {'long ' * 700}{line}\n" for line in range(1_000))
    Path("long.txt").write_text(f"game: collectors\nplayers: Ana, Ben\n{moves}", encoding="utf-8")
    for _ in range(20 if thorough else 1):
        recorder("log", "game3", "note after the backup")
        size = db.stat().st_size
        with start("import", "long.txt") as process:
            while db.stat().st_size == size and process.poll() is None:
                time.sleep(0.0005)
            process.kill()
        assert recorder(*put_back, *([db] if "backup" in put_back else [])).status == 0
        assert not journal.exists()
        assert (recorder("list").out, recorder("verify", "--all").status) == (listed, 0)


@pytest.mark.parametrize("command", ["log", "import", "verify"])
def test_work_is_finished_though_nobody_reads_the_output(recorder, db, command):
    recorder("new", "m", *SOLO)
    files = [Path(f"{number}.txt") for number in range(5)]
    for file in files:
        file.write_text("game: collectors\nplayers: Ana, Ben\n", encoding="utf-8")
    Path("edited.jsonl").write_bytes(GAME3.read_bytes().replace(b"Ana: play", b"Ana: PLAY"))
    arguments = {"log": ["m"], "import": files, "verify": [GAME3, GAME3, "edited.jsonl"]}[command]
    with start(command, *arguments) as process:
        process.stdout.close()
        process.stdin.write("points +1\n" * 300)
        process.stdin.close()
        assert process.stderr.read() == ""
    done = {"log": len(texts(db, "m")) == 300, "import": len(Service(db).store().matches()) == 6}
    assert (process.returncode, done.get(command, True)) == (int(command == "verify"), True)


def test_a_kill_while_importing_leaves_each_match_whole_or_absent(recorder, db, thorough):
    chance = random.Random(2)
    moves = "".join(f"note {'long ' * 100}{line}\n" for line in range(100))
    for attempt in range(100 if thorough else 3):
        files = [Path(f"{attempt}-{number}.txt") for number in range(30)]
        for file in files:
            file.write_text(f"game: collectors\nplayers: Ana, Ben\n{moves}", encoding="utf-8")
        said = killed(start("import", *files), chance, after_lines=1)
        heads = {match.name: match.head for match in Service(db).store().matches()}
        assert heads.keys() >= set(re.findall(r'Stored as "(.+?)"', said)) != set()
        assert set(heads.values()) == {101}
    assert recorder("verify", "--all").status == 0


@pytest.mark.parametrize("matches", [1, 3])
def test_eight_writers_from_the_first_opening_lose_and_double_nothing(recorder, db, thorough, matches):
    lines = 200 if thorough else 15
    Path("empty.txt").write_text("game: collectors\nplayers: Ana, Ben\n", encoding="utf-8")

    def write(writer, address):
        name, notes = f"m{writer % matches}", [f"note {writer}.{line}" for line in range(lines)]
        assert run("import", "empty.txt", "--as", name)[::2] == (0, "")
        if writer < 4:
            assert run("log", name, stdin="\n".join(notes))[::2] == (0, "")
        else:
            for note in (note for note in notes for _sent_twice in range(2)):
                fetch(f"{address}/api/events/{name}", {"line": note, "key": note})
        return name, notes

    with server() as address, ThreadPoolExecutor(8) as pool:
        assert not db.exists()
        written = list(pool.map(write, range(8), [address] * 8))
    for name, notes in written:
        assert [text for text in texts(db, name) if text in notes] == notes
    assert Counter(name for name, notes in written for _ in notes) == {
        match.name: match.head - 1 for match in Service(db).store().matches()
    }
    assert recorder("verify", "--all").status == 0


def test_a_backup_is_whole_while_the_server_is_logging(recorder):
    recorder("new", "m", *SOLO)
    with server() as address, start("backup", "copy.db") as backup:
        sent = 0
        while backup.poll() is None:
            fetch(f"{address}/api/events/m", {"line": "points +1; end"})
            sent += 1
    copied = texts(Path("copy.db"), "m")
    assert backup.returncode == recorder("--db", "copy.db", "verify", "--all").status == 0
    assert copied == ["points +1", "end"] * (len(copied) // 2)
    assert len(copied) <= 2 * sent


def files_up_to(size):
    """A process that can't grow a file past this size meets the same failed write as on a full disk."""
    resource = pytest.importorskip("resource")
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def test_a_full_disk_is_explained_and_the_store_is_left_as_it_was(recorder, db):
    recorder("new", "m", *SOLO)
    before = db.read_bytes()
    status, _, err = run("import", GAME3, **files_up_to(len(before) + 4096))
    assert (status, db.read_bytes()) == (2, before)
    assert "disk is full" in err
    assert recorder("import", GAME3).status == 0


@pytest.mark.parametrize("command", [("export", "game3", "--force", "-o"), ("backup", "--force")])
def test_a_full_disk_leaves_no_half_file(recorder, command):
    recorder("import", GAME3)
    Path("out.jsonl").write_text("earlier", encoding="utf-8")
    status, _, err = run(*command, "out.jsonl", **files_up_to(10_000))
    assert (status, "can't be written" in err, "The store" in err) == (2, True, False)
    assert [(path.name, path.read_bytes()) for path in Path().iterdir() if path.is_file()] == [
        ("out.jsonl", b"earlier")
    ]


@pytest.mark.skipif(os.name != "posix", reason="needs a folder's permission bits")
def test_a_read_only_folder_is_explained_and_can_still_be_read(recorder, db):
    as_anyone = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()
    if as_anyone and not shutil.which("setpriv"):
        pytest.skip("root may write anywhere")
    recorder("import", GAME3)
    before = db.read_bytes()
    db.parent.chmod(0o555)
    try:
        status, _, err = run("log", "game3", "note late", wrapper=as_anyone)
        assert run("replay", "game3", wrapper=as_anyone)[0] == 0
    finally:
        db.parent.chmod(0o755)
    assert (status, db.read_bytes()) == (2, before)
    assert "read-only" in err
