"""A match told in a terminal: turn by turn, with findings in place and a closing summary."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from recorder.terminal.output import Styled, joined, styled
from replayer.engine.facts import told
from replayer.engine.findings import Finding
from replayer.engine.reducer import Frame, Slot
from replayer.engine.settings import options_by_key
from replayer.record.comparison import compare
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.record.timeline import CHANGE_NO_MOVE, STRIKES
from replayer.text.spelling import listed, numbered, plural
from replayer.text.tokens import show_points
from schemas.event import Event

Advice = Callable[[Finding], Sequence[str]]

_MOVE_WIDTH = 36
_INDENT = " " * 7
_MARKS = {"violation": ("✗", "red"), "warning": ("!", "yellow"), "unchecked": ("?", "cyan")}


def narrate(record: Record, source: str, advice: Advice) -> Iterator[str]:
    match = record.match
    yield from heading(record)
    for finding in (*record.file_findings, *match.header_findings):
        yield from finding_lines(finding, _place(record, finding, source))
    frames = {frame.slot.n: frame for frame in match.frames}
    turn = 0
    for slot in match.slots():
        frame = frames.get(slot.n)
        if frame is None:
            yield _struck_line(slot, match)
            continue
        if closing := told(frame.implied, match.header.players):
            yield joined((_INDENT, styled(closing, dim=True)))
        if frame.turn.number > turn and (frame.slot.move.verb.of_play or frame.slot.move.verb.own_turn):
            turn = frame.turn.number
            yield from ("", _turn_heading(frame, match))
        yield move_line(frame, named=frame.seat != frame.turn.seat or frame.turn.number != turn)
        yield from _remarks(slot, match)
        for finding in frame.findings:
            yield from finding_lines(finding, _place(record, finding, source), advice(finding))
    yield ""
    yield from summary(record)


def heading(record: Record) -> Iterator[str]:
    header, game = record.match.header, record.match.game
    yield styled(header.title or record.name, bold=True)
    labels = (game.title, listed(header.players), header.date, header.version and f"version {header.version}")
    yield " · ".join(filter(None, labels))
    options = options_by_key(game, header.players)
    changed = [
        f"{key}: {'listed' if options[key].from_file else value}"
        for key, value in header.options.items()
        if value != options[key].default
    ]
    if changed:
        yield " · ".join(changed)
    if header.sample:
        yield styled("The cards are the invented sample list.", dim=True)


def move_line(frame: Frame, named: bool = True) -> Styled:
    move, player = frame.slot.move, frame.player
    words = move._replace(player=player).text if named else move.words
    outcome_told = told(frame.facts, frame.state.setup.players)
    gap = " " * max(2, _MOVE_WIDTH - len(words)) if outcome_told else ""
    return joined(
        (styled(f"{frame.slot.n:>5}", dim=True), "  ", words, gap, styled(outcome_told, fg="green"))
    )


def finding_lines(finding: Finding, place: str = "", advice: Sequence[str] = ()) -> Iterator[str]:
    mark, colour = _MARKS[finding.severity]
    tag = ", ".join(filter(None, (finding.code, place)))
    label = styled(f"{mark} {finding.severity}:", fg=colour, bold=finding.severity == "violation")
    yield joined((_INDENT, label, f" {finding.message} ", styled(f"[{tag}]", dim=True)))
    if finding.severity == "violation":
        legal = f" `set {finding.option}` would allow it." if finding.option else ""
        yield joined((_INDENT, "  ", styled(f"Rule: {finding.rule}{legal}", dim=True)))
    yield from (f"{_INDENT}  {line}" for line in advice)


def score_line(match: Match) -> str:
    return ", ".join(f"{player} {show_points(points)}" for player, points in match.scores.items())


def summary(record: Record) -> Iterator[str]:
    match = record.match
    result = match.outcome
    how = " by concession" if match.state.standing.how == "concession" else ""
    after = f" after {plural(match.turns, 'turn')}" if match.turns else ""
    yield styled(
        f"{result if match.winner else result.capitalize()}{how}{after}: {score_line(match)}.", bold=True
    )
    yield f"{plural(len(match.frames), 'move')}. {findings_line(record)}"
    for dispute in match.open_disputes:
        yield styled(
            f"The dispute on move {dispute.target} is open. `recorder review` shows it.", fg="yellow"
        )
    if record.sealed and not record.broken:
        yield styled(f"Fingerprint {record.events[-1].fingerprint}", dim=True)


def findings_line(record: Record) -> str:
    findings = record.findings
    counts = Counter(finding.severity for finding in findings)
    broken = [finding.event for finding in findings if finding.severity == "violation"]
    at = f" ({numbered('event', broken)})"
    parts = (
        f"{plural(counts['violation'], 'violation')}{at}" if broken else "No violations",
        plural(counts["warning"], "warning") if counts["warning"] else "",
        f"{counts['unchecked']} taken on trust" if counts["unchecked"] else "",
    )
    return f"{', '.join(filter(None, parts))}."


def echo(before: Match, after: Match, events: Sequence[Event]) -> Iterator[str]:
    """Newly logged events, each with its number and player; for a correction, what it changed."""
    amended = False
    for event in events:
        entry = after.entry(event.n)
        frame = None if event.type in ("insert", "settle") else after.frame_of(event.n)
        if frame:
            yield move_line(frame)
            for finding in frame.findings:
                yield from finding_lines(finding)
            continue
        yield joined((styled(f"{event.n:>5}", dim=True), "  ", entry.text if entry else event.text))
        if event.type in STRIKES:
            target = after.correction(event.n).target
            yield f"{_INDENT}Strikes event {target}: {_words_of(target, before) or _words_of(target, after)}"
        amended |= event.type not in CHANGE_NO_MOVE
    if amended:
        yield from (_INDENT + sentence for sentence in compare(before, after).sentences())


def _words_of(n: int, match: Match) -> str:
    frame = match.frame_of(n)
    said = frame.slot.move if frame else match.entry(n)
    return said.text if said else ""


def _turn_heading(frame: Frame, match: Match) -> Styled:
    return styled(f"Turn {frame.turn.number} · {match.header.players[frame.turn.seat]}", bold=True)


def _struck_line(slot: Slot, match: Match) -> Styled:
    by = match.timeline.struck[slot.n]
    return styled(f"{slot.n:>5}  ({slot.move.text}) {match.how_struck(slot.n)} at event {by}", dim=True)


def _remarks(slot: Slot, match: Match) -> Iterator[str]:
    """How the record came to hold this move, and what was said about it."""
    amendments = [slot.source] if match.entry(slot.source) is not match.entry(slot.n) else []
    for dispute in match.timeline.disputes:
        if dispute.target == slot.n:
            amendments += filter(None, (dispute.n, *dispute.replies, dispute.ruling))
    for n in sorted(set(amendments)):
        yield joined((_INDENT, styled(f"↳ event {n}, {match.correction(n).text}", fg="magenta")))


def _place(record: Record, finding: Finding, source: str) -> str:
    line = record.line_of(finding)
    return f"{source}:{line}" if line else ""
