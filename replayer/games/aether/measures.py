"""What the statistics count in Aether World: which cards do the damage, and how matches are lost."""

from replayer.analysis.statistics.tally import Tally
from replayer.engine.measures import PLAYED, Measure, Measures
from replayer.games.aether.facts import Dealt, Played
from schemas.fields import Points

DAMAGE = Measure(
    "damage_by_card",
    "Damage by card",
    "share",
    "Each card's share of the damage dealt to monsters and to life.",
    "card",
)
LOSSES = Measure(
    "lost_by", "Lost by", "share", "How the finished matches were lost.", "ending", ("life", "deckout")
)


def count(tally: Tally) -> None:
    for turn, fact in tally.story.facts:
        if isinstance(fact, Played):
            tally.add_card(PLAYED, fact.card.name, turn, fact.seat)
        elif isinstance(fact, Dealt) and fact.card and fact.amount:
            tally.add(DAMAGE, fact.amount, label=fact.card)
    standing = tally.standing
    if standing.status != "finished":
        tally.leave_out(tally.why_no_result, LOSSES)
    elif standing.winner is not None:
        tally.add(LOSSES, label=_lost_by(standing.how, standing.scores[1 - standing.winner]))


def _lost_by(how: str, life: Points) -> str:
    if how != "deckout" and life <= 0:
        return "life"
    return how if how in ("deckout", "concession") else "not logged"


MEASURES = Measures(
    own={"What deals damage?": (DAMAGE,), "How is it lost?": (LOSSES,)}, card_uses=(PLAYED,), counter=count
)
