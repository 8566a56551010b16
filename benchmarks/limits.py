"""How soon input past each limit is refused, with the process held to 600 MB: python -m benchmarks.limits"""

import os
import resource
import tempfile
import time
from pathlib import Path

from tests.oversized import FILES, HEADER, LINES
from tests.processes import run

CAP = 600 * 2**20


def _refused(what, limit, *arguments, stdin=""):
    started = time.perf_counter()
    status, _, err = run(
        *arguments, stdin=stdin, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    )
    verdict = "refused" if status == 2 and limit in err else f"NOT REFUSED ({err[:80]})"
    print(f"{what:<36}{verdict} in {time.perf_counter() - started:.2f} s (goal: 2 s)")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RECORDER_DB"] = f"{folder}/matches.db"
        for what, make in FILES.items():
            name, content, limit = make()
            Path(folder, name).write_bytes(content)
            command = ("cards", "--game", "collectors") if name.endswith(".csv") else ("replay",)
            _refused(f"file: {what}", limit, *command, Path(folder, name))
        Path(folder, "m.txt").write_text(HEADER, encoding="utf-8")
        run("import", Path(folder, "m.txt"))
        for what, (line, limit) in LINES.items():
            _refused(f"typed: {what}", limit, "log", "m", stdin=line)


if __name__ == "__main__":
    main()
