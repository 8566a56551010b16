"""Which sheets of a workbook hold the list, and where on each it begins."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from replayer.formats.cardlist.flag_hints import Setting, problem
from replayer.formats.cardlist.grid import Grid, Place, Row, within_limits
from replayer.formats.cardlist.headings import ROWS_SEARCHED, Headings
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, tidy
from replayer.text.tokens import items, unquote


class Sheet:
    """A grid whose first rows have been searched for the header."""

    def __init__(self, file: str, grid: Grid, headings: Headings) -> None:
        self.place, self.hidden = Place(file, grid.sheet), grid.hidden
        self._rest = within_limits(grid.rows, self.place)
        self.top = list(islice(self._rest, ROWS_SEARCHED))
        self.header = headings.find_header(self.top)
        for at, (upper, lower) in enumerate(pairwise(self.top)):
            if upper is self.header and headings.completes(upper, lower):
                self.header = upper._replace(cells=dict(sorted({**upper.cells, **lower.cells}.items())))
                self.top[at : at + 2] = [self.header]
                break

    def rows(self) -> Iterator[Row]:
        return chain(self.top, self._rest)


def choose_sheets(file: str, grids: Sequence[Grid], wanted: str | None, headings: Headings) -> list[Sheet]:
    if wanted and grids[0].sheet:
        return [Sheet(file, grid, headings) for grid in _named(file, grids, wanted)]
    if wanted:
        raise Unreadable(f"{file} is a text file, so it has no sheet {cited(wanted)}. Leave `sheet` out.")
    sheets = [Sheet(file, grid, headings) for grid in grids]
    best = max(_promise(sheet, headings) for sheet in sheets)
    likely = [sheet for sheet in sheets if _promise(sheet, headings) == best]
    if len(likely) == 1 or not likely[0].header:
        return [max(likely, key=lambda sheet: sum(len(row.cells) for row in sheet.top))]
    names = [tidy(sheet.place.sheet) for sheet in likely]
    first = Setting("sheet", names[0])
    cause = (
        f"{file} has several sheets that could be the list: {listed(map(cited, names), most=30)}. "
        f"Choose, as in {first}, or name several with commas between them."
    )
    raise Unreadable.of([problem(cause, first)])


def _promise(sheet: Sheet, headings: Headings) -> tuple[bool, ...]:
    """Only what rules a sheet out counts here. To prefer the larger of two lists would be a guess."""
    if not sheet.header:
        return (False,)
    keys = {fit.key for fit in headings.fits(sheet.header).values()}
    return True, sheet.header is not sheet.top[-1], not sheet.hidden, not headings.typed or len(keys) > 1


def _named(file: str, grids: Sequence[Grid], wanted: str) -> list[Grid]:
    known = {fold(grid.sheet): grid for grid in grids}
    names = [wanted] if fold(wanted) in known else [unquote(name) for name in items(tidy(wanted))] or [wanted]
    for name in names:
        if fold(name) not in known:
            titles = [grid.sheet for grid in grids]
            advice = did_you_mean(name, titles) or f" It has {listed(map(cited, titles), most=30)}."
            raise Unreadable(f"{file} has no sheet {cited(name)}.{advice}")
    return [known[name] for name in dict.fromkeys(map(fold, names))]
