"""What the record says of where to look: the cards that the violation names, the points that are miscounted,
and what this table usually logs. Priors only order the search. Replay alone decides what fits.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise, zip_longest
from typing import Any

from replayer.analysis.slips.arguments import parts, words_in
from replayer.analysis.slips.violation import Violation, differences, violations
from replayer.engine.facts import Scored
from replayer.engine.findings import GAME_OVER, WRONG_SCORE, WRONG_WINNER
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame
from schemas.fields import Points

_ABOUT_SCORES = (WRONG_SCORE.code, WRONG_WINNER.code, GAME_OVER.code)
_MOST_CARDS = 100
_MOST_TELLING = 8


class Priors:
    def __init__(self, violation: Violation) -> None:
        self.violation = violation
        moves = [frame.slot.move for frame in violation.frames]
        self.seen: defaultdict[Hashable, Counter[Any]] = defaultdict(Counter)
        """Every part of a logged move, by sort."""
        for move in moves:
            for part in parts(move.args):
                if not part.is_list:
                    self.seen[part.sort][part.value] += 1
        self.uses = Counter(word for move in moves for word in set(words_in(move.args)))
        listed = (card.name for card in violation.frames[-1].state.setup.cards)
        self.cards = sorted(listed, key=lambda name: -self.uses[name])[:_MOST_CARDS]
        self.miscount = self._miscount()
        self.suspects = self._suspects()
        self._verbs = Counter(move.verb.name for move in moves)
        self._after: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for earlier, later in pairwise(moves):
            for key in {earlier.verb.name, earlier.words}:
                self._after[key][later.verb.name] += 1
        self._weights: dict[str, float] = {}

    def named_by(self, frame: Frame) -> dict[str, float]:
        """The words of a move that doesn't fit. The cards that its findings are about count most."""
        named = dict.fromkeys(words_in(frame.slot.move.args), 0.3)
        about = [card for finding in violations(frame) for card in finding.cards]
        named |= dict.fromkeys(about or named, 1.0)
        return {word: share for word, share in named.items() if word not in frame.state.setup.players}

    def _suspects(self) -> dict[str, float]:
        """How many times likelier a slip is for having each of these words in it."""
        frames, at = self.violation.frames, self.violation.at
        named: defaultdict[str, float] = defaultdict(float)
        broken = [frame for frame in frames[at:] if violations(frame)]
        for place, frame in enumerate(broken[:4], 1):
            for word, share in self.named_by(frame).items():
                named[word] += share / place
        counts = self._unconfirmed_counts()
        for word in self.uses.keys() - set(self.violation.opening.setup.players) if counts else ():
            named[word] += sum(word in count for count in counts) / len(counts) / 2
        rarity = {word: min(40, len(frames) / (self.uses[word] + 1)) for word in named}
        return {word: 1 + share * rarity[word] for word, share in sorted(named.items()) if share}

    def _unconfirmed_counts(self) -> list[set[str]]:
        """For a wrong score, the words behind each change of it since it was last called."""
        counts: list[set[str]] = []
        for at in range(self.violation.at, -1, -1) if self.miscount else ():
            frame = self.violation.frames[at]
            if frame.state.standing.scores != self.violation.before(at).standing.scores:
                scored = (fact for fact in (*frame.implied, *frame.facts) if isinstance(fact, Scored))
                cards = (share.card for fact in scored for share in fact.shares)
                counts.append({*cards, *words_in(frame.slot.move.args)})
            if at < self.violation.at and frame.slot.move.verb.name == "score":
                break
        return counts

    def weight(self, text: str) -> float:
        if text not in self._weights:
            weights = [weight for word, weight in self.suspects.items() if word in text]
            self._weights[text] = max(weights, default=1) * max(1, len(weights))
        return self._weights[text]

    def _miscount(self) -> tuple[Points, ...] | None:
        """For a wrong score, what the next call adds to each computed one."""
        violation = self.violation
        if violation.finding.code not in _ABOUT_SCORES:
            return None
        before = violation.before(violation.at).standing.miscounts
        later = (frame.state.standing.miscounts for frame in violation.frames[violation.at :])
        after = next((miscounts for miscounts in later if miscounts != before), before)
        return differences(after, before)

    def explains(self, shift: Iterable[Points]) -> float:
        """How many times likelier an edit is for changing the scores by this much."""
        if self.miscount is None:
            return 1
        pairs = list(zip_longest(shift, self.miscount, fillvalue=0))
        if not any(moved for moved, _ in pairs):
            return 0.5
        if all(moved == miscount for moved, miscount in pairs):
            return 60
        if self.violation.finding.code != WRONG_SCORE.code:
            return 6
        if all(moved == miscount for moved, miscount in pairs if miscount):
            return 10
        return 1 if all(moved * miscount > 0 for moved, miscount in pairs if moved) else 0.1

    def telling_moves(self) -> list[tuple[Move, float]]:
        """Moves logged elsewhere that name a suspect or score just the miscount, each with its odds."""
        found: dict[str, tuple[Move, float]] = {}
        for at, frame in enumerate(self.violation.frames):
            move, before = frame.slot.move, self.violation.before(at).standing.scores
            if move.verb.of_play:
                scored = differences(frame.state.standing.scores, before)
                odds = 0.02 * self.weight(move.words) * self.explains(scored) ** 0.5
                odds /= max(1, len(words_in(move.args)))
                found[move.words] = (move, odds + found.get(move.words, (move, 0))[1] / 2)
        return sorted(found.values(), key=lambda pair: -pair[1])[:_MOST_TELLING]

    def nearness(self, at: int) -> float:
        """Most slips show soon, but one that only changes the score waits for the next call."""
        distance = self.violation.at - at
        return 3 / (distance + 3) if self.miscount is None else 20 / (distance + 20)

    def fits_between(self, verb: str, at: int) -> float:
        """How much better the record reads with a move of this verb before move `at`."""
        frames = self.violation.frames
        if not at:
            return 0.2
        earlier, later = frames[at - 1].slot.move, frames[at].slot.move.verb.name
        usual = self._follows(earlier.verb.name, verb, self._share(verb), later)
        with_it = self._follows(earlier.words, verb, usual, later)
        with_it *= self._follows(verb, later, self._share(later))
        usual = self._follows(earlier.verb.name, later, self._share(later), later)
        return min(3, with_it / self._follows(earlier.words, later, usual, later))

    def _share(self, verb: str) -> float:
        return (self._verbs[verb] + 1) / (len(self.violation.frames) + 10)

    def _follows(self, key: str, verb: str, usual: float, doubted: str = "") -> float:
        """The pair that is in doubt doesn't vouch for itself."""
        after = self._after[key]
        times = after[verb] - 1 if verb == doubted else after[verb]
        chances = after.total() - 1 if doubted else after.total()
        return (times + 3 * usual) / (chances + 3)
