"""The matches of one version of a game, added up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from replayer.analysis.statistics.digest import Digest, ListedCard, Remark
from replayer.analysis.statistics.figures import Figure, Part
from replayer.analysis.statistics.names import Names, editions_of
from replayer.engine.measures import BOUGHT, FIRST_PLAYER_WINS, OFFERED, PLAYED, POINTS, Measure
from replayer.text.spelling import fold, listed, plural

Run = tuple[Digest, tuple[float, ...]]
"""One match's values, round by round."""


class LeftOut(NamedTuple):
    why: str
    measures: tuple[Measure, ...]
    matches: list[Digest]

    @property
    def told(self) -> str:
        return listed((measure.title.lower() for measure in self.measures), "or", most=len(self.measures))


class Group:
    """Its matches are all real or all simulated."""

    def __init__(self, matches: Sequence[Digest], names: Names) -> None:
        self.matches, self.names = matches, names
        self.version, self.simulated = matches[0].summary.version, matches[0].summary.simulated
        self.title = f"simulated {self.version}".strip() if self.simulated else self.version or "no version"
        self.finished = sum(match.summary.status == "finished" for match in matches)
        self.edition = matches[-1].edition
        self.measures = {measure.key: measure for measure in self.edition.measures.every}
        self._parts: dict[str, dict[str, list[Part]]] = {}
        self._runs: dict[str, dict[str, list[Run]]] = {}
        self._figures: dict[tuple[str, str], Figure] = {}

    def labels(self, measure: Measure) -> list[str]:
        return list(self._courses(measure) if measure.kind == "course" else self._parts_of(measure))

    def figure(self, measure: Measure, label: str = "") -> Figure:
        if known := self._figures.get((measure.key, label)):
            return known
        parts = self._parts_of(measure).get(label, ())
        of: float
        if measure.kind == "share":
            of = self._wholes[measure.key]
        elif measure.kind == "total":
            of = len(self.matches) - self._absences[measure.key]
        else:
            of = sum([part.of for part in parts])
        figure = Figure(measure.kind, sum([part.amount for part in parts]), of, parts)
        return self._figures.setdefault((measure.key, label), figure)

    def rests_on_some(self, measure: Measure, label: str = "") -> bool:
        """An average or a record to which only some of the matches gave anything."""
        figure = self.figure(measure, label)
        return not figure.is_rate and measure.by != "card" and 0 < len(figure.parts) < len(self.matches)

    def course(self, measure: Measure, label: str = "") -> list[tuple[float, int]]:
        """For each round, the average and how many matches lasted that long."""
        having = self._courses(measure).get(label, ())
        runs = [run for _, run in having]
        if runs and measure.absent_is_zero:
            had = {id(match) for match, _ in having}
            lacking = (it.figures.courses.get(measure.key) for it in self.matches if id(it) not in had)
            runs += [(0.0,) * len(next(iter(own.values()))) for own in lacking if own]
        rounds = ([value for value in values if value is not None] for values in zip_longest(*runs))
        return [(sum(values) / len(values), len(values)) for values in rounds]

    def behind(self, measure: Measure, label: str = "") -> list[tuple[Digest, str]]:
        if measure.kind != "course":
            return self.figure(measure, label).told_by_match()
        return [(match, plural(len(run), "round")) for match, run in self._courses(measure).get(label, ())]

    def outcomes(self) -> list[tuple[Digest, str]]:
        return [(match, match.summary.outcome) for match in self.matches]

    @property
    def first_player_wins(self) -> int:
        return int(self.figure(FIRST_PLAYER_WINS).total)

    @cached_property
    def cards(self) -> dict[str, ListedCard]:
        """As the latest match that had each one had it."""
        cards = {card.name: card for edition in editions_of(self.matches) for card in edition.cards}
        return {self.names.of("card", name): card for name, card in cards.items()}

    def family(self, card: str) -> str:
        return fold(listed_card.family) if (listed_card := self.cards.get(card)) else ""

    def listed_cost(self, card: str) -> int:
        return (listed_card.cost or 0) if (listed_card := self.cards.get(card)) else 0

    @cached_property
    def remarks(self) -> list[tuple[Digest, Remark]]:
        return [(match, remark) for match in self.matches for remark in match.figures.remarks]

    def said_of(self, card: str) -> list[tuple[Digest, Remark]]:
        return [it for it in self.remarks if card in (self.names.of("card", name) for name in it[1].cards)]

    def used_cards(self) -> set[str]:
        return {name for use in (BOUGHT, PLAYED, POINTS) for name in self.labels(use)}

    def unused_cards(self) -> list[str]:
        """Of the matches whose moves were logged. The most offered come first."""
        logged = editions_of(match for match in self.matches if PLAYED.key not in match.figures.left_out)
        boxed = dict.fromkeys(card.name for edition in logged for card in edition.cards if card.in_the_box)
        unused = {*(self.names.of("card", name) for name in boxed), *self.labels(OFFERED)} - self.used_cards()
        return sorted(unused, key=lambda name: (-self.figure(OFFERED, name).total, fold(name)))

    def left_out(self, shown: Sequence[Measure]) -> list[LeftOut]:
        alike: dict[tuple[tuple[str, str], ...], list[Digest]] = {}
        for match in self.matches:
            if match.figures.left_out:
                alike.setdefault(tuple(match.figures.left_out.items()), []).append(match)
        rows = []
        for reasons, matches in alike.items():
            for why in dict.fromkeys(why for _, why in reasons):
                if measures := tuple(measure for measure in shown if (measure.key, why) in reasons):
                    rows.append(LeftOut(why, measures, matches))
        return merged(rows)

    def _parts_of(self, measure: Measure) -> dict[str, list[Part]]:
        if measure.key not in self._parts:
            as_spelled: dict[str, list[Part]] = defaultdict(list)
            for match in self.matches:
                for label, (amount, of) in match.figures.counts.get(measure.key, {}).items():
                    as_spelled[label].append(Part(match, amount, of))
            by_name = self._parts[measure.key] = {}
            for label, parts in as_spelled.items():
                by_name.setdefault(self.names.of(measure.by, label), []).extend(parts)
        return self._parts[measure.key]

    def _courses(self, measure: Measure) -> dict[str, list[Run]]:
        if measure.key not in self._runs:
            runs = self._runs[measure.key] = {}
            for match in self.matches:
                for label, course in match.figures.courses.get(measure.key, {}).items():
                    runs.setdefault(self.names.of(measure.by, label), []).append((match, course))
        return self._runs[measure.key]

    @cached_property
    def _absences(self) -> Counter[str]:
        return Counter(key for match in self.matches for key in match.figures.left_out)

    @cached_property
    def _wholes(self) -> dict[str, float]:
        return {
            key: sum(part.amount for parts in self._parts_of(measure).values() for part in parts)
            for key, measure in self.measures.items()
            if measure.kind == "share"
        }


def merged(rows: Sequence[LeftOut]) -> list[LeftOut]:
    """One row for the matches that are left out of the same figures for the same reason."""
    alike: dict[tuple[str, tuple[Measure, ...]], list[Digest]] = {}
    for why, measures, matches in rows:
        alike.setdefault((why, measures), []).extend(matches)
    return [LeftOut(why, measures, matches) for (why, measures), matches in alike.items()]
