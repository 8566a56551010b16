"""The moves that must be typed: how each line starts, and a hint at the rest for a newcomer."""

from typing import NamedTuple

from replayer.record.match import Match
from replayer.text.tokens import write_points


class Starter(NamedTuple):
    """`text` goes into the text box, where it can be finished or thought better of."""

    label: str
    text: str
    hint: str = ""


def starters(match: Match) -> list[Starter]:
    scores = ", ".join(f"{player} {write_points(points)}" for player, points in match.scores.items())
    return [
        Starter("Note", "note "),
        Starter(
            "Call the score", f"score {scores}", "Send the scores as the players call them, to check them."
        ),
        *([Starter("New card", "card ", _card_hint(match))] if match.game.columns else []),
        Starter(
            "Take back", "takeback", "Send it if the players took the last move back. For a mistap, use Undo."
        ),
        Starter("Missed moves", "gap", "Send it if moves went unlogged. Then use Catch up."),
        Starter("Catch up", "sync ", "Choose what to set right, and give it as it is on the table now."),
        Starter("Winner", "winner ", "Who won?"),
        Starter("Concede", "concede ", "Who gives up?"),
        Starter("Abandon", "abandon", "Send it to end the match with no winner."),
    ]


def first_step(match: Match) -> str:
    """What to do before any move is logged. Without a card list, there may be little to tap."""
    if match.header.cards or not match.game.columns:
        return "Tap a move, or type one."
    if match.game.refereed:
        return "As a card turns up, add it with New card, under More."
    return "Type a move in your own words, as in `play Mule to board`."


def _card_hint(match: Match) -> str:
    keys = {column.key: column for column in match.game.columns}
    if "type" not in keys:
        return "Type its name, as in `card Old Mill`."
    return (
        f"Type its name and a space, then tap its keys, as in `card Old Mill type={keys['type'].choices[0]}`."
    )
