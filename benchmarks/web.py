"""The web app over 1,000 simulated matches, beside an empty Flask route: python -m benchmarks.web [MATCHES]

It runs `recorder serve` on 127.0.0.1, reads that process's memory from Linux's /proc, and needs Chromium.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import quantiles
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from benchmarks.stock import simulated, stocked
from recorder.files.examples import examples_folder
from recorder.files.match_files import open_file
from recorder.store.importing import import_match

REQUESTS = 200
EMPTY_APP = """
import flask, waitress
app = flask.Flask("empty")
app.get("/")(lambda: "")
server = waitress.create_server(app, host="127.0.0.1", port=0)
print(f"http://127.0.0.1:{server.effective_port}/", flush=True)
server.run()
"""
# From the key to the end of layout, once a frame, as when the key is held down.
STEPS = """async () => {
  const times = [], place = () => document.querySelector("[aria-current=step]").dataset.id;
  for (;;) {
    await new Promise(requestAnimationFrame);
    const [before, started] = [place(), performance.now()];
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));
    document.body.getBoundingClientRect();
    if (place() === before) return times;
    times.push(performance.now() - started);
  }
}"""


class Server:
    def __init__(self, process):
        self._pid = process.pid
        self.port = int(re.search(r"127.0.0.1:(\d+)", process.stdout.readline())[1])
        self._connection = HTTPConnection("127.0.0.1", self.port)

    def ask(self, path, body=None, headers=None):
        sent = body and json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **(headers or {})}
        self._connection.request("GET" if body is None else "POST", path, sent, headers)
        answer = self._connection.getresponse()
        content = answer.read()
        assert answer.status < 400, (path, content[:300])
        return answer, content

    def time(self, what, requests, goal=None):
        """The server's own CPU time is given too, since a busy machine sways it less."""
        times, cpu = [], self._cpu_ms()
        for request in requests:
            started = time.perf_counter()
            self.ask(*request)
            times.append((time.perf_counter() - started) * 1000)
        _print(what, times, goal, f"{(self._cpu_ms() - cpu) / len(times):5.1f} ms of CPU each")

    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self._pid}/status").read_text())[1]) / 1024

    def _cpu_ms(self):
        user, system = Path(f"/proc/{self._pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


@contextmanager
def _running(*arguments):
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.terminate()


def _print(what, times, goal, remark=""):
    wanted = f"(goal: {goal} ms)" if goal else ""
    print(f"{what:<44}p95 {quantiles(times, n=20)[-1]:6.1f} ms {wanted:<17}{remark}")


def _appends(service):
    """Whole games of each kind, sent move by move as a phone sends them."""
    requests = []
    for number, record in enumerate(loaded.record for loaded in simulated(3)):
        name = service.create(f"live {number}", record.match.written).name
        for event in record.events[1:]:
            line = record.match.entry(event.n).text
            requests.append(
                (f"/api/events/{quote(name)}", {"line": line, "key": str(event.n), "head": event.n - 1})
            )
    return requests


def _time_pages(server, names):
    spread = [quote(name) for name in names[:: max(1, len(names) // REQUESTS)]]
    server.time("the list, page by page", [(f"/?page={1 + n % 40}",) for n in range(REQUESTS)], 100)
    server.time("a search of all matches", [(f"/?q=ana+{n % 10}",) for n in range(REQUESTS)], 100)
    server.time("the viewer, each match's first time", [(f"/matches/{name}",) for name in spread], 100)
    server.time("the form, each match's first time", [(f"/log/{name}",) for name in spread], 100)
    server.time("the disputed declaration's review", [("/review/disputed-declaration?move=3",)] * 50, 100)
    server.time("the choice of a game", [("/new",)] * 50, 100)
    seen = {"If-None-Match": server.ask("/api/frames/game3")[0].headers["ETag"]}
    server.time("a poll that finds nothing new", [("/api/frames/game3", None, seen)] * REQUESTS)


def _time_viewer(port):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, loaded = browser.new_page(), []
        page.on("response", lambda response: loaded.append(response))
        page.goto(f"http://127.0.0.1:{port}/matches/game3")
        size = sum(len(response.body()) for response in list(loaded) if "/api/" not in response.url)
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})
        steps = page.evaluate(STEPS)
        spent = {each["name"]: each["value"] for each in meter.send("Performance.getMetrics")["metrics"]}
        cpu = (
            1000 * sum(spent[f"{part}Duration"] for part in ("Script", "RecalcStyle", "Layout")) / len(steps)
        )
        _print("a step in the viewer, in Chromium", steps, 16.7, f"{cpu:5.1f} ms of CPU each")
        print(f"{'the page of game3, with all that it loads':<44}{size / 1000:10.0f} KB (goal: 200 KB)")
        browser.close()


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with _running("-c", EMPTY_APP) as empty:
        empty.time("an empty Flask route", [("/",)] * REQUESTS)
    with tempfile.TemporaryDirectory() as folder:
        service = stocked(Path(folder, "matches.db"), count)
        matches = service.store().matches()
        print(f"{count:,} matches, {sum(stored.head for stored in matches):,} events")
        for example in ("game3", "disputed-declaration"):
            import_match(service, open_file(examples_folder() / f"{example}.jsonl"))
        appends = _appends(service)
        with _running("-m", "recorder", "--db", str(service.path), "serve", "--port", "0") as server:
            started = time.perf_counter()
            for what, path in (("the first page", "/"), ("the first search", "/?q=ana")):
                server.ask(path)
                print(f"{what + ', after the start':<44}{time.perf_counter() - started:10.1f} s")
            server.time("an append, durable", appends, 50)
            _time_pages(server, [stored.name for stored in matches])
            _time_viewer(server.port)
            print(f"{'the server at its peak':<44}{server.peak_megabytes():10.0f} MB (goal: 200 MB)")


if __name__ == "__main__":
    main()
