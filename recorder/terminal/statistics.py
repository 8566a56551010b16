"""The statistics in a terminal: a column for each version, and only the first few of any long list."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Sized

from recorder.terminal.grids import Row, drawn, side_by_side, sparkline
from recorder.terminal.styling import styled
from recorder.terminal.wrapping import wrapped
from replayer.analysis.statistics.card_story import card_story
from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.digest import Digest, Remark
from replayer.analysis.statistics.figures import Figure, number
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.yields import YIELD_COLUMNS, CardYield
from replayer.engine.measures import IDLE_TURNS, OFFERED, VIOLATIONS, Measure
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, listed, plural

_FEW = 6
_KEY = (
    "In brackets: a rate's count, a win rate's 95% interval, an average's least and most. "
    "`--behind FIGURE` lists the matches behind a row, `--card NAME` tells of one card, "
    "and `--full` shows every row."
)
_KEY_OF_INTERVALS = "In brackets: a rate's count, and each figure's 95% interval. `--full` shows every row."


def overview(comparisons: Sequence[Comparison], full: bool) -> Iterator[str]:
    most = None if full else _FEW
    for comparison in comparisons:
        yield from _heading(comparison)
        yield from _findings(comparison, most)
        if comparison.cautions:
            yield ""
        for caution in comparison.cautions:
            yield from wrapped(styled(caution, fg="yellow"))
        yield from side_by_side(list(_rows(comparison, most)))
        yield from _rules_changes(comparison, most)
        yield from _rules(comparison, most)
        yield from _points(comparison, comparison.scoring_cards(), most)
        yield from _cards(comparison, comparison.used_cards(), most)
        for group in comparison.groups:
            yield from _unused(group, f" in {group.title}" if len(comparison.groups) > 1 else "", most)
        yield from _remarks(comparison.remarks, most)
        yield from _left_out(comparison, full)
        yield ""
    real = not all(comparison.simulated for comparison in comparisons)
    yield from wrapped(styled(_KEY if real else _KEY_OF_INTERVALS, dim=True))


def card_page(comparisons: Sequence[Comparison], typed: str) -> Iterator[str]:
    """One card's figures, its changes by version, and all that was said of it."""
    found = [(comparison, card) for comparison in comparisons if (card := comparison.card_named(typed))]
    if not found:
        known = (
            card for it in comparisons for group in it.groups for card in (*group.cards, *group.used_cards())
        )
        raise Unreadable(f"No card here is called {cited(typed)}.{did_you_mean(typed, known)}")
    for comparison, card in found:
        story = card_story(comparison, card)
        yield from (*_heading(comparison), "", styled(card, bold=True))
        for standout in story.standouts:
            yield from wrapped(f"In {standout.group.title}: {standout.why} {standout.sureness}.", indent=2)
        versions = Row("Version", [group.title for group in comparison.groups], heads=True)
        yield from side_by_side([versions, *(Row(row.key, row.told(None)) for row in story.columns)])
        yield from _points(comparison, {card: story.yields} if any(story.yields) else {}, None)
        yield from _cards(comparison, [card], None)
        yield from (*_remarks(story.remarks, None), "")


def matches_behind(comparisons: Sequence[Comparison], asked: str) -> Iterator[str]:
    """`asked` is a figure's title or key, or the label of a row."""
    known: list[str] = []
    found = False
    for comparison in comparisons:
        rows = [(m, label) for m in comparison.measures.every for label in comparison.labels(m)]
        known += [name for m, label in rows for name in (m.title, m.row_title(label))]
        wanted = [
            (m, label)
            for m, label in rows
            if as_key(asked) in map(as_key, (m.key, m.title, m.row_title(label)))
        ]
        if wanted:
            if found:
                yield ""
            yield from _heading(comparison)
            found = True
        for measure, label in wanted:
            yield from ("", *wrapped(styled(_title(measure, label), bold=True), "  ", measure.about))
            behind = list(_behind(comparison, measure, label))
            yield from drawn(behind) if behind else ["  It happened in no match."]
            for why, measures, matches in comparison.left_out:
                if measure in measures:
                    names = listed((match.name for match in matches), most=len(matches))
                    yield from wrapped(f"Left out ({why}): {names}.", indent=2, hang=2)
    if not found:
        advice = did_you_mean(asked, known) or " Give the name of a row, such as `--behind margin`."
        raise Unreadable(f"No figure here is called {cited(asked)}.{advice}")


