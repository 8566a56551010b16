"""The matches of one version of a game, added up."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from replayer.analysis.statistics.differences import card_lists
from replayer.analysis.statistics.figures import Figure, Part
from replayer.analysis.statistics.match_figures import Digest
from replayer.engine.measures import FIRST_PLAYER_WINS, MINUTES, OFFERED, Measure
from replayer.record.header import catalog_of
from replayer.text.spelling import fold, listed, plural


class LeftOut(NamedTuple):
    why: str
    measures: tuple[Measure, ...]
    matches: list[Digest]

    @property
    def told(self) -> str:
        return listed((measure.title.lower() for measure in self.measures), "or", most=len(self.measures))


class Group:
    """`spellings` gives a name one spelling in all the versions of a game."""

    def __init__(self, matches: Sequence[Digest], spellings: dict[tuple[str, str], str]) -> None:
        self.matches = matches
        self.version = matches[0].header.version
        self.title = self.version or "no version"
        self.finished = sum(match.status == "finished" for match in matches)
        self._measures = matches[0].game.measures()
        self._spellings = spellings
        self._parts: dict[str, dict[str, list[Part]]] = {}
        self._courses: dict[str, dict[str, list[tuple[Digest, tuple[float, ...]]]]] = {}
        measures = {measure.key: measure for measure in self._measures.every}
        for match in matches:
            for key, counts in match.counts.items():
                parts = self._parts.setdefault(key, {})
                for label, (amount, of) in counts.items():
                    parts.setdefault(self._spelled(measures[key], label), []).append(Part(match, amount, of))
            for key, courses in match.courses.items():
                for label, course in courses.items():
                    runs = self._courses.setdefault(key, {})
                    runs.setdefault(self._spelled(measures[key], label), []).append((match, course))
        self._absences = Counter(key for match in matches for key in match.left_out)
        self._wholes = {
            key: sum(part.amount for parts in by_label.values() for part in parts)
            for key, by_label in self._parts.items()
        }

    def labels(self, measure: Measure) -> list[str]:
        counted = self._courses if measure.kind == "course" else self._parts
        return list(counted.get(measure.key, ()))

    def figure(self, measure: Measure, label: str = "") -> Figure:
        parts = self._parts.get(measure.key, {}).get(label, ())
        if measure.kind == "share":
            of = self._wholes.get(measure.key, 0)
        elif measure.kind == "total":
            of = len(self.matches) - self._absences[measure.key]
        else:
            of = sum(part.of for part in parts)
        return Figure(measure.kind, sum(part.amount for part in parts), of, parts)

    def rests_on_some(self, measure: Measure, label: str = "") -> bool:
        """An average or a record to which only some of the matches gave anything."""
        figure = self.figure(measure, label)
        return not figure.is_rate and measure.by != "card" and 0 < len(figure.parts) < len(self.matches)

    def course(self, measure: Measure, label: str = "") -> list[tuple[float, int]]:
        """For each round, the average and how many matches lasted that long."""
        runs = [run for _, run in self._courses.get(measure.key, {}).get(label, ())]
        if runs and measure.absent_is_zero:
            others = (match.courses.get(measure.key, {}) for match in self.matches)
            lacking = (own for own in others if own and fold(label) not in map(fold, own))
            runs += [(0.0,) * len(next(iter(own.values()))) for own in lacking]
        rounds = ([value for value in values if value is not None] for values in zip_longest(*runs))
        return [(sum(values) / len(values), len(values)) for values in rounds]

    def behind(self, measure: Measure, label: str = "") -> list[tuple[Digest, str]]:
        if measure.kind != "course":
            return self.figure(measure, label).told_by_match()
        runs = self._courses.get(measure.key, {}).get(label, ())
        return [(match, plural(len(run), "round")) for match, run in runs]

    def outcomes(self) -> list[tuple[Digest, str]]:
        unwon = {"finished": "a tie", "in_progress": "unfinished", "abandoned": "abandoned"}
        return [(it, f"{it.winner} won" if it.winner else unwon[it.status]) for it in self.matches]

    @property
    def first_player_wins(self) -> int:
        return int(self.figure(FIRST_PLAYER_WINS).total)

    def used_cards(self) -> set[str]:
        return {name for use in self._measures.card_uses if use is not OFFERED for name in self.labels(use)}

    def unused_cards(self) -> list[str]:
        """Of the matches whose moves were logged. The most offered come first."""
        uses, game = self._measures.card_uses, self.matches[0].game
        logged = [match for match in self.matches if uses and uses[-1].key not in match.left_out]
        boxes = (catalog_of(game, cards) for cards in card_lists(logged))
        names = {self._spelled(OFFERED, card.name) for box in boxes for card in box if card.copies != 0}
        unused = names.union(self.labels(OFFERED)).difference(self.used_cards())
        return sorted(unused, key=lambda name: (-self.figure(OFFERED, name).total, fold(name)))

    def left_out(self) -> list[LeftOut]:
        alike: dict[tuple[str, tuple[Measure, ...]], list[Digest]] = {}
        shown = [m for m in self._measures.every if m is not MINUTES or self.labels(MINUTES)]
        for match in self.matches:
            for why in dict.fromkeys(match.left_out.values()):
                measures = tuple(measure for measure in shown if match.left_out.get(measure.key) == why)
                alike.setdefault((why, measures), []).append(match)
        return [LeftOut(why, measures, matches) for (why, measures), matches in alike.items() if measures]

    def _spelled(self, measure: Measure, label: str) -> str:
        return self._spellings.setdefault((measure.by, fold(label)), label)
