"""How often a logging slip is found in simulated games, and in what CPU time: python -m benchmarks.slips

The search was tuned on seeds below 1,000. Each game is damaged once, in a way that leads to a violation.
A third have their scores called along the way and at the end, a third only at the end, and a third not at
the end, so that nothing tells the search the true final score.

A slip counts as found where a suggestion clears the first violation and gives the true final score, even if
it is not the move that was played. So the slips that changed the final score have a row of their own. Left
out: slips that break no rule or make a line unreadable, games with two slips, and real logs.
"""

import gc
import time
from itertools import cycle, islice
from statistics import median
from typing import NamedTuple

from recorder.terminal.output import say
from recorder.terminal.styling import columns
from recorder.terminal.suggestions import advice_on
from replayer.analysis.slips import suggest
from replayer.entry.enter import enter
from replayer.games import GAMES
from tests.players.careless_logger import CALLS, KINDS, damaged
from tests.playing import play

SEEDS = range(1_000, 1_042)
STARTERS = ("hearts", "hanabi", "night-market")
TURNS = ("Ana: place red collage", "challenge red vs blue", "resolve", "discard red collage")
TURNS += ("Ben: place blue collage", "challenge blue vs green", "resolve", "discard blue collage")


class Outcome(NamedTuple):
    kind: str
    calls: str
    changed_the_score: bool
    found: bool
    """A suggestion clears the violation and restores the true final score."""
    first: bool
    whole: bool
    """One such also leaves no other violation."""
    seconds: float


def _outcomes(game):
    for kind in KINDS:
        for slip in filter(None, (damaged(game, kind, seed) for seed in SEEDS)):
            started = time.process_time()
            suggestions = suggest(slip.match, slip.violation)
            seconds = time.process_time() - started
            mended = [enter(slip.match, line).match for line, _ in suggestions]
            right = [slip.is_mended_in(match) for match in mended]
            clean = [all(f.severity != "violation" for f in match.findings) for match in mended]
            whole = any(map(all, zip(right, clean, strict=True)))
            changed = slip.match.scores != slip.true_scores
            yield Outcome(kind, slip.calls, changed, any(right), any(right[:1]), whole, seconds)


def _rate(hits):
    return f"{sum(hits) / len(hits):.0%} of {len(hits)}" if hits else "no violation"


def _measures(outcomes):
    seconds = [each.seconds for each in outcomes]
    yield "found within 1 s (goal: 80% if refereed)", _rate([e.found and e.seconds <= 1 for e in outcomes])
    yield "found", _rate([each.found for each in outcomes])
    for kind in KINDS:
        yield f"  {kind}", _rate([each.found for each in outcomes if each.kind == kind])
    for calls in CALLS:
        yield f"  called {calls}", _rate([each.found for each in outcomes if each.calls == calls])
    yield "  the final score was wrong", _rate([each.found for each in outcomes if each.changed_the_score])
    yield "found by the first suggestion", _rate([each.first for each in outcomes])
    yield "found, and no violation left", _rate([each.whole for each in outcomes])
    yield "median time", f"{median(seconds):.2f} s"
    yield "worst time", f"{max(seconds):.2f} s"


def _long_matches():
    """What the search adds to `recorder replay`."""
    opening = ["order red, blue, black, green, yellow", "Ana: place green photo", "Ben: place blue photo"]
    moves = [*opening, *islice(cycle(TURNS), 9_990)]
    for label, every in (("one slip", 9_000), ("a slip in every 25 moves", 25)):
        lines = [move for at, move in enumerate(moves, 1) if at % every]
        match = play("art-tcg", *lines, "score Ana 0", target=999_999).match
        started = time.process_time()
        advice_on(match)
        seconds = time.process_time() - started
        violations = sum(finding.severity == "violation" for finding in match.findings)
        yield f"{match.head:,} events, {label}: {violations:,} violations, {seconds:.2f} s to advise"


def main():
    gc.set_threshold(50_000)  # As the `recorder` command does.
    measured = {game: dict(_measures(list(_outcomes(game)))) for game in (*GAMES, *STARTERS)}
    labels = next(iter(measured.values()))
    say(*columns([("", *measured), *((label, *(m[label] for m in measured.values())) for label in labels)]))
    say(*_long_matches())


if __name__ == "__main__":
    main()
