"""The lines that would close a dispute, or change a reviewed move."""

from collections.abc import Iterator
from typing import NamedTuple

from replayer.analysis.disputes.review import Review


class Ruling(NamedTuple):
    """A `line` that is ready to log. Those of one `kind` have one `effect`, and differ in their `words`."""

    kind: str
    effect: str
    words: str
    line: str
    reading: str = ""
    """The label of the reading that it puts in force."""


def rulings_on(review: Review) -> Iterator[Ruling]:
    match, n = review.match, review.n
    if review.is_open:
        yield Ruling("Uphold", "the move stands as it is on record", "Let it stand", f"uphold {n}")
        yield from _replacements(review, "Overturn", "this replaces it, and all since is recounted")
        yield from _settlements(review)
        yield Ruling("Strike", "the move is struck, and all since is recounted", "Strike it", f"overturn {n}")
    elif review.disputes and match.timeline.struck.get(n) in (None, ruling := review.disputes[-1].ruling):
        effect = "the ruling is struck, and the dispute reopens"
        yield Ruling("Reopen", effect, "Take the ruling back", f"void {ruling}")
    elif strike := match.timeline.struck.get(n):
        yield Ruling("Restore", "the move is restored", "Bring the move back", f"void {strike}")
    else:
        yield from _replacements(review, "Fix", "it was logged wrongly, and this replaces it")


def _replacements(review: Review, kind: str, effect: str) -> Iterator[Ruling]:
    for label, move, _, _ in review.readings[1:]:
        if move:
            yield Ruling(kind, effect, move.text, f"{kind.lower()} {review.n} {move.text}", label.heading)


def _settlements(review: Review) -> Iterator[Ruling]:
    frame = review.frame
    for label, move, _, _ in review.readings[1:]:
        if move and (agreed := review.match.game.disputes.settlement(frame.slot.move, move)):
            words = agreed._replace(player=frame.player).text
            effect = "the past stands, and this holds from now on"
            yield Ruling("Settle", effect, words, f"settle {review.n} {words}", label.heading)
