"""The Art Trading Card Game 0.2. Players make their own cards."""

from collections.abc import Iterable, Sequence

from replayer.engine import options
from replayer.engine.game import Game
from replayer.engine.state import State
from replayer.engine.step import Step
from replayer.games.art_tcg import categories, challenges, decks, disputes, findings, offers, verbs, view
from replayer.games.art_tcg.measures import MEASURES
from replayer.games.art_tcg.placing import apply_texts
from replayer.games.art_tcg.table import DECKS, FIRST_HAND, HANDS, LARGEST_DECK, SMALLEST_DECK, Table
from replayer.games.art_tcg.zones import draw
from replayer.kit.card_effects import END_PHASE, effect_columns
from replayer.kit.zones import Contents, Zones
from replayer.text.spelling import listed
from schemas.header import Card


class ArtTcg(Game[Table]):
    name = "art-tcg"
    title = "The Art Trading Card Game"
    verbs = verbs.VERBS
    rules = findings.RULES
    disputes = disputes.Declarations()
    columns = (*decks.COLUMNS, *effect_columns(lambda: GAME))
    options = (
        options.number("target", None, "the points that win at once, on either player's turn", halves=True),
        categories.category_list(
            "colors", "red, yellow, green, blue, black", "the colours; white means black"
        ),
        categories.category_list(
            "mediums", "digital, photo, drawing, traditional, collage", "the mediums; photograph means photo"
        ),
        options.deck_sizes("the size of each player's deck, from 40 to 50")._replace(fixed=True),
        decks.OWN_DECK,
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
    measures = MEASURES
    before_call = staticmethod(challenges.count_challenge)
    view = staticmethod(view.describe)
    offers = staticmethod(offers.on_offer)

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        _check_setup(step)
        table = Table(Zones())
        for seat, size in enumerate(step.option("decks") or (None, None)):
            hand = FIRST_HAND if size is None else min(size, FIRST_HAND)
            table = table.put(HANDS[seat], Contents(unseen=hand))
            table = table.put(DECKS[seat], Contents(unseen=size and size - hand))
        return table

    def open_turn(self, table: Table, step: Step) -> Table:
        return draw(table, step.turn.seat, step)

    def close_turn(self, table: Table, step: Step) -> Table:
        table = challenges.close_turn(table, step)
        if step.setup.cards.having(END_PHASE):
            step.moved_by(step.turn.seat)
            table = apply_texts(table, list(table.gallery(step.turn.seat).seen), END_PHASE, step)
        return table

    def turn_is_spent(self, table: Table) -> bool:
        return table.turn.counted is not None

    def forget(self, table: Table, step: Step) -> Table:
        """A log that starts in mid-game keeps a ladder that it has just given."""
        table = table.forgetting(0, 1)
        if step.turn.begun or not table.ladder.ranks:
            return Table(table.zones, table.sides, table.ladder._replace(sure=False))
        return table

    def cards_left(self, state: State[Table]) -> Iterable[Card]:
        for seat, side in enumerate(state.table.sides):
            yield from (decks.remembered(card, seat, state.setup) for card, _ in side.declarations.values())


def _check_setup(step: Step) -> None:
    if {"black", "white"} <= set(step.option("colors")):
        message = "Both black and white are listed. White counts as black."
        step.flag(findings.BLACK_AND_WHITE, message, key="colors")
    sizes = enumerate(step.option("decks") or ())
    if odd := {seat: size for seat, size in sizes if not SMALLEST_DECK <= size <= LARGEST_DECK}:
        decks = listed(f"{step.name_of(seat)}'s deck has {size}" for seat, size in odd.items())
        message = f"{decks} cards, and a deck holds {SMALLEST_DECK} to {LARGEST_DECK}."
        step.flag(findings.DECK_SIZE, message, key="decks", size=next(iter(odd.values())))


GAME: ArtTcg = ArtTcg()
