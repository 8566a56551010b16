"""A disputed declaration: its rule, its other readings, and how to settle on one."""

from collections.abc import Iterator, Sequence
from typing import Any

from replayer.engine.moves import Move
from replayer.engine.reducer import try_out
from replayer.engine.state import Setup, State
from replayer.engine.step import replaced
from replayer.games.art_tcg.arguments import GALLERY, Artworks, OneArtwork, Paid, Payment
from replayer.games.art_tcg.artwork_syntax import Mention
from replayer.games.art_tcg.categories import CRITERIA, MULTI, lists_of, relatives_of
from replayer.games.art_tcg.table import Table
from replayer.games.art_tcg.verbs import REDECLARE
from replayer.text.spelling import listed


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


def rule_of_declaring(move: Move, setup: Setup) -> str:
    cards = _declared(move.args).values()
    if not cards:
        return ""
    lists, relatives = lists_of(setup.options), setup.options["relatives"]
    known = dict.fromkeys(
        f"{unlisted}: {listed(closest, 'or')}"
        for card in cards
        for names, unlisted in zip(lists, card.unlisted, strict=True)
        if (closest := relatives_of(unlisted, names, relatives))
    )
    examples = f" ({listed(known)})" if known else ""
    return (
        "An artwork counts 1 in its dominant colour and 1 in its dominant medium. Where none dominates, "
        "its owner picks one, or declares multi, which counts ½ in every category of that criterion. "
        f"An unlisted category is declared as a closest relative{examples}. "
        "A declaration holds for the rest of the game."
    )


def redeclaration(move: Move, reading: Move) -> Move | None:
    """Only a titled card can be declared anew."""
    logged, read = _declared(move.args), _declared(reading.args)
    changed = [card for index, card in read.items() if card != logged.get(index)]
    if len(changed) != 1 or not changed[0].title:
        return None
    return Move.of(REDECLARE, OneArtwork(changed[0]), move.player)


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
    found = try_out(state, move).findings
    return {finding.code for finding in found if finding.severity == "violation"}
