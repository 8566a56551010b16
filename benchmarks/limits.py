"""How soon input past each limit is refused, by each way in: python -m benchmarks.limits

Each process is held to 600 MB. Times are CPU seconds, and need Linux.
A command's time includes its start-up; a prompt or a server is running already.
"""

import json
import os
import re
import resource
import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.oversized import CARD_LISTS, FILES, HEADER, PHOTOS, TYPED
from tests.processes import free_port, run, start, wait_for
from tests.recorder.prompt.test_on_a_terminal import Terminal

CAP = 600 * 2**20
MOST_SECONDS = 2


def _hold_to_the_cap(pid=0):
    """Not RLIMIT_AS, which also counts the 64 MB of addresses that glibc sets aside for each thread."""
    resource.prlimit(pid, resource.RLIMIT_DATA, (CAP, CAP))


def _seconds(process):
    ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def _command(*arguments, stdin=""):
    before = os.times()
    status, _, err = run(*arguments, stdin=stdin, preexec_fn=_hold_to_the_cap)
    return err if status == 2 else "", sum(os.times()[2:4]) - sum(before[2:4])


def _prompt(name, line, limit):
    terminal = Terminal("log", name)
    _hold_to_the_cap(terminal.process.pid)
    terminal.answer("Tab completes")
    before = _seconds(terminal.process)
    terminal.answer("", f"{line}\r")
    terminal.answer(limit)
    seconds = _seconds(terminal.process) - before
    terminal.close()
    return terminal.seen.decode(errors="replace"), seconds


class _Site:
    def __init__(self, address, process):
        self.address, self.process = address, process
        self.browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        with self.browser.open(f"{address}/import") as page:
            self.token = re.search(r'name="csrf_token" value="([^"]+)"', page.read().decode())[1]

    def post(self, path, body, kind="application/json"):
        before, refusal = _seconds(self.process), ""
        try:
            self.browser.open(Request(self.address + path, body, {"Content-Type": kind})).close()
        except HTTPError as error:
            refusal = error.read().decode() if error.code < 500 else ""
        return refusal, _seconds(self.process) - before

    def submit(self, path, fields):
        boundary, body = encode_multipart({"csrf_token": self.token, **fields})
        return self.post(path, body, f'multipart/form-data; boundary="{boundary}"')


@contextmanager
def _served():
    port = free_port()
    with start("serve", "--port", port, preexec_fn=_hold_to_the_cap) as process:
        try:
            wait_for(f"http://127.0.0.1:{port}/", process)
            yield _Site(f"http://127.0.0.1:{port}", process)
        finally:
            process.terminate()


def _files(site, folder):
    Path(folder, "photo.txt").write_text(f"{HEADER}end\n", encoding="utf-8")
    run("import", Path(folder, "photo.txt"))
    filled = {"name": "m", "player 0": "Ana", "player 1": "Ben", "form": "photo"}
    for kind, files, command, page, field in (
        ("match file", FILES, ("replay",), "/import", "files"),
        ("card list", CARD_LISTS, ("cards", "--game", "collectors"), "/new?game=collectors", "card list"),
        ("photo", PHOTOS, ("attach", "photo", 2), "/review/photo?move=2", "photo"),
    ):
        for what, make in files.items():
            name, content, limit = make()
            Path(folder, name).write_bytes(content)
            yield f"{kind}, {what}", "command", limit, _command(*command, Path(folder, name))
            upload = {field: FileStorage(BytesIO(content), name)}
            yield f"{kind}, {what}", "upload", limit, site.submit(page, filled | upload)


def _lines(site, folder):
    sheet = Path(folder, "typed.txt")
    for n, (what, (line, limit, before)) in enumerate(TYPED.items()):
        sheet.write_text(before, encoding="utf-8")
        run("import", sheet, "--as", name := f"m{n}")
        sheet.write_text(before + line, encoding="utf-8")
        ways = {
            "sheet": _command("replay", sheet),
            "stdin": _command("log", name, stdin=line),
            "prompt": _prompt(name, line, limit),
            "form": site.submit(f"/log/{name}", {"line": line}),
            "API": site.post(f"/api/events/{name}", json.dumps({"line": line}).encode()),
        }
        yield from ((f"line, {what}", way, limit, refusal) for way, refusal in ways.items())


def main():
    times = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RECORDER_DB"] = f"{folder}/matches.db"
        with _served() as site:
            for trials in (_files, _lines):
                for what, way, limit, (refusal, seconds) in trials(site, folder):
                    times += [seconds] if limit in refusal else [float("inf")]
                    verdict = "refused" if limit in refusal else "NOT REFUSED"
                    print(f"{what:<36}{way:<9}{verdict} in {seconds:.2f} s", flush=True)
    print(f"The slowest of {len(times)} took {max(times):.2f} s (goal: {MOST_SECONDS} s)")


if __name__ == "__main__":
    main()
