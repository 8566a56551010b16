"""What the statistics count in Aether World: which cards do the damage, and how matches are lost."""

from replayer.engine.measures import Measure, Measures, Tally
from replayer.games.aether.damage import Dealt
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
    for dealt in tally.facts_of(Dealt):
        if dealt.card and dealt.amount:
            tally.add(DAMAGE, dealt.amount, label=dealt.card)
    tally.needs_an_end(LOSSES)
    standing = tally.state.standing
    if standing.winner is not None:
        tally.add(LOSSES, label=_lost_by(standing.how, standing.scores[1 - standing.winner]))


def _lost_by(how: str, life: Points) -> str:
    if how != "deckout" and life <= 0:
        return "life"
    return how if how in ("deckout", "concession") else "not logged"


MEASURES = Measures(own={"What deals damage?": (DAMAGE,), "How is it lost?": (LOSSES,)}, counter=count)
