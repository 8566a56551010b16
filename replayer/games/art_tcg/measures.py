"""What the statistics count in art-tcg: does attacking pay, and how much does the ladder decide?"""

from replayer.engine.measures import Measure, Measures, Tally
from replayer.games.art_tcg.facts import Counted, Raised, Switched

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
    for counted in tally.facts_of(Counted):
        if counted.sure or not tally.gapped:
            _count_challenge(tally, counted)
    tally.add_per_turn(RAISES, Raised, lambda _: 1)
    tally.add_per_turn(SWITCHES, Switched, lambda _: 1)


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
    counter=count,
    idle="no placing, raise, switch or challenge",
)
