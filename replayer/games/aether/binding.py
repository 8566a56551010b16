"""Which copy a line means, and whose it is."""

from collections.abc import Callable, Sequence
from itertools import islice

from replayer.engine.step import Step
from replayer.games.aether import findings
from replayer.games.aether.arguments import Named
from replayer.games.aether.copies import Copy, with_number
from replayer.games.aether.findings import foul
from replayer.games.aether.naming import write_named
from replayer.games.aether.table import Side, Table
from replayer.text.spelling import listed


def fitting(
    side: Side, named: Named, able: Callable[[Copy], bool] | None = None, most: int = 1
) -> list[Copy]:
    """The able copies that a name could mean, lowest first, with at most `most` of each run of twins."""
    runs = side.in_play.get(named.card, ())
    if named.copy:
        copy = with_number(runs, named.copy)
        return [copy] if copy and (able is None or able(copy)) else []
    if able is None:
        return [run.first for run in runs]
    return [copy for run in runs for copy in islice(filter(able, run.copies()), most)]


def bind(
    table: Table, seat: int, named: Named, step: Step, *preferred: Callable[[Copy], bool]
) -> tuple[Table, Copy | None]:
    """The lowest-numbered copy that passes the first test that any passes. None where it is not in play."""
    side = table.sides[seat]
    for able in (*preferred, None):
        if copies := fitting(side, named, able):
            if len(copies) > 1 and side.play_known:
                check_alike(copies, seat, step)
            return table, copies[0]
    return missing(table, seat, named, step)


def check_alike(copies: Sequence[Copy], seat: int, step: Step) -> None:
    if len({(copy.damage, copy.attack_change, copy.defense_change) for copy in copies}) > 1:
        card = step.card(copies[0].name)
        each = (
            f"{copy.label} ({copy.attack(card)} attack, {copy.defense(card)} defense, {copy.hp(card)} HP)"
            for copy in copies
        )
        step.ambiguous(f"{step.name_of(seat)}'s {card.name} could be {listed(each, 'or')}. Give its number.")


def missing(table: Table, seat: int, named: Named, step: Step) -> tuple[Table, Copy | None]:
    """A card that is not on our table is a violation, unless a gap may have put it there."""
    side, owner = table.sides[seat], step.name_of(seat)
    label = Copy(named.card, named.copy).label
    others = side.in_play.get(named.card, ())
    # Copies that came and went during a gap took numbers with them.
    misnumbered = named.copy and others and not side.numbers_known
    if side.play_known and not misnumbered:
        labels = (copy.label for run in others for copy in run.copies())
        held = f", only {listed(labels)}" if others else ""
        no = "no further" if others and not named.copy else "no"
        foul(step, findings.NOT_IN_PLAY, f"{owner} has {no} {label} in play{held}.")
        return table, None
    step.flag(findings.UNSEEN_CARD, f"{owner}'s {label} is taken to be in play, since moves were missed.")
    side, copy = numbered(side._replace(play_known=False), named.card, named.copy)
    return table.with_side(seat, side.with_copy(copy)), copy


def numbered(side: Side, name: str, stated: int = 0) -> tuple[Side, Copy]:
    """Copies are numbered for each owner in the order played, and no number is used again."""
    last = side.last_number.get(name, 0)
    number = stated or last + 1
    return side._replace(last_number={**side.last_number, name: max(last, number)}), Copy(name, number)


def bind_target(table: Table, named: Named, step: Step) -> tuple[Table, int, Copy | None]:
    """The owner may be left out where only one player has the card in play."""
    if named.player:
        seat = step.seat_of(named.player)
    else:
        likeliest = (1 - step.seat, step.seat)
        holders = [seat for seat in likeliest if fitting(table.sides[seat], named)]
        certain = [seat for seat in holders if table.sides[seat].play_known]
        if len(certain) > 1:
            ways = (f"`{write_named(named._replace(player=player))}`" for player in step.setup.players)
            step.ambiguous(f"Both players have {write_named(named)} in play. Write {listed(ways, 'or')}.")
        unseen = [seat for seat in likeliest if not table.sides[seat].play_known]
        by_name = [seat for seat in likeliest if named.card in table.sides[seat].in_play]
        if not (holders or unseen or by_name):
            foul(step, findings.NOT_IN_PLAY, f"Neither player has {named.card} in play.")
            return table, step.seat, None
        seat = (certain or holders or unseen or by_name)[0]
    table, copy = bind(table, seat, named, step)
    return table, seat, copy


def check_owner(named: Named, seat: int, role: str, step: Step) -> None:
    """A stated owner who can't have this part in the fight means that the turn is not what it seems."""
    if named.player and step.seat_of(named.player) != seat and not step.turn.mover_unsure:
        step.ambiguous(
            f"It is {step.name_of(step.turn.seat)}'s turn, so {write_named(named)} can't {role}. "
            "If the turn is over, start the move with the name of who makes it."
        )
