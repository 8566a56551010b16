"""Names that stand in several rows: copies where the rows are alike, and several cards where they differ."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from replayer.engine.columns import all_columns
from replayer.formats.cardlist.card_rows import CardRow
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed, tidy
from replayer.text.tokens import write_printed
from schemas import limits
from schemas.header import Card

_LONGEST_LABEL = 40
_COLUMNS_TRIED = 30


def by_card(entries: Iterable[CardRow]) -> list[list[CardRow]]:
    """The rows of each card. They are alike but for their count."""
    groups: defaultdict[tuple[str, str], list[CardRow]] = defaultdict(list)
    for entry in entries:
        card = entry.card
        groups[fold(card.name), repr((sorted(_cells(card).items()), card.picture, card.was))].append(entry)
    return list(groups.values())


def merged(group: Sequence[CardRow]) -> Card:
    card, counts = group[0].card, [entry.card.copies for entry in group]
    copies = None if None in counts else sum(count or 0 for count in counts)
    if (copies or 0) > limits.COUNT:
        raise Unreadable(
            f"{group[0].place}: {cited(card.name)} has {copies:,} copies in {rows_of(group)}, "
            f"which is past the limit of {limits.COUNT:,} for a count."
        )
    return card._replace(copies=copies)


def rows_of(group: Sequence[CardRow]) -> str:
    return f"rows {listed((str(entry.row.number) for entry in group), most=6)}"


def told_apart(cards: Sequence[Card]) -> tuple[tuple[Card, ...], list[str]]:
    """The cards, each under a name of its own, and a note on each name that was shared."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    for place, card in enumerate(cards):
        places[fold(card.name)].append(place)
    named, notes, taken = list(cards), [], set(places)
    for shared in (each for each in places.values() if len(each) > 1):
        namesakes = [cards[place] for place in shared]
        for labels in _labellings(namesakes):
            names = [f"{card.name} ({label})" for card, label in zip(namesakes, labels, strict=True)]
            if len(set(map(fold, names)) - taken) == len(names):
                break
        taken.update(map(fold, names))
        for place, name in zip(shared, names, strict=True):
            named[place] = cards[place]._replace(name=name)
        notes.append(
            f"{len(names)} different cards are called {cited(namesakes[0].name)}, "
            f"so they are read as {listed(map(cited, names), most=6)}."
        )
    return tuple(named), notes


def _labellings(cards: Sequence[Card]) -> Iterator[list[str]]:
    """Ways to label them: by each column of short cells, words before numbers, and else by their order."""
    cells = [_cells(card) for card in cards]
    keys = list(cells[0])[:_COLUMNS_TRIED]
    columns = [(key, [tidy(each.get(key, "")) for each in cells]) for key in keys]
    short = [(key, texts) for key, texts in columns if all(0 < len(t) <= _LONGEST_LABEL for t in texts)]
    yield from (texts for _, texts in short if not any(map(_is_number, texts)))
    yield from ([f"{key} {text}" for text in texts] for key, texts in short)
    for first in range(1, limits.CARD_DEFINITIONS * len(cards), len(cards)):
        yield [str(number) for number in range(first, first + len(cards))]


def _is_number(text: str) -> bool:
    return text.lstrip("-").isdecimal()


def _cells(card: Card) -> dict[str, str]:
    cells = all_columns(card._replace(copies=None))
    return {key: write_printed(value) for key, value in cells.items() if value not in (None, "")}
