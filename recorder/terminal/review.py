"""A review, and the list of a match's disputes, as a terminal shows them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from recorder.files.match_files import LOG, SHEET
from recorder.terminal.card_table import draw_table
from recorder.terminal.narration import finding_lines
from recorder.terminal.review_columns import side_by_side
from recorder.terminal.styling import columns, joined, styled
from recorder.terminal.wrapping import fitted, page_width, wrapped
from replayer.analysis.disputes.earlier import Earlier
from replayer.analysis.disputes.review import CAVEAT, Review, dispute_state, first_logged, move_in
from replayer.analysis.disputes.rulings import rulings_on
from replayer.engine.facts import told
from replayer.record.corrections import Correction, Statement
from replayer.record.match import Match
from replayer.record.timeline import Dispute
from replayer.text.tokens import quote

if TYPE_CHECKING:
    from recorder.files.color_hint import Hint

_BAR = 40


class Evidence(NamedTuple):
    """`file` is where the photo lies, for a match that is a file."""

    there: bool
    file: str | None
    hint: "Hint | None"


class Source(NamedTuple):
    """The reviewed match as it was named, and how a command on it is written for the user's shell."""

    name: str
    command_line: Callable[..., str]

    def command(self, command: str, *arguments: object) -> str:
        return self.command_line(command, self.name, *map(str, arguments))


def list_disputes(match: Match, source: Source) -> Iterator[str]:
    for dispute in match.timeline.disputes:
        move = move_in(match, dispute.target)
        status = _status(match, dispute)
        yield from wrapped(styled(f"Move {dispute.target}", bold=True), " · ", status)
        yield from wrapped(move.text if move else "(not in the log)", indent=2, hang=2)
        yield from (*_statement(match.correction(dispute.n)), "")
    if shown := match.open_disputes or match.timeline.disputes:
        yield f"See one in full: {source.command('review', shown[0].target)}"
    else:
        yield "No move of this match is disputed. The line `dispute N TEXT` opens a dispute."
        yield f"To try another move: {source.command('review', 'N')} --instead MOVE"


def show_review(
    review: Review, evidence: Mapping[int, Evidence], earlier: Sequence[Earlier], source: Source
) -> Iterator[str]:
    yield from _the_move(review)
    yield from _section("The rule", wrapped(review.rule, indent=2))
    yield from _section("The table just before it", _the_table(review))
    yield from _section("Declared before", _declared_before(earlier))
    yield from _section("What was said", (line for said in review.said.values() for line in _statement(said)))
    yield from _section("The evidence", _the_evidence(review, evidence, source))
    yield from _section("The readings", _the_readings(review))
    yield from _section("To rule on it" if review.is_open else "To change it", _the_rulings(review, source))


def _section(title: str, body: Iterator[str]) -> tuple[str, ...]:
    lines = list(body)
    return ("", styled(title, bold=True, underline=True), *lines) if lines else ()


def _status(match: Match, dispute: Dispute) -> str:
    status = dispute_state(match, dispute)
    if dispute.ruling is None or dispute.ruling in match.timeline.lapsed:
        return styled(status, fg="yellow")
    return styled(f"{status} at event {dispute.ruling}", fg="green")


def _the_move(review: Review) -> Iterator[str]:
    frame, match = review.frame, review.match
    status = _status(match, review.disputes[-1]) if review.disputes else "not disputed"
    struck = f" · struck at event {by}" if (by := match.timeline.struck.get(review.n)) else ""
    labels = (
        "simulated" if match.header.simulated else "",
        f"round {frame.turn.round}" if frame.turn.in_rounds else "",
        f"turn {frame.turn.number}",
    )
    heading = "".join(f" · {label}" for label in labels if label)
    yield from wrapped(styled(f"Move {review.n}", bold=True), f"{heading} · ", status, struck)
    yield from wrapped(
        styled(frame.slot.move._replace(player=frame.player).text, bold=True), indent=2, hang=2
    )
    if frame.slot.source != review.n:
        yield from wrapped(
            f"Until event {frame.slot.source} it read: {first_logged(match, review.n).text}", indent=2, hang=2
        )
    if sentence := told(frame.facts, match.players):
        yield from wrapped(styled(sentence, fg="green"), indent=2)
    for line in (line for finding in frame.findings for line in finding_lines(finding)):
        yield from wrapped(_stripped(line), indent=2, hang=2)


