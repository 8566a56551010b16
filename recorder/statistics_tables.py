"""Tables that fit the terminal's width: a cell that is too long is wrapped, and never cut."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from recorder.terminal import Styled, plain
from recorder.wrapping import page_width

_TITLE_WIDTH, _VERSION_WIDTH = 22, 19
_BARS = "▁▂▃▄▅▆▇█"


class Row(NamedTuple):
    title: str
    cells: Sequence[str] = ()
    indented: bool = False


def side_by_side(versions: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    """Versions that don't fit beside the others go into a further table below."""
    at_once = max(1, (page_width() - _TITLE_WIDTH) // _VERSION_WIDTH)
    for first in range(0, len(versions), at_once):
        shown = slice(first, first + at_once)
        yield ""
        yield from _drawn(["", *versions[shown]], [row._replace(cells=row.cells[shown]) for row in rows])


def table(rows: Sequence[Sequence[str]], headings: Sequence[str] = ()) -> Iterator[str]:
    return _drawn(headings, [Row(title, cells, indented=True) for title, *cells in rows])


def sparkline(values: Sequence[float], most: int = 8) -> str:
    """Of evenly spaced values, the first and last among them, on a scale that includes 0."""
    low, high, size = min(0, *values), max(0, *values), min(most, len(values))
    picked = (values[round(at * (len(values) - 1) / max(1, size - 1))] for at in range(size))
    return "".join(_BARS[round((value - low) / (high - low or 1) * (len(_BARS) - 1))] for value in picked)


def _drawn(headings: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    drawn = Table(box=None, show_header=bool(headings), padding=(0, 2, 0, 0), pad_edge=False)
    for heading in headings or [""] * (1 + len(rows[0].cells)):
        drawn.add_column(Text(plain(heading)), overflow="fold")
    for title, cells, indented in rows:
        drawn.add_row(
            Padding(Text(plain(title)), (0, 0, 0, 2 * indented)), *(Text(plain(it)) for it in cells)
        )
    console = Console(width=page_width(), height=25, force_terminal=True, color_system="standard")
    with console.capture() as captured:
        console.print(drawn)
    return (Styled(line.rstrip()) for line in captured.get().splitlines())
