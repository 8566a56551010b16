"""What the record says of where to look: the cards that the trouble names, the points that are astray,
and what this table usually logs. Clues only order the search. Replay alone decides what fits.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import Any

from replayer.analysis.slips.arguments import parts, words_in
from replayer.analysis.slips.violation import Trouble, violations
from replayer.engine.facts import told
from replayer.engine.findings import GAME_OVER, WRONG_SCORE, WRONG_WINNER
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame
from schemas.fields import Points

_ABOUT_SCORES = (WRONG_SCORE.code, WRONG_WINNER.code, GAME_OVER.code)
_MOST_CARDS = 100
_MOST_TELLING = 8


class Clues:
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble
        moves = [frame.slot.move for frame in trouble.frames]
        self.seen: defaultdict[Hashable, Counter[Any]] = defaultdict(Counter)
        """Every part of a logged move, by sort."""
        for move in moves:
            for part in parts(move.args):
                if not part.is_list:
                    self.seen[part.sort][part.value] += 1
        self.uses = Counter(word for move in moves for word in set(words_in(move.args)))
        listed = (card.name for card in trouble.frames[-1].state.setup.cards)
        self.cards = sorted(listed, key=lambda name: -self.uses[name])[:_MOST_CARDS]
        self.astray = self._astray()
        self.suspects = self._suspects()
        self._verbs = Counter(move.verb.name for move in moves)
        self._after: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for earlier, later in pairwise(moves):
            for key in {earlier.verb.name, earlier.words}:
                self._after[key][later.verb.name] += 1
        self._pull: dict[str, float] = {}

    def named_by(self, frame: Frame) -> dict[str, float]:
        """The words of a move that doesn't fit. Those that its findings repeat count most."""
        said = " ".join(finding.message for finding in violations(frame))
        named = dict.fromkeys(words_in(frame.slot.move.args), 0.3)
        named |= {word: 1.0 for word in (*self.uses, *self.cards) if word in said}
        return {word: share for word, share in named.items() if word not in frame.state.setup.players}

    def _suspects(self) -> dict[str, float]:
        """How many times likelier a slip is for having each of these words in it."""
        frames, at = self.trouble.frames, self.trouble.at
        named: defaultdict[str, float] = defaultdict(float)
        broken = [frame for frame in frames[at:] if violations(frame)]
        for place, frame in enumerate(broken[:4], 1):
            for word, share in self.named_by(frame).items():
                named[word] += share / place
        counts = self._unconfirmed_counts()
        for word in self.uses.keys() - set(self.trouble.opening.setup.players) if counts else ():
            named[word] += sum(word in count for count in counts) / len(counts) / 2
        rarity = {word: min(40, len(frames) / (self.uses[word] + 1)) for word in named}
        return {word: 1 + share * rarity[word] for word, share in sorted(named.items()) if share}

    def _unconfirmed_counts(self) -> list[str]:
        """Where the trouble is with the score, how points were won since it was last called."""
        counts: list[str] = []
        for at in range(self.trouble.at, -1, -1) if self.astray else ():
            frame = self.trouble.frames[at]
            if frame.state.standing.scores != self.trouble.before(at).standing.scores:
                counts.append(told((*frame.implied, *frame.facts), frame.state.setup.players))
            if at < self.trouble.at and frame.slot.move.verb.name == "score":
                break
        return counts

    def pull(self, text: str) -> float:
        if text not in self._pull:
            pulls = [pull for word, pull in self.suspects.items() if word in text]
            self._pull[text] = max(pulls, default=1) * max(1, len(pulls))
        return self._pull[text]

    def _astray(self) -> tuple[Points, ...] | None:
        """Where the trouble is with the score, what the next call adds to each computed one."""
        trouble = self.trouble
        if trouble.finding.code not in _ABOUT_SCORES:
            return None
        before = trouble.before(trouble.at).standing.miscounts
        later = (frame.state.standing.miscounts for frame in trouble.frames[trouble.at :])
        after = next((miscounts for miscounts in later if miscounts != before), before)
        return tuple(new - old for new, old in zip(after, before, strict=True))

    def explains(self, shift: Iterable[Points]) -> float:
        """How many times likelier an edit is for changing the scores by this much."""
        if self.astray is None:
            return 1
        pairs = list(zip(shift, self.astray, strict=True))
        if not any(moved for moved, _ in pairs):
            return 0.5
        if all(moved == astray for moved, astray in pairs):
            return 60
        if self.trouble.finding.code != WRONG_SCORE.code:
            return 6
        if all(moved == astray for moved, astray in pairs if astray):
            return 10
        return 1 if all(moved * astray > 0 for moved, astray in pairs if moved) else 0.1

    def telling_moves(self) -> list[tuple[Move, float]]:
        """Moves logged elsewhere that name a suspect or score just what is astray, each with its odds."""
        found: dict[str, tuple[Move, float]] = {}
        for at, frame in enumerate(self.trouble.frames):
            move, before = frame.slot.move, self.trouble.before(at).standing.scores
            if move.verb.of_play:
                scored = (new - old for new, old in zip(frame.state.standing.scores, before, strict=True))
                odds = 0.02 * self.pull(move.words) * self.explains(scored) ** 0.5
                odds /= max(1, len(words_in(move.args)))
                found[move.words] = (move, odds + found.get(move.words, (move, 0))[1] / 2)
        return sorted(found.values(), key=lambda pair: -pair[1])[:_MOST_TELLING]

    def nearness(self, at: int) -> float:
        """Most slips show soon, but one that only changes the score waits for the next call."""
        distance = self.trouble.at - at
        return 3 / (distance + 3) if self.astray is None else 20 / (distance + 20)

    def fits_between(self, verb: str, at: int) -> float:
        """How much better the record reads with a move of this verb before move `at`."""
        frames = self.trouble.frames
        if not at:
            return 0.2
        earlier, later = frames[at - 1].slot.move, frames[at].slot.move.verb.name
        usual = self._follows(earlier.verb.name, verb, self._share(verb), later)
        with_it = self._follows(earlier.words, verb, usual, later)
        with_it *= self._follows(verb, later, self._share(later))
        usual = self._follows(earlier.verb.name, later, self._share(later), later)
        return min(3, with_it / self._follows(earlier.words, later, usual, later))

    def _share(self, verb: str) -> float:
        return (self._verbs[verb] + 1) / (len(self.trouble.frames) + 10)

    def _follows(self, key: str, verb: str, usual: float, doubted: str = "") -> float:
        """The pair that is in doubt doesn't vouch for itself."""
        after = self._after[key]
        times = after[verb] - 1 if verb == doubted else after[verb]
        chances = after.total() - 1 if doubted else after.total()
        return (times + 3 * usual) / (chances + 3)
