"""The other ways in which a disputed move's artworks could have been declared."""

from collections.abc import Iterator, Sequence
from typing import Any

from replayer.games.art_tcg.categories import CRITERIA, MULTI, lists_of, relatives_of
from replayer.games.art_tcg.mentions import Mention
from replayer.games.art_tcg.syntax import GALLERY, Artworks, OneArtwork, Paid, Payment
from replayer.games.art_tcg.table import Table
from replayer.moves import Move
from replayer.reducer import Slot, reduce
from replayer.state import Setup, State
from replayer.step import replaced


def other_readings(state: State[Table], move: Move) -> list[Move]:
    """One declaration differs in each. One that would itself break a rule is left out."""
    mentions = _declared(move.args)
    # A card that the logger troubled to title or to declare with `as` is the one in question.
    notable = [i for i, card in mentions.items() if card.title or any(card.unlisted)]
    readings = (
        Move.of(move.verb, _with(move.args, index, other), move.player)
        for index in notable or mentions
        for other in _alternatives(mentions[index], state.setup)
    )
    broken = _violations(state, move)
    return [reading for reading in readings if _violations(state, reading) <= broken]


def _declared(args: Any) -> dict[int, Mention]:
    """The cards that come from the hand with their categories stated, by place in the move."""
    cards: Sequence[Mention | None] = ()
    if isinstance(args, Artworks):
        cards = args.cards
    elif isinstance(args, OneArtwork):
        cards = [args.card]
    elif isinstance(args, Payment):
        cards = [None if paid.zone == GALLERY else paid.card for paid in args.cards]
    return {index: card for index, card in enumerate(cards) if card and card.color}


def _with(args: Any, index: int, card: Mention) -> Any:
    if isinstance(args, OneArtwork):
        return OneArtwork(card)
    item = Paid(card, args.cards[index].zone) if isinstance(args, Payment) else card
    return args._replace(cards=replaced(args.cards, index, item))


def _alternatives(card: Mention, setup: Setup) -> Iterator[Mention]:
    """With an `as`, only that category is in question, and only its relatives will do."""
    for criterion, unlisted in zip(CRITERIA, card.unlisted, strict=True):
        if unlisted or not any(card.unlisted):
            names = lists_of(setup.options)[criterion]
            closest = relatives_of(unlisted, names, setup.options["relatives"]) or names
            yield from (
                card.declared_as(criterion, name) for name in (*closest, MULTI) if name != card[criterion]
            )


def _violations(state: State[Table], move: Move) -> set[str]:
    found = reduce(state, Slot(0, move, 0)).findings
    return {finding.code for finding in found if finding.severity == "violation"}
