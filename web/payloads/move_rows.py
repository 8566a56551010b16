"""The rows of the move list: each move in play order, with its findings and all that was said about it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from replayer.analysis.disputes.review import first_logged
from replayer.engine.facts import Fact, RoundBegan, Scored, told
from replayer.engine.findings import Finding
from replayer.engine.reducer import Frame
from replayer.engine.shared_verbs import END, NOTE
from replayer.record.corrections import AddedMove, Evidence, Photo, Settle
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.tokens import as_json, show_points

Row = dict[str, Any]


def move_rows(record: Record, last: int | None = None) -> Iterator[tuple[Row, Frame | None]]:
    """The header, then every move or only the `last` few. The header and a struck move have no frame."""
    match = record.match
    frames = {frame.slot.n: frame for frame in match.frames}
    remarks = _remarks(match)
    open_disputes = {dispute.target for dispute in match.open_disputes}
    slots = list(match.slots())
    if last is None or len(slots) < last:
        opening = {
            "text": "Start",
            "findings": _findings((*record.file_findings, *match.header_findings)),
            "remarks": remarks.get(1),
        }
        yield {"event": 1, **_filled(opening)}, None
    for slot in slots[-last:] if last else slots:
        frame = frames.get(slot.n)
        row = {
            "note": slot.move.verb is NOTE,
            "added": isinstance(match.entry(slot.n), AddedMove),
            "was": first_logged(match, slot.n).text if slot.source != slot.n else "",
            "disputed": slot.n in open_disputes,
            "remarks": remarks.get(slot.n),
        }
        said = _played(frame) if frame else {"text": slot.move.text, "struck": match.how_struck(slot.n)}
        yield {"event": slot.n, **said, **_filled(row)}, frame


def scores_of(points: Iterable[Any]) -> list[int | float]:
    return [as_json(each) for each in points]


def _played(frame: Frame) -> Row:
    move, players = frame.slot.move, frame.state.setup.players
    facts = (*frame.implied, *frame.facts)
    row = {
        "line": move.text if move.player else "",
        "told": told(frame.facts, players),
        "implied": told(frame.implied, players),
        "findings": _findings(frame.findings),
        "credits": _credits(facts, players),
        "begins_round": next((fact.number for fact in facts if isinstance(fact, RoundBegan)), None),
    }
    in_turn = move.verb.of_play or move.verb.own_turn
    turn = {"turn": frame.turn.number} if in_turn else {}
    # Where a turn has no `end`, it is mostly one move, and gets no heading.
    if in_turn and END.name in frame.state.setup.game.verbs_by_word:
        turn["turn_seat"] = frame.turn.seat
    return {"text": move.words, "seat": frame.seat, **turn, **_filled(row)}


def _credits(facts: Sequence[Fact], players: Sequence[str]) -> list[Row]:
    """For each score that changed: the cards behind it, and its part of what is told. No seat is everyone."""
    changes = [fact for fact in facts if isinstance(fact, Scored)]
    seats = dict.fromkeys(None if fact.everyone else fact.seat for fact in changes)
    return [
        {
            "seat": seat,
            "sums": [_as_a_sum(it) for it in changes if it.shares and seat in (None, it.seat)],
            "told": told(
                (it for it in facts if len(seats) == 1 or getattr(it, "seat", None) == seat), players
            ),
        }
        for seat in seats
    ]


def _as_a_sum(scored: Scored) -> str:
    """`Judith 2 + Mona Lisa 8 + 4`. The last term is what no card gave."""
    rest = scored.after - scored.before - sum(share.points for share in scored.shares)
    terms = [f"{share.card} {show_points(share.points)}" for share in scored.shares if share.points]
    return " + ".join([*terms, show_points(rest)] if rest else terms)


def _findings(findings: Iterable[Finding]) -> list[Row]:
    keys = ("severity", "code", "message", "rule", "option")
    return [_filled({key: getattr(finding, key) for key in keys}) for finding in findings]


def _remarks(match: Match) -> dict[int, list[Row]]:
    """Each correction, statement, ruling and photo, under the move that it is about in the end."""
    timeline = match.timeline
    remarks: dict[int, list[Row]] = defaultdict(list)
    in_force = {
        *timeline.photos,
        *(n for dispute in timeline.disputes for n in (dispute.n, *dispute.replies)),
    }
    for n, home in timeline.homes.items():
        said = match.correction(n)
        remark = {
            "event": n,
            "kind": said.kind,
            "player": said.player,
            "text": _photo_words(said) if isinstance(said, Photo) else said.text,
            "photo": isinstance(said, Photo) and said.sha256,
            "struck": n in timeline.struck,
            "lapsed": timeline.lapsed.get(n),
            "withdrawn": isinstance(said, Evidence) and n not in in_force,
        }
        for move in (home, n) if isinstance(said, Settle) else (home,):
            remarks[move].append(_filled(remark))
    return remarks


def _photo_words(attached: Photo) -> str:
    label = f"Photo from {attached.player}" if attached.player else "Photo"
    return f"{label}: {attached.reason}" if attached.reason else label


def _filled(row: Row) -> Row:
    return {key: value for key, value in row.items() if value}
