"""A match told in a terminal: turn by turn, with findings in place and a closing summary."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from recorder.terminal.styling import Styled, cells, joined, styled
from replayer.engine import winning
from replayer.engine.facts import told
from replayer.engine.findings import Finding
from replayer.engine.options import options_by_key
from replayer.engine.reducer import Frame, Slot
from replayer.engine.shared_verbs import END, ROUND
from replayer.record.comparison import compare
from replayer.record.corrections import AddedMove, Evidence, Strike
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.spelling import as_sentence, listed, numbered, plural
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
    turn = round_ = 0
    # Where a turn is mostly one move, a heading for each would bury the moves.
    by_turns = match.game.turn_order(match.opening.setup.options) == "in order"
    if not by_turns and not match.round:
        yield ""
    for slot in match.slots():
        frame = frames.get(slot.n)
        if frame is None:
            yield _struck_line(slot, match)
            continue
        if closing := told(frame.implied, frame.state.setup.players):
            yield joined((_INDENT, styled(closing, dim=True)))
        verb = frame.slot.move.verb
        if match.round and frame.turn.round > round_ and (verb in match.game.verbs or verb in (END, ROUND)):
            round_ = frame.turn.round
            yield from ("", styled(f"Round {round_}", bold=True, underline=True))
        if by_turns and frame.turn.number > turn and (verb.of_play or verb.own_turn):
            turn = frame.turn.number
            yield from ("", _turn_heading(frame))
        yield move_line(frame, named=frame.seat != frame.turn.seat or frame.turn.number != turn)
        yield from _remarks(slot, match)
        for finding in frame.findings:
            yield from finding_lines(finding, _place(record, finding, source), advice(finding))
    yield ""
    yield from summary(record)


def heading(record: Record) -> Iterator[str]:
    header, game = record.match.header, record.match.game
    yield styled(header.title or record.name, bold=True)
    version = header.version and f"version {header.version}"
    labels = (game.title, listed(header.players), header.date, version, "simulated" * header.simulated)
    yield " · ".join(filter(None, labels))
    if header.teams:
        yield " · ".join(f"{team.name}: {listed(team.players)}" for team in header.teams)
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
    gap = " " * max(2, _MOVE_WIDTH - cells(words)) if outcome_told else ""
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
        rule = "" if finding.rule in finding.message else f"Rule: {finding.rule}"
        if rule or legal:
            yield joined((_INDENT, "  ", styled(f"{rule}{legal}".strip(), dim=True)))
    yield from (f"{_INDENT}  {line}" for line in advice)


def score_line(match: Match) -> str:
    return winning.score_line(match.state.setup, match.state.standing.scores)


def summary(record: Record) -> Iterator[str]:
    match = record.match
    standing, result = match.state.standing, as_sentence(match.outcome, match.players)
    how = " by concession" if standing.how == "concession" else ""
    length = plural(match.round, "round") if match.round else plural(match.turns, "turn")
    going_on = standing.status == "in_progress" and match.round
    after = f", in round {match.round}" if going_on else f" after {length}" if match.turns else ""
    yield styled(f"{result}{how}{after}: {score_line(match)}.", bold=True)
    if standing.status == "finished" and not standing.final:
        yield styled("Further moves still count, until `winner` makes it final.", dim=True)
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
        frame = None if isinstance(entry, AddedMove) else after.frame_of(event.n)
        if frame:
            yield move_line(frame)
            for finding in frame.findings:
                yield from finding_lines(finding)
            continue
        yield joined((styled(f"{event.n:>5}", dim=True), "  ", entry.text if entry else event.text))
        if isinstance(entry, Strike):
            target = entry.target
            yield f"{_INDENT}Strikes event {target}: {_words_of(target, before) or _words_of(target, after)}"
        amended |= not isinstance(entry, Evidence)
    if amended:
        yield from (_INDENT + sentence for sentence in compare(before, after).sentences())


def _words_of(n: int, match: Match) -> str:
    frame = match.frame_of(n)
    said = frame.slot.move if frame else match.entry(n)
    return said.text if said else ""


def _turn_heading(frame: Frame) -> Styled:
    return styled(f"Turn {frame.turn.number} · {frame.state.setup.players[frame.turn.seat]}", bold=True)


def _struck_line(slot: Slot, match: Match) -> Styled:
    by = match.timeline.struck[slot.n]
    return styled(f"{slot.n:>5}  ({slot.move.text}) {match.how_struck(slot.n)} at event {by}", dim=True)


def _remarks(slot: Slot, match: Match) -> Iterator[str]:
    """How the record came to hold this move, and what was said about it."""
    amendments = [slot.source] if slot.source != slot.n else []
    for dispute in match.timeline.disputes:
        if dispute.target == slot.n:
            amendments += filter(None, (dispute.n, *dispute.replies, dispute.ruling))
    lapsed = match.timeline.lapsed
    amendments += (n for n in match.timeline.threads.get(slot.n, ()) if n in lapsed)
    for n in sorted(set(amendments)):
        since = f" (before event {lapsed[n]} changed the move)" if n in lapsed else ""
        yield joined((_INDENT, styled(f"↳ event {n}, {match.correction(n).text}{since}", fg="magenta")))


def _place(record: Record, finding: Finding, source: str) -> str:
    line = record.line_of(finding)
    return f"{source}:{line}" if line else ""
