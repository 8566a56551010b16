"""What else a reviewed move could have been: by its game's rules, or as someone typed it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import Any

from replayer.engine.findings import REFUSED_AT_ENTRY, Finding
from replayer.engine.moves import Move
from replayer.engine.reducer import Slot, reduce
from replayer.engine.state import State
from replayer.entry.enter import check_line
from replayer.entry.split_line import pieces, read_moves
from replayer.record.match import Match
from replayer.record.timeline import refilled
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, visible

_MOST_LINES_TRIED = 500


def typed_move(text: str, slot: Slot, before: State[Any]) -> Move:
    try:
        check_line(text)
        found = list(pieces(visible(text), before.setup))
        moves = [move for piece in found if not piece.amends for move, _ in read_moves(piece, before.setup)]
        if len(found) != 1 or len(moves) != 1:
            raise Unreadable("A reading is one move.")
        for finding in reduce(before, refilled(slot, moves[0], slot.source)).findings:
            if finding.code in REFUSED_AT_ENTRY:
                raise Unreadable(finding.message)
    except Unreadable as error:
        raise Unreadable(f"{cited(text)} can't stand in place of move {slot.n}. {error}") from None
    return moves[0]


def violations(move: Move, slot: Slot, before: State[Any]) -> list[Finding]:
    """Of the move itself, in this place."""
    findings = reduce(before, refilled(slot, move, slot.source)).findings
    return [finding for finding in findings if finding.severity == "violation"]


def legal_moves(match: Match, slot: Slot, before: State[Any]) -> Sequence[Move]:
    """What the mover could have tapped, and the rules would have let pass. The likeliest come first."""
    mover, moves = reduce(before, slot).player, []
    for line in islice(_offered_lines(before, mover), _MOST_LINES_TRIED):
        with suppress(Unreadable):
            moves.append(typed_move(line, slot, before))
    # A card that this player shows next was probably in their hand already, and one that another shows not.
    later = reversed(match.frames[match.frames_before(slot.n) :])
    doubt = {frame.slot.move.words: 0 if frame.player == mover else 2 for frame in later}
    legal = (move for move in moves if not violations(move, slot, before))
    return sorted(legal, key=lambda move: doubt.get(move.words, 1))


def _offered_lines(before: State[Any], mover: str | None) -> Iterator[str]:
    for offer in before.setup.game.offers(before):
        if offer.fits and not offer.group and offer.player in ("", mover):
            texts = ([choice.text for choice in pick.choices if choice.fits] for pick in offer.picks)
            yield from (offer.line(*picked) for picked in product(*texts))