def _behind(comparison: Comparison, measure: Measure, label: str) -> Iterator[Row]:
    for group in comparison.groups:
        for match, gave in group.behind(measure, label):
            at = match.moment(measure, label)
            yield Row(match.name, [group.title, gave, f"event {at}" if at else ""], indented=True)


def _title(measure: Measure, label: str) -> str:
    return f"{measure.title}: {label}" if label else measure.title


def _heading(comparison: Comparison) -> Iterator[str]:
    counts = Counter(match.summary.simulated for match in comparison.matches)
    kinds = ((count, "simulated " if simulated else "") for simulated, count in counts.items())
    matches = listed(plural(count, f"{kind}match", f"{kind}matches") for count, kind in kinds)
    return wrapped(styled(comparison.title, bold=True), f" ({comparison.edition.game}), {matches}")


def _findings(comparison: Comparison, most: int | None) -> Iterator[str]:
    yield from ("", styled("What stands out", bold=True))
    if comparison.nothing_stands_out:
        yield from wrapped(comparison.nothing_stands_out, indent=2)
    for place, finding in enumerate(comparison.findings, 1):
        names = listed((match.name for match in finding.matches), most=most or len(finding.matches))
        yield from wrapped(f"{place}. {finding.why}", indent=2, hang=3)
        yield from wrapped(styled(f"{finding.sureness}: {finding.odds}. From {names}.", dim=True), indent=5)


def _rows(comparison: Comparison, most: int | None) -> Iterator[Row]:
    groups = comparison.groups
    versions = [group.title for group in groups]
    yield Row("Version", versions, heads=True)
    yield Row("Matches", [_how_many(group) for group in groups])
    if differences := comparison.differences:
        yield Row("What differs")
        for row in differences[:most]:
            yield Row(row.title, row.told(most), indented=True)
        yield from _more(differences, most)
    for question, measures in comparison.topics:
        yield from (Row(""), Row(question, versions if len(versions) > 1 else (), heads=True))
        for measure in measures:
            labels = comparison.labels(measure)
            if measure.by:
                yield Row(measure.title)
            for label in labels[:most]:
                cells = [_cell(group, measure, label, comparison.simulated) for group in groups]
                meaning = f": {comparison.measures.idle}" if measure.key == IDLE_TURNS.key else ""
                yield Row(measure.row_title(label) + meaning, cells, indented=bool(label))
            yield from _more(labels, most)


def _more(rows: Sized, most: int | None) -> Iterator[Row]:
    if most and len(rows) > most:
        yield Row(f"and {len(rows) - most:,} more", indented=True)


def _how_many(group: Group) -> str:
    matches = len(group.matches)
    return f"{matches:,}" + (f", {group.finished:,} finished" if group.finished < matches else "")


def _cell(group: Group, measure: Measure, label: str, intervals: bool = False) -> str:
    if measure.kind != "course":
        return _told(group.figure(measure, label), group.rests_on_some(measure, label), intervals)
    values = [value for value, _ in group.course(measure, label)]
    return f"{number(values[0])} {sparkline(values)} {number(values[-1])}" if values else "–"


def _told(figure: Figure, rests_on_some: bool, intervals: bool) -> str:
    if figure.value is not None and figure.is_rate:
        count = f"{number(figure.total)}/{number(figure.of)}"
    else:
        count = figure.basis if rests_on_some else ""
    bounds = figure.bounds(intervals)
    details = "; ".join(filter(None, (count, bounds and bounds.told.removesuffix("%"))))
    return f"{figure.headline} ({details})" if details else figure.headline


