"""Take the pictures of the viewer and the form: python -m tools.make_pictures

It serves two of the example matches from a throwaway store, and needs Chromium.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from recorder.files.examples import examples_folder

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
# The form is shown in mid-game, so its match is cut off after this many events.
EVENTS_LOGGED = 24


@contextmanager
def served(folder: Path) -> Iterator[str]:
    events = (examples_folder() / "art-challenge.jsonl").read_bytes().splitlines(keepends=True)
    unfinished = folder / "art-challenge.jsonl"
    unfinished.write_bytes(b"".join(events[:EVENTS_LOGGED]))
    recorder = [sys.executable, "-m", "recorder", "--db", str(folder / "matches.db")]
    subprocess.run([*recorder, "import", examples_folder() / "game3.jsonl", unfinished], check=True)
    with subprocess.Popen([*recorder, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def take(browser: Browser, address: str, name: str, width: int, height: int, scale: float) -> None:
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=scale, reduced_motion="reduce"
    )
    page.goto(address)
    page.locator(".card").first.wait_for()
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    # A palette makes the file several times smaller.
    palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    picture.quantize(palette=palette).save(PICTURES / name, optimize=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, served(Path(folder)) as home, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        take(browser, f"{home}matches/game3#132", "viewer.png", 1280, 800, scale=1)
        take(browser, f"{home}log/art-challenge", "form.png", 360, 740, scale=1.5)
        browser.close()


if __name__ == "__main__":
    main()
