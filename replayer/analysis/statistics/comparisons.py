"""A game's versions, side by side."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from replayer.analysis.statistics.cautions import cautions
from replayer.analysis.statistics.differences import Difference, differences
from replayer.analysis.statistics.figures import Figure
from replayer.analysis.statistics.groups import Group, LeftOut
from replayer.analysis.statistics.match_figures import Digest, Note
from replayer.engine.findings import SHARED
from replayer.engine.game import Game
from replayer.engine.measures import OFFERED, Measure, Measures
from replayer.text.spelling import fold


class Comparison(NamedTuple):
    """One game, with its versions side by side."""

    game: Game[Any]
    design: str
    measures: Measures
    groups: list[Group]
    differences: list[Difference]
    cautions: list[str]

    @property
    def title(self) -> str:
        return self.design or self.game.title

    @property
    def matches(self) -> list[Digest]:
        return [match for group in self.groups for match in group.matches]

    @property
    def subject(self) -> str:
        return self.groups[0].matches[0].subject

    @property
    def notes(self) -> list[tuple[Digest, Note]]:
        return [(match, note) for match in self.matches for note in match.notes]

    @property
    def left_out(self) -> list[LeftOut]:
        """Whatever their versions."""
        alike: dict[tuple[str, tuple[Measure, ...]], list[Digest]] = {}
        for group in self.groups:
            for why, measures, matches in group.left_out():
                alike.setdefault((why, measures), []).extend(matches)
        return [LeftOut(why, measures, matches) for (why, measures), matches in alike.items()]

    @property
    def rules(self) -> Mapping[str, str]:
        return {rule.code: rule.sentence for rule in (*SHARED, *self.game.rules)}

    @property
    def topics(self) -> Iterator[tuple[str, list[Measure]]]:
        """Each question, with those of its measures that have anything to show."""
        for question, measures in self.measures.topics.items():
            if shown := [it for it in measures if any(group.labels(it) for group in self.groups)]:
                yield question, shown

    def used_cards(self) -> list[str]:
        """The most bought first or, where nothing is bought, the most played."""
        uses = [use for use in self.measures.card_uses if use is not OFFERED]

        def rank(name: str) -> tuple[list[float], str]:
            return [-float(sum(g.figure(use, name).total for g in self.groups)) for use in uses], fold(name)

        return sorted({name for group in self.groups for name in group.used_cards()}, key=rank)

    def figures(self, measure: Measure) -> list[Figure]:
        return [group.figure(measure, label) for label in self.labels(measure) for group in self.groups]

    def courses(self, measure: Measure, label: str) -> list[list[tuple[float, int]]]:
        return [group.course(measure, label) for group in self.groups]

    def labels(self, measure: Measure) -> list[str]:
        """The rows of a measure. It has none where no version has anything to show."""
        found = dict.fromkeys(label for group in self.groups for label in group.labels(measure))
        labels = list(dict.fromkeys((*measure.labels, *found))) if found else []
        if not measure.ranked:
            return sorted(labels, key=_words_then_numbers)
        if measure.kind == "course":
            return sorted(
                labels, key=lambda it: -sum(v * n for g in self.groups for v, n in g.course(measure, it))
            )
        return sorted(labels, key=lambda label: -sum(g.figure(measure, label).total for g in self.groups))


def compare(digests: Iterable[Digest]) -> list[Comparison]:
    """Versions come in the order of their first dates or, where one has no date, of their first matches."""
    games: dict[tuple[str, str], dict[str, list[Digest]]] = {}
    for digest in digests:
        versions = games.setdefault((digest.game.name, fold(digest.design)), {})
        versions.setdefault(fold(digest.header.version), []).append(digest)
    comparisons = []
    for _, versions in sorted(games.items()):
        by_version = list(versions.values())
        if all(map(_first_date, by_version)):
            by_version.sort(key=_first_date)
        first = by_version[0][0]
        spellings: dict[tuple[str, str], str] = {}
        groups, differing = [Group(matches, spellings) for matches in by_version], differences(by_version)
        warned = list(cautions(groups, differing))
        comparisons.append(
            Comparison(first.game, first.design, first.game.measures(), groups, differing, warned)
        )
    return comparisons


def _words_then_numbers(label: str) -> tuple[int, str]:
    """Words keep their order."""
    return (len(label), label) if label.isdigit() else (0, "")


def _first_date(matches: Sequence[Digest]) -> str:
    return min(filter(None, (match.header.date for match in matches)), default="")
