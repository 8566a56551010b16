"""CPU time for a review in a 500-move match, and for the costliest photos: python -m benchmarks.review"""

import gc
import os
import resource
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from PIL import Image

from recorder.terminal.review import Source, show_review
from replayer.analysis.disputes.review import review
from tests.playing import play
from tests.processes import run

MOVES = 500
CAP = 600 * 2**20
DISPUTED = {
    "a purple card": 'place "Dusk" purple as red drawing, green photo',
    "a titled card": 'place "Dusk" red drawing, green photo',
    "three untitled cards": "place red drawing, green photo, black digital",
}
ROUND = (
    *("Ana: place red collage", "challenge red vs blue", "resolve", "discard red collage"),
    *("Ben: place blue collage", "challenge blue vs green", "resolve", "discard blue collage"),
)
LARGEST_PHOTOS = (
    ("64 MP JPEG", "RGB", 8_000, {"format": "JPEG"}),
    ("64 MP progressive JPEG", "RGB", 8_000, {"format": "JPEG", "progressive": True, "subsampling": 0}),
    ("64 MP PNG with transparency", "RGBA", 8_000, {"format": "PNG", "compress_level": 1}),
    ("25 MP WebP", "RGBA", 5_000, {"format": "WEBP", "method": 0}),
    ("65 MP PNG", "L", 8_063, {"format": "PNG"}),
)


def _lines(disputed):
    """The worst case: the first card is in dispute, and every turn after it has a challenge."""
    opening = ("order red, blue, black, green, yellow", f"Ana: {disputed}", "Ben: place blue photo")
    return (*opening, *islice(cycle(ROUND), MOVES - len(opening)), "Ben: dispute 3 that is not red")


def _cpu_seconds():
    """Of this process and the commands that it ran, so that a busy machine doesn't count."""
    commands = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + commands.ru_utime + commands.ru_stime


def _median_ms(action):
    def once():
        started = _cpu_seconds()
        action()
        return _cpu_seconds() - started

    return 1000 * median(once() for _ in range(5))


def _time_review(what, disputed):
    played = play("art-tcg", *_lines(disputed), target=9_999)
    assert not played.violations
    source = Source("match", lambda *words: " ".join(words))
    took = _median_ms(lambda: list(show_review(review(played.match, "3"), {}, (), source)))
    readings = len(review(played.match, "3").readings)
    print(f"review of {what}, {readings} readings".ljust(48), f"{took:4.0f} ms (goal: 300 ms)")


def _time_commands(folder):
    header = ("game: art-tcg", "players: Ana, Ben", "target: 9999")
    sheet = folder / "match.txt"
    sheet.write_text("\n".join((*header, *_lines(DISPUTED["a purple card"]))), encoding="utf-8")
    run("export", sheet, "-o", folder / "match.jsonl")
    run("import", sheet)
    for what, arguments in (
        ("`recorder review` of a log, with start-up", ("review", folder / "match.jsonl", 3)),
        ("`recorder review` of a stored match, likewise", ("review", "match", 3)),
        ("`recorder list`, for the start-up alone", ("list",)),
    ):
        print(what.ljust(48), f"{_median_ms(lambda arguments=arguments: run(*arguments)):4.0f} ms")


def _time_photo(folder, what, mode, side, options):
    Image.radial_gradient("L").resize((side, side)).convert(mode).save(folder / "photo", **options)
    started = _cpu_seconds()
    status, _, err = run(
        *("attach", "match", 3, folder / "photo"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    )
    took = _cpu_seconds() - started
    print(
        f"{what}, held to 600 MB".ljust(48), f"{took:4.2f} s (goal: 2 s)", err.strip() if status else "stored"
    )


def main():
    gc.set_threshold(50_000)  # As the `recorder` command does.
    for what, disputed in DISPUTED.items():
        _time_review(what, disputed)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RECORDER_DB"] = f"{folder}/matches.db"
        # An installed package has its bytecode compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        _time_commands(Path(folder))
        Image.new("RGB", (1, 1)).save(Path(folder, "first.png"))
        run("attach", "match", 3, Path(folder, "first.png"))
        for photo in LARGEST_PHOTOS:
            _time_photo(Path(folder), *photo)


if __name__ == "__main__":
    main()
