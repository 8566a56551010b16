"""Searching, filtering and paging the stored matches, for the front page and the API."""

from collections.abc import Callable, Iterable, Mapping
from math import ceil
from typing import NamedTuple

from marshmallow import ValidationError, fields, validate

from recorder.store.database import Stored
from replayer.analysis.statistics.summary import Summary
from replayer.games import GAMES, find_game
from replayer.text.dates import read_date
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from schemas import limits
from schemas.fields import Shape, Text, explain, one_of
from web.payloads.search import Searched, fitting, is_exact, searched
from web.state.current import read_model, stores

PAGE_SIZE = 24

Row = tuple[Stored, Summary]


class Filter(NamedTuple):
    label: str
    keeps: Callable[[Summary], object]


FILTERS = {
    "in_progress": Filter("In progress", lambda summary: summary.status == "in_progress"),
    "finished": Filter("Finished", lambda summary: summary.status == "finished"),
    "abandoned": Filter("Abandoned", lambda summary: summary.status == "abandoned"),
    "violations": Filter("Violations", lambda summary: summary.violations),
    "disputes": Filter("Open disputes", lambda summary: summary.open_disputes),
    "archived": Filter("Archived", lambda summary: True),
}
SORTS = {"played": "By the day played"}


class Query(NamedTuple):
    q: str = ""
    game: str = ""
    player: str = ""
    version: str = ""
    since: str = ""
    until: str = ""
    sort: str = ""
    show: str = ""
    page: int = 1

    @property
    def has_filters(self) -> bool:
        return any((self.game, self.player, self.version, self.since, self.until))

    @property
    def narrows(self) -> bool:
        return bool(self.q.strip() or self.has_filters or self.show not in ("", "archived"))

    def with_changes(self, **changes: str | int) -> dict[str, str | int]:
        """The arguments of a link to a like list. It starts at the first page unless told."""
        asked = self._asdict() | {"page": 1} | changes
        return {key: value for key, value in asked.items() if value != self._field_defaults[key]}


class Listing(NamedTuple):
    """`total` counts all that the query finds, and `archived` those that it misses for being archived."""

    rows: list[Row]
    page: int
    pages: int
    total: int
    archived: int
    everything: list[Row]

    @property
    def games(self) -> dict[str, str]:
        """Each one's title. A match's own may name its design too."""
        titles = {summary.game: summary.game_title for _, summary in self.everything if summary.game}
        return {game: find_game(game).title if game in GAMES else titles[game] for game in sorted(titles)}

    @property
    def players(self) -> dict[str, str]:
        return _each_once(player for _, summary in self.everything for player in summary.players)

    @property
    def versions(self) -> dict[str, str]:
        return _each_once(summary.version for _, summary in self.everything)


_QUERY = Shape(
    Query,
    **{key: Text(blank=True) for key in ("q", "game", "player", "version", "since", "until")},
    sort=one_of(SORTS),
    show=one_of(FILTERS),
    page=fields.Integer(validate=validate.Range(1, limits.NUMBER)),
)


def read_query(arguments: Mapping[str, str]) -> Query:
    try:
        query = _QUERY.load({key: arguments[key] for key in Query._fields if arguments.get(key)})
    except ValidationError as error:
        raise Unreadable(explain(error)) from None
    since, until = (day and read_date(day) for day in (query.since, query.until))
    return query._replace(since=since, until=until)


def listing(query: Query) -> Listing:
    """Newest first, after a match of the very name that was typed. A page past the end gives the last one."""
    everything = [
        (stored, summary._replace(simulated=True) if service is stores().examples else summary)
        for service in stores().listed
        for stored, summary in reversed(read_model(service).summaries())
    ]
    if query.game and query.game not in {*GAMES, *(summary.game for _, summary in everything)}:
        raise Unreadable(f"game: no match is of {cited(query.game)}.")
    places = fitting(query.q, [_searched(*row) for row in everything])
    fits = [row for place, row in enumerate(everything) if place in places and _passes(query, row[1])]
    found = [row for row in fits if row[0].archived == (query.show == "archived")]
    if query.sort:
        found.sort(key=lambda row: row[1].date, reverse=True)
    if query.q:
        found.sort(key=lambda row: not is_exact(query.q, row[0].name))
    pages = max(1, ceil(len(found) / PAGE_SIZE))
    page = min(query.page, pages)
    archived = 0 if query.show == "archived" else len(fits) - len(found)
    rows = found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return Listing(rows, page, pages, len(found), archived, everything)


def _searched(stored: Stored, summary: Summary) -> Searched:
    labels = (
        stored.name,
        summary.title,
        summary.game,
        summary.game_title,
        summary.version,
        "simulated" if summary.simulated else "",
    )
    return searched(summary.date, *labels, *summary.players, *(team for team, _ in summary.teams))


def _passes(query: Query, summary: Summary) -> bool:
    return (
        query.game in ("", summary.game)
        and (not query.player or any(fold(query.player) == fold(player) for player in summary.players))
        and (not query.version or fold(query.version) == fold(summary.version))
        and query.since <= summary.date
        and (not query.until or "" < summary.date <= query.until)
        and bool(not query.show or FILTERS[query.show].keeps(summary))
    )


def _each_once(names: Iterable[str]) -> dict[str, str]:
    spellings = {fold(name): name for name in sorted(set(names), reverse=True) if name}
    return {spellings[key]: spellings[key] for key in sorted(spellings)}
