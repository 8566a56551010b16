"""A game's versions, side by side."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from replayer.analysis.statistics.cautions import cautions
from replayer.analysis.statistics.differences import differences, rules_changes
from replayer.analysis.statistics.digest import Digest, Remark
from replayer.analysis.statistics.figures import Figure
from replayer.analysis.statistics.groups import Group, LeftOut, merged
from replayer.analysis.statistics.names import names_by_version
from replayer.analysis.statistics.peers import WORTH_TELLING
from replayer.analysis.statistics.standouts.first import first_findings
from replayer.analysis.statistics.standouts.standout import Standout
from replayer.analysis.statistics.yields import CardYield, yields_of
from replayer.engine import measures
from replayer.engine.measures import Measure
from replayer.text.spelling import fold, plural

# A match that can't count toward these is worth naming even where no match can.
_ALWAYS_ASKED = (measures.PLAYER_WINS, measures.TURNS, measures.IDLE_TURNS)


class Comparison:
    """One game, with its versions in the order given. No figure pools two of them."""

    def __init__(self, versions: Sequence[Sequence[Digest]]) -> None:
        self.groups = list(map(Group, versions, names_by_version(versions)))
        self.matches = [match for group in self.groups for match in group.matches]
        self.subject = self.matches[0].subject
        self.edition = self.groups[-1].edition
        self.design = self.matches[0].edition.design
        self.simulated = any(group.simulated for group in self.groups)
        self.title = self.design or self.edition.title
        self.measures = self.edition.measures
        self.differences = differences(self.groups)
        self.rules_changes = rules_changes(self.groups)
        self.cautions = list(cautions(self.groups, self.differences))

    @cached_property
    def yields(self) -> dict[Group, list[CardYield]]:
        return {group: yields_of(group) for group in self.groups}

    @cached_property
    def findings(self) -> list[Standout]:
        return first_findings(self.yields, self.differences)

    @property
    def nothing_stands_out(self) -> str:
        """A sentence that says so, or none."""
        if any(finding.doubt < WORTH_TELLING for finding in self.findings):
            return ""
        latest = self.groups[-1]
        where = f" of {latest.title}" if len(self.groups) > 1 else ""
        return (
            f"Nothing stands out from chance in {plural(len(latest.matches), 'match', 'matches')}{where}: "
            "no card, seat, broken rule or stall."
        )

    def scoring_cards(self) -> dict[str, list[CardYield | None]]:
        """Each with its yield in each version. The most points come first."""
        rows: dict[str, list[CardYield | None]] = {}
        for place, group in enumerate(self.groups):
            for row in self.yields[group]:
                rows.setdefault(row.card, [None] * len(self.groups))[place] = row
        return dict(sorted(rows.items(), key=lambda it: -sum(abs(row.points) for row in it[1] if row)))

    def card_named(self, typed: str) -> str | None:
        """By any name that it has had, in any spelling."""
        known = {card for group in self.groups for card in (*group.cards, *group.used_cards())}
        names = (group.names.of("card", typed) for group in reversed(self.groups))
        return next((name for name in names if name in known), None)

    @property
    def remarks(self) -> list[tuple[Digest, Remark]]:
        return [remark for group in self.groups for remark in group.remarks]

    @cached_property
    def left_out(self) -> list[LeftOut]:
        """Whatever their versions, and only of the figures that are shown."""
        shown = [it for it in self.measures.every if it in _ALWAYS_ASKED or self.labels(it)]
        return merged([row for group in self.groups for row in group.left_out(shown)])

    @cached_property
    def rules(self) -> Mapping[str, str]:
        """The sentences of those that were broken."""
        return {code: rule for match in self.matches for code, rule in match.figures.broken_rules.items()}

    @property
    def topics(self) -> Iterator[tuple[str, list[Measure]]]:
        """Each question, with those of its measures that have anything to show."""
        for question, asked in self.measures.topics.items():
            if shown := [measure for measure in asked if self.labels(measure)]:
                yield question, shown

    @property
    def card_uses(self) -> list[Measure]:
        return [use for use in measures.CARD_USES if self.labels(use)]

    def used_cards(self) -> list[str]:
        """The most bought first or, where nothing is bought, the most played."""

        def rank(name: str) -> tuple[list[float], str]:
            uses = (measures.BOUGHT, measures.PLAYED)
            return [-sum(group.figure(use, name).total for group in self.groups) for use in uses], fold(name)

        return sorted({name for group in self.groups for name in group.used_cards()}, key=rank)

    def figures(self, measure: Measure) -> list[Figure]:
        return [group.figure(measure, label) for label in self.labels(measure) for group in self.groups]

    def courses(self, measure: Measure, label: str) -> list[list[tuple[float, int]]]:
        return [group.course(measure, label) for group in self.groups]

    def labels(self, measure: Measure) -> list[str]:
        """The rows of a measure. It has none where no version has anything to show."""
        found = dict.fromkeys(label for group in self.groups for label in group.labels(measure))
        labels = list(dict.fromkeys((*measure.labels, *found))) if found else []
        if not measure.ranked or len(labels) < 2:
            return sorted(labels, key=_words_then_numbers)
        if measure.kind == "course":
            return sorted(
                labels, key=lambda it: -sum(v * n for g in self.groups for v, n in g.course(measure, it))
            )
        return sorted(labels, key=lambda label: -sum(g.figure(measure, label).total for g in self.groups))


def compare(digests: Iterable[Digest]) -> list[Comparison]:
    """A game's simulated matches make a comparison of their own, after that of its real ones."""
    games: dict[tuple[str, str, bool], list[Digest]] = {}
    for digest in digests:
        game = (fold(digest.edition.game), fold(digest.edition.design), digest.summary.simulated)
        games.setdefault(game, []).append(digest)
    return [Comparison(versions_of(games[game])) for game in sorted(games)]


def versions_of(matches: Iterable[Digest]) -> list[list[Digest]]:
    """In the order of their first dates or, where one has no date, of their first matches."""
    by_label: dict[str, list[Digest]] = {}
    for match in matches:
        by_label.setdefault(fold(match.summary.version), []).append(match)
    versions = list(by_label.values())
    return sorted(versions, key=_first_date) if all(map(_first_date, versions)) else versions


def _words_then_numbers(label: str) -> tuple[int, str]:
    """Words keep their order."""
    return (len(label), label) if label.isdigit() else (0, "")


def _first_date(matches: Sequence[Digest]) -> str:
    return min(filter(None, (match.summary.date for match in matches)), default="")
