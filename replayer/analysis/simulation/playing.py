"""Playing one simulated match to its end, or until it is clear that it has none."""

from collections.abc import Collection

from replayer.analysis.simulation.players import at_random, looking_ahead
from replayer.engine.columns import why_held_up
from replayer.record.header import setup_of
from replayer.rules_files.play.dealing import BLANK
from replayer.rules_files.play.position import Chance
from replayer.rules_files.playout import Playout
from replayer.text.errors import Unreadable
from schemas.header import Header

MOST_MOVES = 3_000
MOST_MOVES_WITHOUT_A_SCORE = 600


def played(
    header: Header, random_seats: Collection[int], deals: Chance, whims: Chance
) -> tuple[Playout, str]:
    """The match, and why it was stopped if it was. The players' `whims` don't change the `deals`."""
    playout = Playout.dealt(setup_of(header), header.cards, deals)
    if obstacle := _obstacle(playout):
        raise Unreadable(f"{header.game} can't be simulated. {obstacle}")
    moves = last_score = 0
    while not playout.over and not playout.faults:
        if moves == MOST_MOVES:
            return playout, f"it had not ended after {MOST_MOVES:,} moves"
        if moves - last_score == MOST_MOVES_WITHOUT_A_SCORE:
            return playout, f"nobody had scored for {MOST_MOVES_WITHOUT_A_SCORE} moves"
        player = at_random if playout.mover in random_seats else looking_ahead
        if not (move := player(playout, whims)):
            return playout, f"{header.players[playout.mover]} had no legal move"
        scores, playout, moves = playout.scores, playout.play(move), moves + 1
        if playout.scores != scores:
            last_score = moves
    if playout.faults:
        raise Unreadable(f"{header.game} can't be simulated. {playout.faults[0]}")
    return playout, ""


def _obstacle(playout: Playout) -> str:
    """What people could settle at the table, and programs can't."""
    if all(move.is_effect for move in playout.game.book.moves):
        return "Its rules define no move."
    zones = playout.state.table.layout.zones
    if any(contents.named(BLANK) for contents in zones.values()):
        return "It has no card list, and programs can't make cards up as they turn up."
    return next(filter(None, map(why_held_up, playout.state.setup.cards)), "")


def played_lines(header: Header, random_seats: Collection[int], deals: Chance, whims: Chance) -> list[str]:
    """As a table would log it. One that was stopped says why, and is abandoned."""
    playout, why_stopped = played(header, random_seats, deals, whims)
    return [*playout.lines, *((f"note Stopped, since {why_stopped}.", "abandon") if why_stopped else ())]
