"""The moves of every game, which the form files under More: some are tapped, and some need words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from replayer.engine.offers import Choice, Offer, Pick
from replayer.engine.shared_verbs import CARD, CONCEDE, JOIN, LEAVE, ROUND, WINNER
from replayer.engine.state import ALL, NOBODY, State
from replayer.engine.winning import score_line

_MORE = "More"


class TypedMove(NamedTuple):
    """A line whose `{}` is filled with the answer to what it `asks`. One that asks nothing is confirmed."""

    label: str
    template: str
    asks: str = ""
    hint: str = ""
    typed: str = ""
    prose: bool = False


def shared_offers(state: State[Any]) -> Iterator[Offer]:
    setup, verbs = state.setup, state.setup.game.shared_verbs
    seated = Pick.of("Who", (setup.players[seat] for seat in setup.seated))
    if ROUND in verbs and not setup.game.counts_rounds:
        yield Offer("Next round", ROUND.name, group="" if state.turn.in_rounds else _MORE)
    if WINNER in verbs:
        yield Offer("Winner", "winner {}", (_winners(state),), _MORE)
    if CONCEDE in verbs:
        yield Offer("Concede", "concede {}", (seated._replace(prompt="Who gives up"),), _MORE)
    if LEAVE in verbs and len(setup.seated) > 1:
        yield Offer("A player leaves", "{} leaves", (seated._replace(prompt="Who leaves"),), _MORE)


def _winners(state: State[Any]) -> Pick:
    nobody = Choice(NOBODY, "Nobody")
    if state.setup.wins == "together":
        return Pick("Who won", (Choice(ALL, "Everyone"), nobody))
    return Pick.of("Who won", (*(side.name for side in state.setup.sides), nobody), many=True)


def typed_moves(state: State[Any]) -> Iterator[TypedMove]:
    setup, verbs = state.setup, state.setup.game.shared_verbs
    yield TypedMove("Note", "note {}", "Your remark", prose=True)
    scores = score_line(setup, state.standing.scores)
    yield TypedMove("Call the score", "score {}", "The scores as the players call them", typed=scores)
    yield TypedMove(
        "Take back", "takeback", hint="The players took the last move back. For a mistap, use Undo."
    )
    yield TypedMove("Missed moves", "gap", hint="Moves went unlogged. Afterwards, use Catch up.")
    yield TypedMove("Catch up", "sync {}", "What to set right, as it is on the table now")
    yield TypedMove("Abandon", "abandon", hint="The match ends with no winner.")
    if CARD in verbs and setup.game.columns:
        yield TypedMove("New card", "card {}", "Its name, then its keys", _card_hint(state))
    if JOIN in verbs:
        yield TypedMove("A player joins", "{} joins", "Their name", "They sit last in the order.")


def first_step(state: State[Any]) -> str:
    """What to do before any move is logged. Without a card list, there may be little to tap."""
    game = state.setup.game
    if state.setup.cards or not game.columns:
        return "Tap a move, or type one."
    if game.refereed:
        return "As a card turns up, add it with New card, under More."
    return "Type a move in your own words, as in `play Mule to board`."


def _card_hint(state: State[Any]) -> str:
    types = next((column.choices for column in state.setup.game.columns if column.key == "type"), ())
    return f"As in `Old Mill type={types[0]}`." if types else "As in `Old Mill`."
