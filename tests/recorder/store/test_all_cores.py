import os
import signal
import sqlite3
import sys
import time
from contextlib import closing
from subprocess import PIPE, Popen

import pytest

from recorder.files.examples import examples_folder
from recorder.store import all_cores

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("starts_afresh", [False, True], ids=["as on Linux", "as on Windows and macOS"])
def test_several_processes_print_what_one_does(recorder, db, monkeypatch, starts_afresh):
    logs = sorted(examples_folder().glob("*.jsonl"))
    recorder("import", *logs)
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        connection.executescript(
            "DROP TRIGGER events_refuse_update; UPDATE events SET data = '{' WHERE match = 2"
        )
    commands = (("replay", "--all", "--json"), ("replay", *logs, "missing.txt"))
    alone = [recorder(*command) for command in commands]
    monkeypatch.setattr(all_cores, "cores", lambda: 2)
    monkeypatch.setattr(all_cores, "_EVENTS_WORTH_A_PROCESS", 1)
    monkeypatch.setattr("recorder.commands.replay._FILES_WORTH_A_PROCESS", 1)
    if starts_afresh:
        monkeypatch.setattr(all_cores, "sys", type(sys)("sys"))
        all_cores.sys.platform = "win32"
    assert [recorder(*command) for command in commands] == alone
    assert [ran.status for ran in alone] == [2, 2]


SLEEPERS = """
import time
from recorder.store import all_cores
all_cores.cores = lambda: 2
try:
    for _ in all_cores.on_all_cores(time.sleep, [0, 0, *[600] * 8], chunk=1):
        print(flush=True)
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_does_not_wait_for_the_work_that_was_begun():
    command = [sys.executable, "-c", SLEEPERS]
    with Popen(command, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True) as process:
        try:
            process.stdout.readline()
            time.sleep(0.5)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (out.strip(), err) == ("stopped", "")
