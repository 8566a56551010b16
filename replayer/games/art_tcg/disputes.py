"""A disputed declaration: its rule, its other readings, and how to settle on one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from replayer.engine.disputes import Disputes
from replayer.engine.facts import Fact
from replayer.engine.moves import Move
from replayer.engine.reducer import try_out
from replayer.engine.state import Setup, State
from replayer.engine.step import replaced
from replayer.games.art_tcg.artworks import UNSEEN, Mention
from replayer.games.art_tcg.categories import COLOR, CRITERIA, MULTI, lists_of, relatives_of
from replayer.games.art_tcg.decks import as_listed
from replayer.games.art_tcg.facts import Counted
from replayer.games.art_tcg.syntax import OneArtwork, Paid, Payment
from replayer.games.art_tcg.table import GALLERY, Table
from replayer.games.art_tcg.verbs import REDECLARE
from replayer.text.spelling import listed
from schemas.moves import Cards


class Declarations(Disputes[Table]):
    contest_name = "challenge"

    def readings(self, state: State[Table], move: Move) -> list[Move]:
        """One declaration differs in each."""
        mentions = _declared(move, state)
        # A card that the logger troubled to title or to declare with `as` is the one in question.
        notable = [i for i, card in mentions.items() if card.title or any(card.unlisted)]
        return [
            Move.of(move.verb, _with(move.args, index, other), move.player)
            for index in notable or mentions
            for other in _alternatives(mentions[index], state.setup)
        ]

    def rule_behind(self, state: State[Table], move: Move) -> str:
        if not (cards := _declared(move, state).values()):
            return ""
        lists, relatives = lists_of(state.setup.options), state.setup.options["relatives"]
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

    def settlement(self, move: Move, reading: Move) -> Move | None:
        """Only a titled card can be declared anew."""
        changed = [new for old, new in zip(_from_hand(move), _from_hand(reading), strict=False) if new != old]
        if len(changed) != 1 or not (changed[0].title and changed[0].color):
            return None
        return Move.of(REDECLARE, OneArtwork(changed[0]), move.player)

    def count_in(self, fact: Fact) -> str:
        return fact.in_short("vs") if isinstance(fact, Counted) else ""

    def colors(self, options: Mapping[str, Any]) -> Sequence[str]:
        return lists_of(options)[COLOR]


def _from_hand(move: Move) -> Sequence[Mention]:
    """By place in the move. A gallery card is left blank."""
    match move.args:
        case Cards(cards):
            return cards
        case OneArtwork(card):
            return [card]
        case Payment(paid):
            return [UNSEEN if zone == GALLERY.name else card for card, zone in paid]
    return ()


def _declared(move: Move, state: State[Table]) -> dict[int, Mention]:
    """The cards that the move declares, in so many words or as their deck lists them."""
    seat = try_out(state, move).seat or 0
    cards = (
        card
        if state.table.sides[seat].declared(card.title)
        else as_listed(card, seat, state.setup)._replace(picture=card.picture)
        for card in _from_hand(move)
    )
    return {index: card for index, card in enumerate(cards) if card.color}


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
            others = (name for name in (*closest, MULTI) if name != card[criterion])
            yield from (card.declared_as(criterion, name) for name in others)
