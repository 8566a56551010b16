"""What stands out about the table: a seat's advantage, a rule that is often broken, and stalls."""

from collections.abc import Iterator

from replayer.analysis.statistics.chance import at_least
from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.figures import number, percent
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.peers import WORTH_TELLING
from replayer.analysis.statistics.standouts.standout import Standout
from replayer.engine.measures import FIRST_PLAYER_WINS, OWN_IDLE_RUN, SEAT_WINS, VIOLATIONS
from replayer.text.spelling import plural

_NOW_AND_THEN = 0.1
"""A slip or a stall in this share of matches is ordinary."""
_STALL_TURNS = 4


def table_standouts(group: Group) -> list[Standout]:
    found = (*_seats(group), *_broken_rules(group), *_stalls(group), *_endless(group))
    return [standout for standout in found if standout.doubt < WORTH_TELLING]


def _seats(group: Group) -> Iterator[Standout]:
    """A seat's fair share of a match is its winners' share of its players. Only the luckiest seat is told."""
    won = [part.match for part in group.figure(FIRST_PLAYER_WINS).parts]
    won = [match for match in won if 0 < len(match.summary.winners) < len(match.summary.players)]
    seats = max((len(match.summary.players) for match in won), default=0)
    candidates = []
    for seat in range(seats):
        matches = [match for match in won if seat < len(match.summary.players)]
        wins = sum(_sitter(match, seat) in match.summary.winners for match in matches)
        fair = sum(len(it.summary.winners) / len(it.summary.players) for it in matches) / len(matches)
        sitters = {_sitter(match, seat) for match in matches}
        why = (
            f"{f'Seat {seat + 1}' if seat else 'Whoever goes first'} wins too often: {wins:,} of the "
            f"{len(matches):,} matches that were won, where {percent(fair)}% would be fair."
        )
        if len(sitters) == 1 and not group.simulated:
            why += f" That was always {sitters.pop()}, so swap seats to tell the seat from the player."
        doubt = seats * at_least(wins, len(matches), fair)
        figure = (SEAT_WINS, str(seat + 1)) if group.labels(SEAT_WINS) else (FIRST_PLAYER_WINS, "")
        candidates.append(Standout("seat", why, doubt, f"the {seats} seats", group, matches, *figure))
    yield from sorted(candidates, key=lambda standout: standout.doubt)[:1]


def _sitter(match: Digest, seat: int) -> str:
    return match.summary.players[seat]


def _broken_rules(group: Group) -> Iterator[Standout]:
    codes = group.labels(VIOLATIONS)
    for code in codes:
        figure = group.figure(VIOLATIONS, code)
        matches = [part.match for part in figure.parts]
        why = (
            f"The rule {code} is often broken: {plural(int(figure.total), 'time')}, in {len(matches):,} of "
            f"{len(group.matches):,} matches. It says: {matches[-1].figures.broken_rules[code]}"
        )
        doubt = len(codes) * _as_often(len(matches), len(group.matches))
        compared = f"the {len(codes)} rules" if len(codes) > 1 else ""
        yield Standout("rule", why, doubt, compared, group, matches, VIOLATIONS, code)


def _stalls(group: Group) -> Iterator[Standout]:
    runs = group.figure(OWN_IDLE_RUN)
    if stalled := [part.match for part in runs.parts if part.amount >= _STALL_TURNS]:
        why = (
            f"Players stall: in {len(stalled):,} of {len(runs.parts):,} matches, someone had {_STALL_TURNS} "
            f"or more turns in a row with {group.edition.idle}, and at worst {number(runs.value or 0)}."
        )
        yield Standout(
            "stall", why, _as_often(len(stalled), len(runs.parts)), "", group, stalled, OWN_IDLE_RUN
        )


def _endless(group: Group) -> Iterator[Standout]:
    """People abandon a match for many reasons, but the simulator only one that doesn't end."""
    stopped = [match for match in group.matches if match.summary.status == "abandoned"]
    if stopped and group.simulated:
        share = f"{len(stopped):,} of {len(group.matches):,}"
        why = f"The game can get stuck: {share} simulated matches never ended."
        why += "".join(f" The last one's note: {it.text}" for it in stopped[-1].figures.remarks[-1:])
        yield Standout("stall", why, 0, "", group, stopped)


def _as_often(times: int, matches: int) -> float:
    return at_least(times, matches, _NOW_AND_THEN) if times > 1 else 1
