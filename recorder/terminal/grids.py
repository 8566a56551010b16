"""Tables that fit the terminal's width: a cell that is too long is wrapped, and never cut."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from recorder.terminal.styling import Styled, plain
from recorder.terminal.wrapping import page_width

_TITLE_WIDTH, _VERSION_WIDTH = 19, 20
_BARS = "▁▂▃▄▅▆▇█"


class Row(NamedTuple):
    title: str
    cells: Sequence[str] = ()
    indented: bool = False
    heads: bool = False


def side_by_side(rows: Sequence[Row]) -> Iterator[str]:
    """Versions that don't fit beside the others go into a further table below."""
    at_once = max(1, (page_width() - _TITLE_WIDTH) // _VERSION_WIDTH)
    for first in range(0, len(rows[0].cells), at_once):
        shown = slice(first, first + at_once)
        yield ""
        yield from drawn([row._replace(cells=row.cells[shown]) for row in rows])


def sparkline(values: Sequence[float], most: int = 8) -> str:
    """Of evenly spaced values, the first and last among them, on a scale that includes 0."""
    low, high, size = min(0, *values), max(0, *values), min(most, len(values))
    picked = (values[round(at * (len(values) - 1) / max(1, size - 1))] for at in range(size))
    return "".join(_BARS[round((value - low) / (high - low or 1) * (len(_BARS) - 1))] for value in picked)


def drawn(rows: Sequence[Row]) -> Iterator[str]:
    grid = Table(box=None, show_header=False, padding=(0, 2, 0, 0), pad_edge=False)
    for _ in range(1 + len(rows[0].cells)):
        grid.add_column(overflow="fold")
    for title, cells, indented, heads in rows:
        first, *others = (Text.assemble((plain(it), "bold" if heads else "")) for it in (title, *cells))
        grid.add_row(Padding(first, (0, 0, 0, 2 if indented else 0)), *others)
    console = Console(width=page_width(), height=25, force_terminal=True, color_system="standard")
    with console.capture() as captured:
        console.print(grid)
    return (Styled(line.rstrip()) for line in captured.get().splitlines())
