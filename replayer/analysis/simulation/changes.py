"""The header of a version with a card or an option changed."""

from collections.abc import Sequence
from typing import NamedTuple

from replayer.engine.columns import COUNT, find_column
from replayer.entry.enter import enter
from replayer.entry.new_header import Files, Key
from replayer.entry.rematch import rematch
from replayer.record.match import play
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, listed, tidy
from replayer.text.tokens import unquote, write_name
from schemas.header import Header

CHANGED = "changed"


class Change(NamedTuple):
    """Without a `card`, `key` is an option or another key of the header, such as `rules`."""

    card: str
    key: str
    value: str


def read_change(text: str) -> Change:
    """`target=25`, or `Mona Lisa prestige=4`."""
    named, equals, value = tidy(text).partition("=")
    card, _, key = named.strip().rpartition(" ")
    if not (equals and key and value.strip()):
        raise Unreadable(f'{cited(text)} is no change. Write one as target=25, or as "Mona Lisa prestige=4".')
    return Change(unquote(card), key, unquote(value.strip()))


def changed(header: Header, changes: Sequence[Change], files: Files) -> Header:
    """As a rematch would be set up, once the cards were pencilled."""
    keys = [Key(key, value) for card, key, value in changes if not card]
    match = play(rematch(play(header, ()), keys, files), ())
    for card, key, value in (change for change in changes if change.card):
        found = match.state.setup.cards.find(card, if_unknown="")
        if not find_column(key, (COUNT, *match.game.columns)):
            known = listed(column.key for column in (COUNT, *match.game.columns))
            raise Unreadable(f"The rules read no column {cited(key)}. They read {known}.")
        match = enter(match, f"card {write_name(found.name)} {key}={write_name(value)}").match
    after = rematch(match, (), files)
    if after == rematch(play(header, ()), (), files):
        raise Unreadable("That changes nothing: it is so already.")
    return after._replace(version=f"{header.version} {CHANGED}".strip())
