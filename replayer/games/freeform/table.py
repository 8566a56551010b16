"""The table of a freeform game, and its view. Cards, zones and verbs keep their first spelling."""

from collections.abc import Mapping
from typing import Any

from replayer.engine.facts import Fact
from replayer.engine.state import Setup, State
from replayer.engine.view import Face, View, Zone, card_text
from replayer.games.freeform.arguments import Act, Change
from replayer.kit.card_effects import WHEN_PLAYED
from replayer.kit.counters import Counters, CounterType
from replayer.kit.paged_map import PagedMap
from replayer.kit.places import Place
from replayer.kit.zone_views import FindCard
from replayer.kit.zones import Contents, Zones
from replayer.text.spelling import fold
from schemas.frozen import Frozen
from schemas.header import Card


class Acted(Fact):
    """A move with one of the designer's verbs. `cards` has a name for each copy."""

    seat: int
    verb: str
    cards: tuple[str, ...]
    turn: int


class SeenCard(Frozen):
    name: str
    places: tuple[Place, ...] = ()
    """Where it was put, the latest first."""


class Table(Frozen):
    """The maps are by folded name."""

    counts: Counters = Counters()
    zones: Zones[str] = Zones()
    zone_names: PagedMap[str, str] = PagedMap()
    cards: PagedMap[str, SeenCard] = PagedMap()
    verb_uses: PagedMap[str, Act] = PagedMap()
    """Each verb as it was last used in full, with cards and a zone if it ever had them."""
    last: Acted | None = None
    undoings: tuple[Change, ...] = ()
    """Of the effects that last until the end of the turn."""


def counters_of(options: Mapping[str, Any]) -> list[CounterType]:
    """The score comes first."""
    own = [CounterType(name, "player", start) for name, start in options["counters"].items()]
    shared = [CounterType(name, "table", start) for name, start in options["shared"].items()]
    return shared + own if options["wins"] == "together" else own + shared


def score_of(options: Mapping[str, Any]) -> CounterType:
    return counters_of(options)[0]


def with_effect(name: str, setup: Setup) -> Card:
    """The card, with its effect cell where the kit looks for it if the option `effects` is on."""
    card: Card = setup.cards.or_blank(name)
    cells = (cell for heading, cell in card.extra.items() if fold(heading) in ("effect", "effects"))
    return card._replace(printed={WHEN_PLAYED: next(cells, "")}) if setup.options["effects"] else card


def describe(state: State[Table]) -> View:
    setup, table = state.setup, state.table
    counters = tuple(table.counts.shown(counters_of(setup.options)[1:], len(setup.players)))
    status = " · ".join(f"{it.label} {it.value}" for it in counters if it.seat in (None, state.turn.seat))
    return View(table.zones.used.mapped(_zone, setup.cards.or_blank), counters, status)


def zone_key(place: Place) -> str:
    return f"{'shared' if place.seat is None else place.seat}-{place.zone}"


def _zone(find: FindCard, place: Place, held: Contents[str]) -> Zone:
    return Zone(zone_key(place), place.zone, place.seat, held.seen.mapped(_face, find), held.unseen)


def _face(find: FindCard, name: str, copies: int) -> Face:
    return Face(name, name, text=card_text(find(name)), copies=copies, picture=find(name).picture)
