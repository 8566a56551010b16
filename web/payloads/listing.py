"""Searching, filtering and paging the stored matches, for the front page and the API."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple

from marshmallow import ValidationError, fields, validate

from recorder.store.database import Stored
from replayer.games import GAMES
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from schemas import limits
from schemas.fields import Shape, Text, explain, one_of
from web.state.current import service, summaries
from web.state.summaries import Summary

PAGE_SIZE = 24


class Filter(NamedTuple):
    label: str
    keeps: Callable[[Summary], object]


FILTERS = {
    "in_progress": Filter("In progress", lambda summary: summary.status == "in_progress"),
    "finished": Filter("Finished", lambda summary: summary.status == "finished"),
    "violations": Filter("Violations", lambda summary: summary.violations),
    "disputes": Filter("Open disputes", lambda summary: summary.open_disputes),
    "archived": Filter("Archived", lambda summary: True),
}


class Query(NamedTuple):
    q: str = ""
    game: str = ""
    show: str = ""
    page: int = 1

    @property
    def narrows(self) -> bool:
        return bool(self.q.strip() or self.game or self.show not in ("", "archived"))

    def but(self, **changes: str | int) -> dict[str, str | int]:
        """The arguments of a link to a like list. It starts at the first page unless told."""
        asked = self._asdict() | {"page": 1} | changes
        return {key: value for key, value in asked.items() if value != self._field_defaults[key]}


class Listing(NamedTuple):
    """`total` counts all that the query finds, and `stored` every match, archived or not."""

    rows: list[tuple[Stored, Summary]]
    page: int
    pages: int
    total: int
    stored: int


_QUERY = Shape(
    Query,
    q=Text(blank=True),
    game=one_of(GAMES),
    show=one_of(FILTERS),
    page=fields.Integer(validate=validate.Range(1, limits.NUMBER)),
)


def read_query(arguments: Mapping[str, str]) -> Query:
    try:
        return _QUERY.load({key: arguments[key] for key in Query._fields if arguments.get(key)})
    except ValidationError as error:
        raise Unreadable(explain(error)) from None


def listing(query: Query) -> Listing:
    """Newest first. A page past the end gives the last one."""
    everything, summary = service().store().matches(), summaries().of
    found = [stored for stored in reversed(everything) if stored.archived == (query.show == "archived")]
    if query.narrows:
        words = set(fold(query.q).split())
        found = [stored for stored in found if _fits(query, words, stored.name, summary(stored))]
    pages = max(1, ceil(len(found) / PAGE_SIZE))
    page = min(query.page, pages)
    rows = [(stored, summary(stored)) for stored in found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]]
    return Listing(rows, page, pages, len(found), len(everything))


def _fits(query: Query, words: set[str], name: str, summary: Summary) -> bool:
    return (
        query.game in ("", summary.game)
        and bool(not query.show or FILTERS[query.show].keeps(summary))
        and all(word in summary.words or word in fold(name) for word in words)
    )
