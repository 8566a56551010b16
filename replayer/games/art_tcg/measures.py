"""What the statistics count in art-tcg: does attacking pay, and how much does the ladder decide?"""

from replayer.analysis.statistics.tally import Tally
from replayer.engine.measures import PLAYED, Measure, Measures
from replayer.games.art_tcg.facts import Counted, Placed, Raised, Switched

ATTACKER_WINS = Measure("attacker_wins", "Attacker wins", "wins", "Challenges won by the attacker, ties too.")
WINS_BY_RANK = Measure(
    "wins_by_rank",
    "Challenges by rank",
    "wins",
    "How often a side won with a category of this rank on the ladder; 1 is the top.",
    "rank",
    ranked=False,
)
FROM_BONUS = Measure(
    "points_from_bonus", "Points from bonus", "rate", "The points that the winner's better rank gave."
)
RAISES = Measure("raises", "Raises a turn", "per_turn", "Defensive raises count too.")
SWITCHES = Measure("switches", "Switches a turn", "per_turn", "Defensive switches count too.")


def count(tally: Tally) -> None:
    """Players make their own cards, so all those of one colour and medium count as one card."""
    story = tally.story
    for turn, placed in story.facts_of(Placed):
        for card in placed.cards:
            if card.color and card.medium:
                tally.add_card(PLAYED, str(card.untitled), turn, placed.seat)
    for _, counted in story.facts_of(Counted):
        if counted.sure or not story.gapped:
            _count_challenge(tally, counted)
    tally.add_per_turn(RAISES, ((turn, 1) for turn, _ in story.facts_of(Raised)))
    tally.add_per_turn(SWITCHES, ((turn, 1) for turn, _ in story.facts_of(Switched)))


def _count_challenge(tally: Tally, counted: Counted) -> None:
    tally.add(ATTACKER_WINS, int(counted.attacker_won))
    tally.add(FROM_BONUS, counted.from_bonus, of=counted.scored)
    for side in (counted.attack, counted.defense):
        if side.rank:
            tally.add(WINS_BY_RANK, int(side is counted.winner), label=str(side.rank))


MEASURES = Measures(
    own={
        "Does attacking pay?": (ATTACKER_WINS,),
        "Does rank decide?": (FROM_BONUS, RAISES, SWITCHES, WINS_BY_RANK),
    },
    card_uses=(PLAYED,),
    counter=count,
    idle="no placing, raise, switch or challenge",
)