def _stripped(line: str) -> str:
    """A styled line stays one."""
    return type(line)(line.lstrip())


def _the_table(review: Review) -> Iterator[str]:
    for line in filter(None, draw_table(review.before)):
        yield from fitted(joined(("  ", line)), page_width())


def _declared_before(earlier: Sequence[Earlier]) -> Iterator[str]:
    for each in earlier:
        place = ", ".join(filter(None, (each.match_name, f"move {each.n}")))
        told = "; ".join((f"{quote(each.title)}: {each.declaration} ({place})", *each.rulings))
        yield from wrapped(told, indent=2, hang=2)


def _statement(said: Correction) -> Iterator[str]:
    words = said.reason if isinstance(said, Statement) else said.words
    speaker = said.player or (said.kind.capitalize() if isinstance(said, Statement) else "Ruling")
    return wrapped(styled(f"{speaker}:", bold=True), f" {words}", indent=2, hang=2)


def _the_evidence(review: Review, evidence: Mapping[int, Evidence], source: Source) -> Iterator[str]:
    for n, photo in review.photos.items():
        there, file, hint = evidence[n]
        sender = f", from {photo.player}" if photo.player else ""
        caption = f": {photo.reason}" if photo.reason else ""
        yield from wrapped(f"Photo, event {n}{sender}{caption}", indent=2, hang=2)
        if not there:
            yield from wrapped(styled(f"It is missing ({photo.sha256[:12]}...).", fg="yellow"), indent=4)
        else:
            where = file or "`recorder serve` shows it; `recorder export` writes it to a file."
            yield from wrapped(styled(where, dim=True), indent=4)
        if hint:
            yield from wrapped("Each listed colour's share of it. This is a hint, not a verdict.", indent=4)
            bars = ((name, f"{share:>3}%", _bar(share)) for name, share in hint.shares.items())
            yield from columns(bars, " " * 6)
    for method in dict.fromkeys(each.hint.method for each in evidence.values() if each.hint):
        yield from wrapped(styled(method, dim=True), indent=4)
    if review.is_open and not review.photos:
        yield f"  No photo yet. Add one: {source.command('attach', review.n, 'PHOTO')}"


def _bar(percent: int) -> str:
    return "█" * round(percent * _BAR / 100)


def _the_readings(review: Review) -> Iterator[str]:
    for move, finding in review.left_out:
        yield from wrapped(f"Left out: {move.text}. {finding.message}", indent=2, hang=2)
    if len(review.readings) == 1:
        yield from wrapped(f"{review.conclusion} Supply some with --instead MOVE.", indent=2)
        return
    yield from side_by_side(review)
    yield from wrapped(styled(review.conclusion, bold=True), indent=2)
    yield from wrapped(CAVEAT, indent=2)


def _the_rulings(review: Review, source: Source) -> Iterator[str]:
    """The lines are never wrapped, so that they can be copied."""
    if rulings := list(rulings_on(review)):
        yield from wrapped(f"{_how_to_log(source)} Each may end in `because TEXT`.", indent=2)
    for effect, alike in groupby(rulings, lambda ruling: ruling.effect):
        yield from wrapped(styled(f"{effect[0].upper()}{effect[1:]}:", dim=True), indent=2)
        yield from (joined(("    ", styled(ruling.line, fg="cyan"))) for ruling in alike)
    n = review.n
    if review.is_open and not any(ruling.kind == "Settle" for ruling in rulings):
        yield from wrapped(f"`settle {n} MOVE` lets the past stand, and makes MOVE now.", indent=2)
    if review.is_open:
        yield from wrapped(f"`void {review.disputes[-1].n}` withdraws the dispute.", indent=2)
    elif not review.disputes and review.readings[0].move:
        yield from wrapped(
            f"`dispute {n} TEXT` opens a dispute, which `uphold`, `overturn` or `settle` closes.", indent=2
        )


def _how_to_log(source: Source) -> str:
    if source.name.lower().endswith(SHEET):
        return "Add one of these lines to the end of the sheet."
    if source.name.lower().endswith(LOG):
        return "Store the match with `recorder import`, then type one of these lines at `recorder log`."
    return f"Type one of these lines at `{source.command('log')}`."
