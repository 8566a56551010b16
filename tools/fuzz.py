"""Feed a reader garbled input: python -m tools.fuzz {lines,sheets,logs,cards,rules} --minutes N

It may refuse any of it. What it accepts must be told, drawn and exported, and read back the same.
Each kind of fault is printed once, and its input is saved in a temporary folder.
atheris picks what to garble further, by the code that it reached: `uv run --with atheris`.
"""

import gc
import json
import os
import re
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from types import FunctionType

import click

from replayer.text.errors import Unreadable
from tools.fuzz_targets import READERS, Files, Reader

MOST_SECONDS = 2
MOST_MEGABYTES = 600
PRODUCT = ("recorder", "replayer", "schemas")


def accepts(reader: Reader, files: Files) -> bool:
    """Any exception from here is a fault."""
    try:
        read = reader.read(files)
    except Unreadable:
        return False
    reader.check(read)
    return True


class Campaign:
    """It goes on past a fault, where atheris would stop at the first."""

    def __init__(self, reader: Reader, minutes: float) -> None:
        self.reader = reader
        self.end = time.monotonic() + 60 * minutes
        self.accepted: Counter[bool] = Counter()
        self.faults: Counter[str] = Counter()

    def garbled(self, saved: bytes, _most_bytes: int, seed: int) -> bytes:
        return json.dumps(self.reader.garble(json.loads(saved), Random(seed))).encode()

    def attempt(self, saved: bytes) -> None:
        if not saved:  # atheris opens with an empty input.
            return
        started = time.process_time()
        try:
            accepted = accepts(self.reader, json.loads(saved))
            assert accepted or time.process_time() - started < MOST_SECONDS, "refused too slowly"
            self.accepted[accepted] += 1
        except Exception as fault:
            self.note(fault, saved)
        if time.monotonic() > self.end:
            accepted, refused, faults = self.accepted[True], self.accepted[False], self.faults.total()
            click.echo(f"{accepted:,} accepted, {refused:,} refused, {faults:,} faults")
            os._exit(faults > 0)  # atheris takes any other exit for a crash.

    def note(self, fault: Exception, saved: bytes) -> None:
        place = traceback.extract_tb(fault.__traceback__)[-1]
        words = re.sub(r'".*"|`.*`|\'.*\'|[0-9]+', "_", str(fault).partition("\n")[0][-150:])[-90:]
        kind = f"{type(fault).__name__} in {Path(place.filename).name}:{place.lineno}: {words}"
        self.faults[kind] += 1
        if self.faults[kind] == 1:
            file = Path(tempfile.mkdtemp(prefix="fault-"), "input.json")
            file.write_bytes(saved)
            click.echo(f"{kind}\n  {str(fault)[:300]!r}\n  {file}")


@click.command(help=__doc__)
@click.argument("reader", type=click.Choice(list(READERS)))
@click.option("--minutes", default=10.0, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(reader: str, minutes: float, seed: int) -> None:
    import atheris

    corpus = tempfile.mkdtemp(prefix="corpus-")
    for n, files in enumerate(READERS[reader].seeds()):
        Path(corpus, str(n)).write_text(json.dumps(files), "utf-8")
    for each in gc.get_objects():
        if type(each) is FunctionType and each.__globals__.get("__name__", "").startswith(PRODUCT):
            atheris.instrument_func(each)
    campaign = Campaign(READERS[reader], minutes)
    flags = f"-seed={seed} -rss_limit_mb={MOST_MEGABYTES} -max_len=1000000 -cross_over=0 -mutate_depth=2"
    atheris.Setup(
        ["fuzz", corpus, f"-artifact_prefix={corpus}/", *flags.split()],
        campaign.attempt,
        custom_mutator=campaign.garbled,
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main()
