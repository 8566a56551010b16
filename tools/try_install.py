"""Install the built wheel outside the checkout, and use it:

    python -m tools.try_install [--python PYTHON] [REQUIREMENT]

With a REQUIREMENT, such as a git URL, that is installed instead.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from tests.processes import fetch, free_port, wait_for

CHECKOUT = Path(__file__).parents[1]


def install(folder: Path, requirement: str | None, python: str) -> Path:
    if requirement is None:
        subprocess.run(["uv", "build", "-q", "-o", folder / "dist", CHECKOUT], check=True)
        requirement = str(next((folder / "dist").glob("*.whl")))
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    locked = ("--constraints", CHECKOUT / "requirements.lock", "--python", python)
    subprocess.run(["uv", "tool", "install", "-q", *locked, requirement], env=os.environ | places, check=True)
    return folder / "bin" / "recorder"


def use(recorder: Path, folder: Path) -> None:
    elsewhere = {"cwd": folder, "env": os.environ | {"LC_ALL": "C", "RECORDER_DB": str(folder / "m.db")}}
    subprocess.run([recorder, "examples"], check=True, **elsewhere)
    for match in ("game3.jsonl", "sheets/game3.txt"):
        told = subprocess.check_output([recorder, "replay", f"examples/{match}"], **elsewhere)
        assert b"Ana 20, Ben 6" in told
    rules = subprocess.check_output([recorder, "rules", "--template", "whist"], **elsewhere)
    (folder / "whist.rules").write_bytes(rules)
    assert b"200 finished" in subprocess.check_output([recorder, "rules", "whist.rules"], **elsewhere)
    subprocess.run([recorder, "import", "examples/game3.jsonl", "--as", "own"], check=True, **elsewhere)
    assert b"own" in subprocess.check_output([recorder, "list"], **elsewhere)
    port = str(free_port())
    with subprocess.Popen([recorder, "demo", "--no-browser", "--port", port], **elsewhere) as demo:
        try:
            assert b"game3" in wait_for(f"http://127.0.0.1:{port}/", demo)
            for page in ("matches/game3", "log/game3", "published/game3", "stats"):
                assert b"Ana" in fetch(f"http://127.0.0.1:{port}/{page}")
        finally:
            demo.terminate()


@click.command()
@click.argument("requirement", required=False)
@click.option("--python", default=sys.executable, help="The Python to install it for.")
def main(requirement: str | None, python: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        use(install(Path(scratch), requirement, python), Path(scratch))
    print(f"The installed command works on {subprocess.check_output([python, '-V'], text=True).strip()}.")


if __name__ == "__main__":
    main()
