"""Names that stand in several rows: copies where the rows are alike, and a refusal where they differ."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from replayer.formats.cardlist.card_rows import Entry
from replayer.formats.cardlist.flag_hints import settling
from replayer.text.spelling import cited, fold, listed, plural, tidy
from schemas import limits
from schemas.header import Card

_CLASHES_SHOWN = 10
_COLUMNS_TRIED = 8


def by_name(entries: Iterable[Entry]) -> list[list[Entry]]:
    groups: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[fold(entry.card.name)].append(entry)
    return list(groups.values())


def merged(group: Sequence[Entry]) -> Card:
    card = group[0].card
    return card._replace(copies=card.copies * len(group)) if card.copies and len(group) > 1 else card


def rows_of(group: Sequence[Entry]) -> str:
    return f"rows {listed((str(entry.row.number) for entry in group), most=6)}"


def problems_of_repeats(groups: Sequence[Sequence[Entry]]) -> Iterator[str]:
    clashes = []
    for group in groups:
        if other := _unlike_the_first(group):
            clashes.append((group[0], other))
        elif (copies := merged(group).copies or 0) > limits.COUNT:
            yield (
                f"{group[0].place}: {cited(group[0].card.name)} has {copies:,} copies in {rows_of(group)}, "
                f"which is past the limit of {limits.COUNT:,} for a count."
            )
    yield from (_clash(*pair) for pair in clashes[:_CLASHES_SHOWN])
    if clashes:
        more = len(clashes) - _CLASHES_SHOWN
        others = f"The same goes for {plural(more, 'more name')}. " if more > 0 else ""
        way_round = _way_round(clashes, groups)
        yield f"{others}Keep one row for each card, or give each a name of its own{way_round}."


def _unlike_the_first(group: Sequence[Entry]) -> Entry | None:
    return next((entry for entry in group[1:] if entry.card[1:] != group[0].card[1:]), None)


def _differing(first: Entry, other: Entry) -> list[int]:
    if first.layout is not other.layout:
        return []
    places = sorted((first.row.cells.keys() | other.row.cells.keys()) - {first.layout.places["name"]})
    return [place for place in places if first.row.cells.get(place) != other.row.cells.get(place)]


def _clash(first: Entry, other: Entry) -> str:
    name = cited(other.card.name)
    if not (places := _differing(first, other)):
        return f"{other.place}: {name} is also at {first.place}, and the two differ."
    here, there = (cited(tidy(entry.row.cells.get(places[0], ""))) for entry in (other, first))
    return (
        f"{other.place}, {other.layout.cite(places[0])}: "
        f"{name} has {here} here, and {there} in row {first.row.number}."
    )


def _way_round(clashes: Sequence[tuple[Entry, Entry]], groups: Sequence[Sequence[Entry]]) -> str:
    """A flag that is known to leave no clash: the largest set of rows, or else a column of unique labels."""
    layout = clashes[0][0].layout
    entries = [entry for group in groups for entry in group if entry.layout is layout]
    telling = Counter(place for pair in clashes if pair[0].layout is layout for place in _differing(*pair))
    headed = [place for place, _ in telling.most_common() if layout.heading(place)]
    headed = [place for place in headed if place != layout.places.get("count")]
    for place in sorted(headed, key=lambda place: place in layout.columns)[:_COLUMNS_TRIED]:
        parts: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            parts[fold(entry.row.cells.get(place, ""))].append(entry)
        if len(parts) == len(entries) > 2 and "" not in parts and place not in layout.columns:
            return f". Or call them by another column: {settling('column', 'name', layout.heading(place))}"
        for part in sorted(parts.values(), key=len, reverse=True):
            if place in part[0].row.cells and not any(map(_unlike_the_first, by_name(part))):
                choice = settling("where", layout.heading(place), tidy(part[0].row.cells[place]))
                return (
                    f". Or read only some rows, such as {len(part):,} of the {len(entries):,} with {choice}"
                )
    return ""
