"""The options and cards in which the matches of a game differ."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replayer.analysis.statistics.match_figures import Digest
from replayer.engine.columns import all_columns
from replayer.engine.settings import options_by_key
from replayer.text.spelling import fold, listed
from replayer.text.tokens import write_printed
from schemas.header import Card

Versions = Sequence[Sequence[Digest]]


class Difference(NamedTuple):
    """`card` is blank for an option. `values` has each version's: several, where its matches differ."""

    card: str
    key: str
    values: list[list[str]]
    of_the_rules: bool = True
    """False for what differs from table to table as a matter of course, such as a player's deck."""

    @property
    def title(self) -> str:
        return f"{self.card}: {self.key}" if self.card else self.key

    def told(self, most: int | None) -> list[str]:
        return [listed(values, "or", most or len(values)) or "–" for values in self.values]

    @property
    def within_a_version(self) -> bool:
        return self.of_the_rules and any(len(values) > 1 for values in self.values)


def differences(versions: Versions) -> list[Difference]:
    """Those between versions come before those that are only within them."""
    rows = (*_options(versions), *_cards(versions))
    differing = [row for row in rows if len({fold(it) for values in row.values for it in values}) > 1]
    return sorted(differing, key=lambda row: len({frozenset(values) for values in row.values}) == 1)


def card_lists(matches: Sequence[Digest]) -> list[tuple[Card, ...]]:
    """With their pencilled changes. Matches that share a list mostly share the object, and give it once."""
    lists = {(id(m.header.cards), id(m.pencilled)): (m.header.cards, m.pencilled) for m in matches}
    return [tuple({card.name: card for card in (*cards, *more)}.values()) for cards, more in lists.values()]


def _options(versions: Versions) -> Iterator[Difference]:
    game = versions[0][0].game
    tables = (sorted({len(match.header.players) for match in matches}) for matches in versions)
    yield Difference("", "players", [list(map(str, sizes)) for sizes in tables], of_the_rules=False)
    players = list(dict.fromkeys(name for matches in versions for m in matches for name in m.header.players))
    for key, option in options_by_key(game, players).items():
        values = [
            list(dict.fromkeys(m.options[key] for m in matches if key in m.options)) for matches in versions
        ]
        if option.from_file:
            # A file's contents are too long to show, so each gets a number.
            files = dict.fromkeys(value for own in values for value in own if value != option.default)
            names = {contents: f"list {number}" for number, contents in enumerate(files, 1)}
            values = [[names.get(value, value) for value in own] for own in values]
        yield Difference("", key, values, of_the_rules=not (option.per_player or option.by_seat))


def _cards(versions: Versions) -> Iterator[Difference]:
    by_name: dict[str, list[list[Card]]] = {}
    for place, matches in enumerate(versions):
        for cards in card_lists(matches):
            for card in cards:
                by_name.setdefault(fold(card.name), [[] for _ in versions])[place].append(card)
    # Without a list, a card that was never defined may just not have turned up.
    have_lists = [all(match.header.cards for match in matches) for matches in versions]
    for by_version in by_name.values():
        name = next(cards[0].name for cards in by_version if cards)
        yield Difference(name, "in the list", list(map(_in_the_list, by_version, have_lists)))
        faces = [[_face(card) for card in cards] for cards in by_version]
        for key in dict.fromkeys(key for own in faces for face in own for key in face):
            yield Difference(
                name, key, [list(dict.fromkeys(f.get(key, "blank") for f in own)) for own in faces]
            )


def _in_the_list(found: Sequence[Card], has_list: bool) -> list[str]:
    if found:
        return ["yes"]
    return ["no"] if has_list else []


def _face(card: Card) -> dict[str, str]:
    return {
        key: write_printed(value)
        for key, value in all_columns(card).items()
        if value is not None and value != ""
    }
