"""Completing a correction: its verb, the event that it targets, and the keys of the header."""

from collections.abc import Iterator

from replayer.engine.offers import Choice
from replayer.entry.completion.keys import option_keys
from replayer.entry.completion.matching import Candidate, Completion, choose, closeness
from replayer.entry.corrections import HELP
from replayer.record.corrections import BY_KIND, OfDispute
from replayer.record.match import Match

_MOST_TARGETS = 40
_ON_A_DISPUTE = [kind for kind, made in BY_KIND.items() if issubclass(made, OfDispute)]


def amending_verbs(match: Match, typed: str, start: int) -> Iterator[Candidate]:
    verbs = (
        Choice(
            f"{kind} " if usage else kind,
            kind,
            bool(match.open_disputes if kind in _ON_A_DISPUTE else match.frames),
        )
        for kind, (usage, _, _) in HELP.items()
    )
    return choose(verbs, typed, start)


def targets(match: Match, kind: str, typed: str, start: int) -> Iterator[Candidate]:
    """Events, latest first, by the start of their number or by their words: `fix buy` lists the buys."""
    fragment, shown = typed[start:], 0
    for n, words in _events(match, kind):
        by_number = str(n).startswith(fragment)
        if by_number or (not fragment.isdigit() and closeness(fragment, Choice(words, words)) is not None):
            completion = Completion(f"{n} ", start, f"{n}  {words}")
            yield Candidate(completion, 0) if str(n) == fragment else Candidate(completion)
            shown += 1
        if shown >= _MOST_TARGETS and not fragment.isdigit():
            return


def _events(match: Match, kind: str) -> Iterator[tuple[int, str]]:
    disputed = {dispute.target for dispute in match.open_disputes}
    moves = {frame.slot.n: frame for frame in match.frames}
    for n in range(match.head, 1, -1):
        entry, frame = match.entry(n), moves.get(n)
        if entry is None or n in match.timeline.struck or (kind in _ON_A_DISPUTE) != (n in disputed):
            continue
        if kind == "allow" and not (frame and any(f.severity == "violation" for f in frame.findings)):
            continue
        if frame and frame.slot.source == n:
            yield n, frame.slot.move._replace(player=frame.player).text
        elif frame or kind == "void":
            yield n, frame.slot.move.text if frame else entry.text
    if kind == "fix":
        yield 1, "the header"


def header_keys(match: Match, typed: str, start: int) -> Iterator[Candidate]:
    yield from option_keys(match.opening.setup, typed, start, in_header=True)
    labels = (Choice(f"{key}: ", key) for key in ("players", "date", "version", "title"))
    if ":" not in typed[start:]:
        yield from choose(labels, typed, start)
