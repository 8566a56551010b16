"""Moves that follow a gap, and adopting what is on the table."""

from collections.abc import Callable
from typing import Any

from replayer.engine.step import Step
from replayer.games.art_tcg.artworks import Mention
from replayer.games.art_tcg.declarations import identify
from replayer.games.art_tcg.placing import gap_may_hide_challenge
from replayer.games.art_tcg.table import GALLERY, HAND, Table
from replayer.games.art_tcg.zones import put_in
from replayer.kit.places import Place
from replayer.kit.zones import Contents
from replayer.text.errors import Unreadable

_Rule = Callable[[Table, Any, Step], Table]


def gap_aware(rule: _Rule, may_answer: bool = False) -> _Rule:
    """While a gap hides whose turn it is, a move may have changed the other player's cards instead.

    One that `may_answer` a challenge from the gap doesn't show whose turn it is.
    """

    def apply(table: Table, args: Any, step: Step) -> Table:
        if may_answer and not table.challenge and gap_may_hide_challenge(table, step) and _none_synced(table):
            step.doubt_mover()
        if not step.turn.mover_unsure:
            return rule(table, args, step)
        table = rule(table.forgetting(0, 1), args, step).forgetting(0, 1)
        # The next named move may open another turn, so nothing counts toward this one's limits.
        return table._replace(turn=table.turn._replace(placed=(), raised=False))

    return apply


def _none_synced(table: Table) -> bool:
    return not (table.gallery(0).known or table.gallery(1).known)


def sync(table: Table, place: Place, said: Contents[Mention], step: Step) -> Table:
    """A zone that the moves don't explain casts doubt on that player's hand, deck and basement."""
    assert place.seat is not None
    if place.zone == HAND.name and step.turn.mover_unsure:
        raise Unreadable("A hand grows as its turn begins, so say whose turn it is first: `sync turn NAME`.")
    seat, before, is_gallery = place.seat, table.zones[place], place.zone == GALLERY.name
    synced = table.with_titles_doubted(seat) if is_gallery else table
    if before.size is not None and (is_gallery or before.size != said.size):
        synced = table.forgetting(seat, galleries=False)
    synced = synced.put(place, Contents(unseen=said.unseen))
    for mention in said.cards():
        synced, card = identify(synced, seat, mention, step)
        synced = put_in(synced, place, [card])
    return table if is_gallery and before.known and before.seen == synced.zones[place].seen else synced