def _rules(comparison: Comparison, most: int | None) -> Iterator[str]:
    codes, sentences = comparison.labels(VIOLATIONS), comparison.rules
    yield from ("", styled(VIOLATIONS.title if codes else "No rule was broken.", bold=bool(codes)))
    for code in codes[:most]:
        figures = [(group, group.figure(VIOLATIONS, code)) for group in comparison.groups]
        times = listed(
            f"{plural(int(figure.total), 'time')} in {figure.basis}"
            + (f" of {group.title}" if len(figures) > 1 else "")
            for group, figure in figures
            if figure.total
        )
        yield from wrapped(f"{code}, {times}: {sentences.get(code, '')}", indent=2, hang=2)
    yield from (f"  {row.title}" for row in _more(codes, most))


def _rules_changes(comparison: Comparison, most: int | None) -> Iterator[str]:
    for change in comparison.rules_changes:
        yield from ("", styled(f"The rules: {change.title.lower()}", bold=True))
        for line in change.lines[:most]:
            yield from wrapped(line[0], " ", line[1:].strip(), indent=2, hang=2)
        yield from (f"  {row.title}" for row in _more(change.lines, most))


def _points(
    comparison: Comparison, cards: Mapping[str, Sequence[CardYield | None]], most: int | None
) -> Iterator[str]:
    groups = comparison.groups
    rows = [Row("Points by card", list(YIELD_COLUMNS), heads=True)]
    for name, by_version in list(cards.items())[:most]:
        if len(groups) > 1:
            rows.append(Row(name))
        for group, row in zip(groups, by_version, strict=True):
            if row:
                rows.append(Row(group.title if len(groups) > 1 else name, row.told, indented=True))
    if cards:
        yield from ("", *drawn([*rows, *_more(cards, most)]))


def _cards(comparison: Comparison, used: Sequence[str], most: int | None) -> Iterator[str]:
    measures, groups = comparison.card_uses, comparison.groups
    rows = [Row("Cards", [measure.title for measure in measures], heads=True)]
    for name in used[:most]:
        if len(groups) > 1:
            rows.append(Row(name))
        for group in groups:
            cells = [_cell(group, measure, name) for measure in measures]
            rows.append(Row(group.title if len(groups) > 1 else name, cells, indented=True))
    if used and measures:
        yield from ("", *drawn([*rows, *_more(used, most)]))


def _unused(group: Group, where: str, most: int | None) -> Iterator[str]:
    unused = group.unused_cards()
    if unused:
        yield from ("", *wrapped(styled(f"Nobody used{where}", bold=True)))
    offered = [f"{name} ×{number(times)}" for name in unused if (times := group.figure(OFFERED, name).total)]
    for what, names in (
        ("Offered, never bought: ", offered),
        ("Also: " if offered else "", unused[len(offered) :]),
    ):
        if names:
            yield from wrapped(f"{what}{listed(names, most=most or len(names))}.", indent=2, hang=2)


def _remarks(remarks: Sequence[tuple[Digest, Remark]], most: int | None) -> Iterator[str]:
    said = [(match, remark) for match, remark in remarks if remark.text]
    latest = said[-most:] if most else said
    if said:
        which = f", the last {len(latest)} of {len(said):,}" if len(latest) < len(said) else ""
        yield from ("", styled(f"What the players said{which}", bold=True))
    for match, remark in latest:
        where = ", ".join(filter(None, (match.name, remark.occasion, remark.player)))
        yield from wrapped(styled(f"{where}: ", dim=True), remark.text, indent=2, hang=2)


def _left_out(comparison: Comparison, full: bool) -> Iterator[str]:
    rows = comparison.left_out
    if rows:
        yield from ("", styled("Left out of some figures", bold=True))
    for row in rows:
        names = listed((match.name for match in row.matches), most=len(row.matches) if full else _FEW)
        yield from wrapped(f"{names} ({row.why}): not in {row.told}.", indent=2, hang=2)
