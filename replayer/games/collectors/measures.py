"""What the statistics count in collectors: is a price right, are hands stuck, do big groups happen?"""

from collections import Counter

from replayer.analysis.statistics.tally import Tally
from replayer.engine.facts import Scored
from replayer.engine.measures import ARE_PLAYERS_STUCK, BOUGHT, OFFERED, PLAYED, Measure, Measures
from replayer.games.collectors.facts import Bought, Exhibited, Played, TurnedUp, Wasted

_FOR_SALE = ("action", "investment", "art")

VALUE_WASTED = Measure("value_wasted", "Value wasted a turn", "per_turn", "Value played and left unspent.")
DISCARDS = Measure("discards", "Discards a turn", "per_turn", "Cards put away for nothing, with `discard`.")
BUYS = Measure(
    "buys_by_type", "Buys by type", "share", "Each type's share of the buys.", "type", _FOR_SALE, ranked=False
)
PRICE = Measure(
    "price",
    "Price",
    "mean",
    "The average cost of the copies that turned up in the row.",
    "type",
    _FOR_SALE,
    ranked=False,
)
TAKE_UP = Measure(
    "bought_when_offered",
    "Bought when offered",
    "rate",
    "Of the copies that turned up in the row, those that were bought.",
    "type",
    _FOR_SALE,
    ranked=False,
)
GROUP_SIZES = Measure(
    "group_sizes",
    "Group sizes",
    "share",
    "Each size's share of the groups of art that were played.",
    "size",
    ("2", "3", "4", "5"),
    ranked=False,
)


def count(tally: Tally) -> None:
    story = tally.story
    for turn, fact in story.facts:
        if isinstance(fact, Played):
            tally.add_card(PLAYED, fact.card.name, turn, fact.seat, fact.copies)
        elif isinstance(fact, Bought):
            tally.add_card(BOUGHT, fact.card.name, turn, fact.seat)
            tally.add(BUYS, label=fact.card.type or "undefined")
        elif isinstance(fact, Exhibited):
            tally.add(GROUP_SIZES, label=str(len(fact.cards)))
    tally.add_per_turn(VALUE_WASTED, ((turn, wasted.value) for turn, wasted in story.facts_of(Wasted)))
    discards = (frame for frame in story.frames if frame.slot.move.verb.name == "discard")
    tally.add_per_turn(DISCARDS, ((frame.turn.number, len(frame.slot.move.args.cards)) for frame in discards))
    _count_offers(tally)


def _count_offers(tally: Tally) -> None:
    """A row that isn't logged shows only the cards that were bought, as if none were ever passed over."""
    story = tally.story
    buys = (frame for frame in story.frames if frame.slot.move.verb.name == "buy")
    if story.gapped:
        tally.leave_out("a gap", TAKE_UP)
    elif any(isinstance(fact, TurnedUp) for frame in buys for fact in frame.facts):
        tally.leave_out("a row that was not all logged", TAKE_UP)
    bought = Counter(fact.card.name for _, fact in story.facts_of(Bought))
    turned_up = Counter(name for _, fact in story.facts_of(TurnedUp) for name in fact.cards)
    for name, copies in (turned_up | bought).items():
        tally.add(OFFERED, copies, label=name)
        if card := story.match.state.setup.cards.get(name):
            tally.add(TAKE_UP, bought[name], of=copies, label=card.type)
            tally.add(PRICE, card.number("cost") * copies, of=copies, label=card.type)


MEASURES = Measures(
    own={
        ARE_PLAYERS_STUCK: (VALUE_WASTED, DISCARDS),
        "Is the price right?": (PRICE, TAKE_UP, BUYS),
        "Do big groups happen?": (GROUP_SIZES,),
    },
    card_uses=(OFFERED, BOUGHT, PLAYED),
    counter=count,
    eventful=(Bought, Exhibited, Scored),
    idle="no buy and no score",
)
