"""The Art Trading Card Game 0.2. Players make their own cards, so it has no card list."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from replayer.engine import options
from replayer.engine.facts import Fact
from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.engine.state import State
from replayer.engine.step import Step
from replayer.engine.view import Offer, View
from replayer.games.art_tcg import (
    categories,
    counting,
    discarding,
    disputes,
    findings,
    offers,
    verbs,
    view,
    zones,
)
from replayer.games.art_tcg.facts import Counted
from replayer.games.art_tcg.popularity import in_short
from replayer.games.art_tcg.table import FIRST_HAND, LARGEST_DECK, SMALLEST_DECK, Side, Table
from replayer.text.spelling import listed
from schemas.header import Card

if TYPE_CHECKING:
    from replayer.engine.measures import Measures


class ArtTcg(Game[Table]):
    name = "art-tcg"
    title = "The Art Trading Card Game"
    contest_name = "challenge"
    verbs = verbs.VERBS
    rules = findings.RULES
    options = (
        options.number("target", None, "the points that win at once, on either player's turn", halves=True),
        categories.category_list(
            "colors", "red, yellow, green, blue, black", "the colours; white means black"
        ),
        categories.category_list(
            "mediums", "digital, photo, drawing, traditional, collage", "the mediums; photograph means photo"
        ),
        options.deck_sizes("the size of each player's deck, from 40 to 50")._replace(fixed=True),
        categories.RELATIVES,
        options.choice(
            "multi_placement",
            "in the once-per-turn limit, multi is one more category, uses none, or uses every one",
            *("own", "free", "all"),
        ),
        options.choice(
            "defensive_switch", "whether the challenge is then counted anew or dropped", "recount", "cancel"
        ),
        options.switch("raise_overpay", "off", "a raise may cost more than 2"),
        options.choice(
            "winner_discard", "where the winner's discard comes from", "gallery", "gallery_or_hand"
        ),
    )

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        _check_setup(step)
        if decks := step.option("decks"):
            return Table(
                tuple(Side({}, {}, min(size, FIRST_HAND), max(size - FIRST_HAND, 0)) for size in decks)
            )
        return Table((Side({}, {}, FIRST_HAND, None),) * 2)

    def open_turn(self, table: Table, step: Step) -> Table:
        seat = step.turn.seat
        return table.with_side(seat, zones.draw(table.sides[seat], seat, step))

    def close_turn(self, table: Table, step: Step) -> Table:
        return discarding.close_turn(table, step)

    def turn_is_spent(self, table: Table) -> bool:
        return table.turn.counted is not None

    def before_call(self, table: Table, step: Step) -> Table:
        return counting.settle_up(table, step)

    def forget(self, table: Table, step: Step) -> Table:
        """A log that starts in mid-game keeps a ladder that it has just given."""
        return (
            table.forgotten() if step.turn.begun or not table.ladder.ranks else table.with_sides_forgotten()
        )

    def view(self, state: State[Table]) -> View:
        return view.describe(state)

    def offers(self, state: State[Table]) -> Sequence[Offer]:
        return offers.on_offer(state)

    def measures(self) -> "Measures":
        from replayer.games.art_tcg.measures import MEASURES

        return MEASURES

    def readings(self, state: State[Table], move: Move) -> Sequence[Move]:
        return disputes.other_readings(state, move)

    def rule_behind(self, state: State[Table], move: Move) -> str:
        return disputes.rule_of_declaring(move, state.setup)

    def settlement(self, move: Move, reading: Move) -> Move | None:
        return disputes.redeclaration(move, reading)

    def count_in(self, fact: Fact) -> str:
        return in_short(fact.attack, fact.defense, "vs") if isinstance(fact, Counted) else ""

    def colors(self, options: Mapping[str, Any]) -> Sequence[str]:
        return categories.lists_of(options)[categories.COLOR]


def _check_setup(step: Step) -> None:
    if {"black", "white"} <= set(step.option("colors")):
        message = "Both black and white are listed. White counts as black."
        step.flag(findings.BLACK_AND_WHITE, message, key="colors")
    sizes = enumerate(step.option("decks") or ())
    if odd := {seat: size for seat, size in sizes if not SMALLEST_DECK <= size <= LARGEST_DECK}:
        decks = listed(f"{step.name_of(seat)}'s deck has {size}" for seat, size in odd.items())
        message = f"{decks} cards, and a deck holds {SMALLEST_DECK} to {LARGEST_DECK}."
        step.flag(findings.DECK_SIZE, message, key="decks", size=next(iter(odd.values())))


GAME = ArtTcg()
