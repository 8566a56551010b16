"""Which numbered copy a line means, and whose it is."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self, TypeVar

from replayer.engine.findings import Rule
from replayer.engine.step import Step, replaced
from replayer.kit.instances import Copy, InPlay
from replayer.kit.requirements import Breach, blame
from replayer.kit.targets import CARDS, Named, write_named
from replayer.text.spelling import listed

NOT_IN_PLAY = Rule("not-in-play", "violation", "Only a card in play can fight, be used or be a target.")
UNSEEN_CARD = Rule("unseen-card", "unchecked", "A card that a gap could have put in play is taken on trust.")


class WithCopies(Protocol):
    """A table with each seat's cards in play."""

    @property
    def play(self) -> tuple[InPlay, ...]: ...

    def _replace(self, **changes: Any) -> Self: ...


T = TypeVar("T", bound=WithCopies)


def with_play(table: T, seat: int, play: InPlay) -> T:
    return table._replace(play=replaced(table.play, seat, play))


def with_copy(table: T, seat: int, copy: Copy) -> T:
    play = table.play
    return table._replace(play=replaced(play, seat, play[seat].with_copy(copy)))


def stated_seat(named: Named, step: Step) -> int | None:
    return step.seat_of(named.player) if named.player else step.seat if named.mine else None


def bind(
    table: T, seat: int, named: Named, step: Step, *preferred: Callable[[Copy], bool]
) -> tuple[T, Copy | None]:
    """The lowest-numbered copy that passes the first test that any passes. None where it is not in play."""
    play = table.play[seat]
    for able in (*preferred, None):
        if copies := play.fitting(named.key, able):
            if len(copies) > 1 and play.known:
                check_alike(copies, seat, step)
            return table, copies[0]
    return missing(table, seat, named, step)


def check_alike(copies: Sequence[Copy], seat: int, step: Step) -> None:
    def described(copy: Copy) -> str:
        changes = ", ".join(f"{value:+} {counter}" for counter, value in copy.counters) or "as printed"
        return f"{copy.label} ({changes}{', for now' if copy.passing else ''})"

    if len({(copy.counters, copy.passing) for copy in copies}) > 1:
        ways = listed(map(described, copies), "or")
        step.ambiguous(f"{step.name_of(seat)}'s {copies[0].name} could be {ways}. Give its number.")


def missing(table: T, seat: int, named: Named, step: Step) -> tuple[T, Copy | None]:
    """A card that is not on our table is a violation, unless a gap may have put it there."""
    play, owner, label = table.play[seat], step.name_of(seat), Copy(*named.key).label
    others = play.runs.get(named.card, ())
    # Copies that came and went during a gap took numbers with them.
    misnumbered = named.copy and others and not play.numbers_known
    if play.known and not misnumbered:
        held = f", only {listed(copy.label for run in others for copy in run.copies())}" if others else ""
        no = "no further" if others and not named.copy else "no"
        blame(NOT_IN_PLAY, Breach(f"{owner} has {no} {label} in play{held}.", cards=(named.card,)), step)
        return table, None
    step.flag(UNSEEN_CARD, f"{owner}'s {label} is taken to be in play, since moves were missed.")
    copy = Copy(named.card, named.copy or play.next_number(named.card))
    return with_play(table, seat, play._replace(known=False).with_copy(copy)), copy


def owner_of(table: WithCopies, named: Named, step: Step) -> int | None:
    """It may be left out where only one player has the card in play. None where nobody can have it."""
    if (stated := stated_seat(named, step)) is not None:
        return stated
    play = table.play
    possible = [seat for seat, each in enumerate(play) if named.card in each.runs or not each.known]
    if len(possible) == 1:
        return possible[0]
    likeliest = [(step.seat + after) % len(play) for after in range(1, len(play) + 1)]
    holders = [seat for seat in likeliest if play[seat].fitting(named.key)]
    certain = [seat for seat in holders if play[seat].known]
    if len(certain) > 1:
        ways = (f"`{write_named(named._replace(player=step.name_of(seat)))}`" for seat in sorted(certain))
        step.ambiguous(f"More than one player has {write_named(named)} in play. Write {listed(ways, 'or')}.")
    unseen = (seat for seat in likeliest if not play[seat].known)
    return next(
        iter(certain or holders or [*unseen, *(seat for seat in likeliest if seat in possible)]), None
    )


def bind_targets(table: T, targets: Sequence[Named], step: Step) -> tuple[T, list[tuple[int, Copy | None]]]:
    """Each with its seat, and a player with no copy. A repeated name means another copy, if it can."""
    found: list[tuple[int, Copy | None]] = []
    for named in targets:
        if named.every:
            stated = stated_seat(named, step)
            for each in range(len(table.play)) if stated is None else (stated,):
                found += ((each, copy) for copy in _all_of(table.play[each], named, step))
        elif not named.card:
            found.append((step.seat_of(named.player) if named.player else step.seat, None))
        elif (seat := owner_of(table, named, step)) is None:
            breach = Breach(f"Neither player has {named.card} in play.", cards=(named.card,))
            blame(NOT_IN_PLAY, breach, step)
        else:
            table, copy = bind(table, seat, named, step, *[_none_of(found, seat)] if found else ())
            found += [(seat, copy)] if copy else []
    return table, list(dict.fromkeys(found)) if len(found) > 1 else found


def _none_of(found: Sequence[tuple[int, Copy | None]], seat: int) -> Callable[[Copy], bool]:
    return lambda copy: (seat, copy) not in found


def _all_of(play: InPlay, named: Named, step: Step) -> Sequence[Copy | None]:
    if named.is_player:
        return (None,)
    find = step.setup.cards.or_blank
    return [copy for copy in play.copies() if named.every in (CARDS, find(copy.name).type)]
