"""A review's readings in columns: the contests that they change, the scores and the result."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from recorder.terminal.styling import columns, styled
from recorder.terminal.wrapping import page_width, wrapped
from replayer.analysis.disputes.alternatives import Reading
from replayer.analysis.disputes.review import Review
from replayer.analysis.score_card import score_card
from replayer.text.spelling import numbered, plural
from replayer.text.tokens import show_points

_NARROWEST_CELL = 18
_ROW_LABEL = 14
_GUTTER = 2
_MOST_CONTESTS = 12
_MOST_MISFITS = 4


def side_by_side(review: Review) -> Iterator[str]:
    """Readings that don't fit beside each other go on below, each time beside the record."""
    room = page_width() - _GUTTER - _ROW_LABEL
    beside = max(room // (_GUTTER + _NARROWEST_CELL) - 1, 1)
    places = list(range(1, len(review.readings)))
    idle = [place for place in places if _changes_nothing(review, place)] if len(places) > beside else []
    shown = [place for place in places if place not in idle]
    for first in range(0, len(shown), beside):
        block = [0, *shown[first : first + beside]]
        widths = (_ROW_LABEL, *[room // len(block) - _GUTTER] * len(block))
        lines = (line for row in _rows(review, block) for line in _lines(row, widths))
        yield from (*columns(lines, " " * _GUTTER), "")
    if idle:
        labels = (review.readings[place].label.heading for place in idle)
        yield from (*wrapped(f"These change nothing: {'; '.join(labels)}.", indent=2), "")
    yield from _aftermath([review.readings[place] for place in shown])


def _changes_nothing(review: Review, place: int) -> bool:
    changes = review.readings[place].changes
    recounts = any(contest.counts[place] != contest.counts[0] for contest in review.contests)
    return not (recounts or changes.scores or changes.result or changes.misfits or changes.cleared)


def _rows(review: Review, places: Sequence[int]) -> Iterator[Sequence[str]]:
    game, readings = review.match.game, [review.readings[place] for place in places]
    contests = [c for c in review.contests if len({c.counts[place] for place in places}) > 1]
    yield ("", *(styled(reading.label.heading, bold=True) for reading in readings))
    yield ("", styled("(on the record)", dim=True))
    if contests:
        yield (styled(f"{game.disputes.contest_name.capitalize()}s", bold=True),)
    for n, turn, counts in contests[:_MOST_CONTESTS]:
        tallies, gains = zip(*(counts[place] for place in places), strict=True)
        if any(tallies):
            yield _compared(f"  turn {turn}", tallies)
        yield _compared(styled(f"  move {n}", dim=any(tallies)), gains)
    if len(contests) > _MOST_CONTESTS:
        yield (f"  and {len(contests) - _MOST_CONTESTS} more",)
    yield (styled(game.score_label(review.match.state.setup.options).capitalize(), bold=True),)
    cards = [{line.name: show_points(line.points) for line in score_card(r.match.state)} for r in readings]
    for name in cards[0]:
        yield _compared(f"  {name}", [card.get(name, "") for card in cards])
    yield _compared(styled("Result", bold=True), [reading.match.outcome for reading in readings])
    illegal = (len(reading.illegal_moves) for reading in readings)
    yield _compared(styled("Made illegal", bold=True), [plural(n, "move") if n else "none" for n in illegal])


def _compared(label: str, cells: Sequence[str]) -> Sequence[str]:
    return (label, *(cell if cell == cells[0] else styled(cell, fg="yellow") for cell in cells))


def _lines(row: Sequence[str], widths: Sequence[int]) -> Iterator[tuple[str, ...]]:
    padded = (*row, *[""] * len(widths))
    cells = (wrapped(cell, width=width) for cell, width in zip(padded, widths, strict=False))
    return zip_longest(*cells, fillvalue="")


def _aftermath(readings: Sequence[Reading]) -> Iterator[str]:
    """Readings with the same consequences share one list of them."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for reading in readings:
        if remarks := tuple(_remarks(reading)):
            alike.setdefault(remarks, []).append(reading.label.heading)
    for remarks, labels in alike.items():
        yield from wrapped(styled(f"{'; '.join(labels)}:", bold=True), indent=2)
        yield from (*(line for remark in remarks for line in wrapped(remark, indent=4, hang=2)), "")


def _remarks(reading: Reading) -> Iterator[str]:
    changes = reading.changes
    spelled_out = changes.misfits[:_MOST_MISFITS]
    for finding in spelled_out:
        yield f"{'✗' if finding.severity == 'violation' else '!'} Move {finding.event}: {finding.message}"
    if rest := [n for n in reading.illegal_moves if all(f.event != n for f in spelled_out)]:
        yield f"✗ Illegal too: {numbered('move', rest)}."
    if cleared := [finding.event for finding in changes.cleared if finding.severity == "violation"]:
        yield f"✓ No longer a violation: {numbered('move', cleared)}."
    yield from (f"? The sync at event {n} hides the effect from there on." for n in changes.hidden_by)
