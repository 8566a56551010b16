"""A game's versions, side by side."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from replayer.findings import SHARED
from replayer.game import Game
from replayer.spelling import fold, plural
from replayer.statistics.differences import Difference, differences
from replayer.statistics.digest import Digest
from replayer.statistics.groups import Group
from replayer.statistics.measures import Measure, Measures

# With this many, an even win rate is still only known to within 17 points.
ENOUGH_MATCHES = 30


class Comparison(NamedTuple):
    """One game, with its versions side by side."""

    game: Game[Any]
    design: str
    measures: Measures
    groups: list[Group]
    differences: list[Difference]

    @property
    def title(self) -> str:
        return self.design or self.game.title

    @property
    def matches(self) -> list[Digest]:
        return [match for group in self.groups for match in group.matches]

    @property
    def rules(self) -> Mapping[str, str]:
        return {rule.code: rule.sentence for rule in (*SHARED, *self.game.rules)}

    def labels(self, measure: Measure) -> list[str]:
        """The rows of a measure. It has none where no version has anything to show."""
        found = dict.fromkeys(label for group in self.groups for label in group.labels(measure))
        labels = list(dict.fromkeys((*measure.labels, *found))) if found else []
        if not measure.ranked:
            return sorted(labels, key=lambda label: (len(label), label))
        if measure.kind == "course":
            return sorted(
                labels, key=lambda it: -sum(v * n for g in self.groups for v, n in g.course(measure, it))
            )
        return sorted(labels, key=lambda label: -sum(g.figure(measure, label).total for g in self.groups))

    def cautions(self) -> list[str]:
        cautions = []
        fewest = min((group.finished for group in self.groups if group.finished), default=0)
        if not fewest:
            cautions.append("No match is finished, so none counts toward wins yet.")
        elif fewest < ENOUGH_MATCHES:
            few = plural(fewest, "finished match", "finished matches")
            whose = "A version here rests" if len(self.groups) > 1 else "This rests"
            cautions.append(f"{whose} on only {few}. So few games prove little: take the figures as hints.")
        if any(match.header.sample for match in self.matches):
            cautions.append("The sample cards are invented stand-ins.")
        return cautions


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
        first, spellings = by_version[0][0], dict[tuple[str, str], str]()
        groups = [Group(matches, spellings) for matches in by_version]
        comparisons.append(
            Comparison(first.game, first.design, first.game.measures(), groups, differences(by_version))
        )
    return comparisons


def _first_date(matches: Sequence[Digest]) -> str:
    return min(filter(None, (match.header.date for match in matches)), default="")
