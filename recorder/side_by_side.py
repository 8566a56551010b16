"""A review's readings in columns: the contests that they change, the scores and the result."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from recorder.terminal import columns, styled
from recorder.wrapping import page_width, wrapped
from replayer.changes import outcome
from replayer.notation import show_points
from replayer.readings import Contest, Reading
from replayer.review import Review
from replayer.spelling import listed, plural

_NARROWEST_CELL = 18
_ROW_LABEL = 20
_MOST_CONTESTS = 12
_MOST_MISFITS = 4

Row = list[Sequence[str]]
"""Each cell is a few lines."""


def side_by_side(review: Review) -> Iterator[str]:
    """Readings that don't fit beside each other go on below, each time beside the record."""
    room = page_width() - _ROW_LABEL
    beside = max(room // (_NARROWEST_CELL + 1) - 1, 1)
    places = list(range(1, len(review.readings)))
    idle = [place for place in places if _changes_nothing(review, place)] if len(places) > beside else []
    shown = [place for place in places if place not in idle]
    for first in range(0, len(shown), beside):
        block = [0, *shown[first : first + beside]]
        yield from (*_block(review, block, room // len(block) - 2), "")
    if idle:
        labels = (review.readings[place].label for place in idle)
        yield from (*wrapped(f"These change nothing: {'; '.join(labels)}.", indent=2), "")
    for place in shown:
        yield from _aftermath(review.readings[place])


def _changes_nothing(review: Review, place: int) -> bool:
    changes = review.readings[place].changes
    recounts = any(contest.counts[place] != contest.counts[0] for contest in review.contests)
    return not (recounts or changes.scores or changes.result or changes.misfits or changes.cleared)


def _block(review: Review, places: Sequence[int], cell_width: int) -> list[str]:
    readings = [review.readings[place] for place in places]
    contests = [c for c in review.contests if len({c.counts[place] for place in places}) > 1]
    heads = [[styled(reading.label, bold=True)] for reading in readings]
    heads[0].append(styled("(on the record)", dim=True))
    rows: list[Row] = [[[], *heads]]
    rows += (_contest_row(contest, places, review) for contest in contests[:_MOST_CONTESTS])
    if len(contests) > _MOST_CONTESTS:
        rows.append([[styled(f"and {len(contests) - _MOST_CONTESTS} more", dim=True)], *[[]] * len(places)])
    for player in review.match.header.players:
        scores = [show_points(reading.match.scores[player]) for reading in readings]
        rows.append(_summary_row(f"{player}'s {review.match.game.score_name}", scores))
    rows.append(_summary_row("Result", [outcome(reading.match) for reading in readings]))
    misfits = [len({finding.event for finding in reading.changes.misfits}) for reading in readings]
    rows.append(
        _summary_row("Made illegal", [plural(count, "move") if count else "none" for count in misfits])
    )
    widths = (_ROW_LABEL - 2, *[cell_width] * len(places))
    return [*columns((line for row in rows for line in _lines(row, widths)), "  ")]


def _contest_row(contest: Contest, places: Sequence[int], review: Review) -> Row:
    counts = [contest.counts[place] for place in places]
    label = [f"{review.match.game.contest_name.capitalize()} at {contest.n}"]
    if any(count.tally for count in counts):
        label.append(styled(f"turn {contest.turn}", dim=True))
    cells = [[_marked(text, count != counts[0]) for text in count if text] for count in counts]
    return [label, *cells]


def _summary_row(label: str, cells: Sequence[str]) -> Row:
    return [[styled(label, bold=True)], *([_marked(cell, cell != cells[0])] for cell in cells)]


def _marked(text: str, differs: bool) -> str:
    return styled(text, fg="yellow") if differs else text


def _lines(row: Row, widths: Sequence[int]) -> Iterator[tuple[str, ...]]:
    cells = [
        [line for text in cell for line in wrapped(text, width=width)]
        for cell, width in zip(row, widths, strict=True)
    ]
    return zip_longest(*cells, fillvalue="")


def _aftermath(reading: Reading) -> Iterator[str]:
    changes = reading.changes
    remarks = [f"✗ move {finding.event}: {finding.message}" for finding in changes.misfits[:_MOST_MISFITS]]
    if later := dict.fromkeys(str(finding.event) for finding in changes.misfits[_MOST_MISFITS:]):
        remarks.append(f"✗ also {listed(later)}.")
    if cleared := dict.fromkeys(str(f.event) for f in changes.cleared if f.severity == "violation"):
        remarks.append(f"✓ No longer a violation: move{'s' * (len(cleared) > 1)} {listed(cleared)}.")
    remarks += (f"? The sync at event {n} hides the effect from there on." for n in changes.hidden_by)
    if remarks:
        yield from wrapped(styled(f"{reading.label}:", bold=True), indent=2)
        yield from (*(line for remark in remarks for line in wrapped(remark, indent=4, hang=2)), "")
