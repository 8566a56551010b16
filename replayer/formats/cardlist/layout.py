"""One header row: the column that each place is read as, and the rows that `where` lets through."""

from collections.abc import Iterable, Sequence

from replayer.engine.columns import Column
from replayer.formats.cardlist.flag_hints import Setting, problem
from replayer.formats.cardlist.grid import Place, Row, letters
from replayer.formats.cardlist.headings import AS_TEXT, Headings, places_called
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, tidy
from schemas import limits


class Layout:
    """`columns` are the game's, by place, and `places` the same by key. All others are kept as text."""

    def __init__(
        self, place: Place, header: Row, headings: Headings, where: Sequence[tuple[str, str]]
    ) -> None:
        self.place, self.header = place.at(header), header
        self.places = self._find_places(headings)
        self.columns: dict[int, Column] = {at: headings.columns[key] for key, at in self.places.items()}
        self.unheaded: set[int] = set()
        may_be_text = header.cells.keys() - (self.columns.keys() - {self.places.get("picture")})
        self._labels = _labels((at, header.cells[at]) for at in sorted(may_be_text))
        self._wanted: dict[int, set[str]] = {}
        for heading, value in where:
            self._wanted.setdefault(self._filtered_place(heading, headings), set()).add(fold(value))

    def heading(self, place: int) -> str:
        return tidy(self.header.cells.get(place, ""))

    def cite(self, place: int) -> str:
        """As in `column D (Cost)`."""
        heading = self.heading(place)[:60]
        return f"column {letters(place)} ({heading})" if heading else f"column {letters(place)}"

    def choice(self, place: int) -> str:
        """What to call a column in a flag: its heading, unless that is not its alone."""
        heading = self.heading(place)
        return heading if places_called(heading, self.header) == [place] else letters(place)

    def label(self, place: int) -> str:
        """What a column that is kept as text is called on its cards."""
        if place not in self._labels:
            self.unheaded.add(place)
        return self._labels.get(place) or f"Column {letters(place)}"

    def name_of(self, row: Row) -> str:
        return row.cells.get(self.places["name"], "")

    def lets_through(self, row: Row) -> bool:
        return all(fold(row.cells.get(place, "")) in values for place, values in self._wanted.items())

    def filtered_values(self, row: Row) -> list[str]:
        return [tidy(row.cells[place]) for place in self._wanted if place in row.cells]

    def _find_places(self, headings: Headings) -> dict[str, int]:
        fits, places = headings.fits(self.header), {}
        for key, column in headings.columns.items():
            ranked = sorted((fit.rank, place) for place, fit in fits.items() if fit.key == key)
            best = [place for rank, place in ranked if rank == ranked[0][0]]
            if len(best) > 1 and column.kind not in ("text", "picture"):
                raise self._rivals(key, best)
            if best:
                places[key] = best[0]
            elif key in headings.chosen and not headings.declined(key):
                raise self._no_column(headings.chosen[key])
        return places

    def _filtered_place(self, heading: str, headings: Headings) -> int:
        if places := places_called(heading, self.header):
            return places[0]
        if (fit := headings.fit(heading)) and fit.key in self.places:
            return self.places[fit.key]
        raise self._no_column(heading)

    def _rivals(self, key: str, places: list[int]) -> Unreadable:
        gap = any(place not in self.header.cells for place in range(places[0], places[1]))
        twins = fold(self.heading(places[0])) == fold(self.heading(places[1]))
        tables = " If these are tables side by side, put one below the other instead." if gap or twins else ""
        first = Setting("column", key, self.choice(places[0]))
        cause = f"The {key} could be {listed(map(self.cite, places), 'or')}. Choose, as in {first}.{tables}"
        return Unreadable.of([problem(f"{self.place}: {cause}", first)])

    def _no_column(self, heading: str) -> Unreadable:
        known = [self.heading(place)[:60] for place in self.header.cells]
        advice = did_you_mean(heading, known) or f" The headings are {listed(known, most=30)}."
        return Unreadable(f"{self.place}: No column is headed {cited(heading)}.{advice}")


def _labels(headings: Iterable[tuple[int, str]]) -> dict[int, str]:
    """Each heading once: a repeated one gets its column's letter."""
    places: dict[str, int] = {}
    for place, text in headings:
        label = tidy(tidy(text.removesuffix(AS_TEXT))[: limits.LINE_LENGTH // 2])
        while label in places:
            label = f"{label} ({letters(place)})"
        places[label] = place
    return {place: label for label, place in places.items()}
