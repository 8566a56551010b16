"""The options, cards and rules in which the matches of a game differ."""

from collections.abc import Iterator, Sequence
from difflib import unified_diff
from itertools import pairwise
from typing import NamedTuple

from replayer.analysis.statistics.digest import ListedCard
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.names import editions_of
from replayer.text.spelling import fold, listed

RULES, NAME, IN_THE_LIST = "rules", "name", "in the list"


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
    def differs(self) -> bool:
        return len({fold(value) for values in self.values for value in values}) > 1

    @property
    def within_a_version(self) -> bool:
        return self.of_the_rules and any(len(values) > 1 for values in self.values)


class RulesChange(NamedTuple):
    """From one text of a rules file to the next. Each line that went or came has `-` or `+` before it."""

    title: str
    lines: list[str]


def differences(groups: Sequence[Group]) -> list[Difference]:
    """Those between versions come before those that are only within them."""
    personal = {name for group in groups for name, card in group.cards.items() if card.is_personal}
    of_cards = (row for row in card_columns(groups) if row.card not in personal)
    rows = (*_options(groups), _rules(groups), *of_cards)
    differing = [row for row in rows if row.differs]
    return sorted(differing, key=lambda row: len({frozenset(values) for values in row.values}) == 1)


def rules_changes(groups: Sequence[Group]) -> list[RulesChange]:
    texts = _numbered_texts(groups)
    return [
        RulesChange(
            f"From {texts[old]} to {texts[new]}",
            [line for line in list(unified_diff(old, new, n=0))[2:] if line[0] in "+-"],
        )
        for old, new in pairwise(texts)
    ]


def _options(groups: Sequence[Group]) -> Iterator[Difference]:
    tables = (sorted({len(match.summary.players) for match in group.matches}) for group in groups)
    yield Difference("", "players", [list(map(str, sizes)) for sizes in tables], of_the_rules=False)
    settings = [
        dict.fromkeys(setting for match in group.matches for setting in match.figures.options.items())
        for group in groups
    ]
    for key, first in {key: setting for own in settings for key, setting in own}.items():
        values = [[setting for other, setting in own if other == key] for own in settings]
        # A file's contents are too long to show, so each gets a number.
        files = dict.fromkeys(it.value for own in values for it in own if it.is_a_file)
        names = {contents: f"list {number}" for number, contents in enumerate(files, 1)}
        written = [[names.get(it.value, it.value) for it in own] for own in values]
        yield Difference("", key, written, first.of_the_rules)


def _rules(groups: Sequence[Group]) -> Difference:
    texts = _numbered_texts(groups)
    return Difference("", RULES, [[texts[text] for text in _texts(group)] for group in groups])


def _numbered_texts(groups: Sequence[Group]) -> dict[tuple[str, ...], str]:
    texts = dict.fromkeys(text for group in groups for text in _texts(group))
    return {text: f"text {number}" for number, text in enumerate(texts, 1)}


def _texts(group: Group) -> list[tuple[str, ...]]:
    """Blank lines and the spaces that end a line change no rule."""
    texts = dict.fromkeys(edition.rules for edition in editions_of(group.matches) if edition.rules)
    return list(dict.fromkeys(tuple(filter(None, map(str.rstrip, text.splitlines()))) for text in texts))


def card_columns(groups: Sequence[Group]) -> Iterator[Difference]:
    """All that is written on each card in each version, be it different or not."""
    by_name: dict[str, list[list[ListedCard]]] = {}
    for place, group in enumerate(groups):
        for card in dict.fromkeys(card for edition in editions_of(group.matches) for card in edition.cards):
            by_name.setdefault(group.names.of("card", card.name), [[] for _ in groups])[place].append(card)
    # Without a list, a card that was never defined may just not have turned up.
    have_lists = [all(match.edition.has_list for match in group.matches) for group in groups]
    for name, by_version in by_name.items():
        yield Difference(name, IN_THE_LIST, list(map(_in_the_list, by_version, have_lists)))
        faces = [[{NAME: card.name, **dict(card.columns)} for card in cards] for cards in by_version]
        for key in dict.fromkeys(key for own in faces for face in own for key in face):
            values = [list(dict.fromkeys(face.get(key, "blank") for face in own)) for own in faces]
            yield Difference(name, key, values, of_the_rules=key != NAME)


def _in_the_list(found: Sequence[ListedCard], has_list: bool) -> list[str]:
    if found:
        return ["yes"]
    return ["no"] if has_list else []
