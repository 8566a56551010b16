"""The combat phase: the opponent declares defenders, and monsters attack them, then life."""

from collections.abc import Iterable
from typing import NamedTuple

from replayer.engine.facts import Said
from replayer.engine.step import Step
from replayer.games.aether import findings
from replayer.games.aether.columns import check_settled, is_monster, passes_defenders
from replayer.games.aether.damage import Dealt, take_life, wound
from replayer.games.aether.gaps import forget_if_mover_unsure
from replayer.games.aether.table import COMBAT, SUMMONS, Table
from replayer.kit.binding import bind, check_alike, missing, stated_seat
from replayer.kit.instances import Copy, Key
from replayer.kit.piles import pile_of
from replayer.kit.requirements import Breach, blame, check, requirement
from replayer.kit.targets import Named, write_named
from replayer.text.spelling import listed
from schemas.header import Card


class Defenders(NamedTuple):
    defenders: tuple[Named, ...]


class Attack(NamedTuple):
    attacker: Named
    vs: Named | None = None


@requirement(findings.WRONG_PHASE)
def _before_summons(table: Table, _: Copy, step: Step) -> Breach | None:
    if table.phase == SUMMONS:
        return Breach(f"{step.name_of(step.turn.seat)} is in the summoning phase, which comes after combat.")
    return None


@requirement(findings.NOT_A_MONSTER)
def _a_monster(table: Table, copy: Copy, step: Step) -> Breach | None:
    kind = step.card(copy.name).type
    return None if kind in ("monster", "") else Breach(f"{copy.name} is a {kind}, so it can't fight.")


@requirement(findings.ATTACKS_TWICE)
def _an_attack_left(table: Table, copy: Copy, step: Step) -> Breach | None:
    made, most = table.combat.attackers.count(copy.key), step.card(copy.name).printed.get("attacks", 1)
    if made < most:
        return None
    why = f"has already attacked{f' {made} times' if made > 1 else ''} this turn" if most else "never attacks"
    return Breach(f"{copy.label} {why}.", {"attacks": made + 1, "most": most})


@requirement(findings.DEFENDER_LEFT)
def _life_is_open(table: Table, copy: Copy, step: Step) -> Breach | None:
    opponent = 1 - step.seat
    left = table.combat.defenders and standing_defenders(table, opponent, step.option("direct_attack"))
    if not left or table.combat.defenders_unknown or passes_defenders(step.card(copy.name)):
        return None
    option = None if standing_defenders(table, opponent, "all_engaged") else "direct_attack=all_engaged"
    message = f"{step.name_of(opponent)}'s life is still defended by {_labels(left)}."
    return Breach(message, {"defenders": len(left)}, option)


@requirement(findings.NOT_A_DEFENDER)
def _a_defender(table: Table, copy: Copy, step: Step) -> Breach | None:
    seat, combat = 1 - step.seat, table.combat
    unlogged = step.turn.partial and not combat.declared
    by_name = not table.play[seat].known and any(name == copy.name for name, _ in combat.defenders)
    if copy.key in combat.defenders or unlogged or by_name:
        return None
    declared = _labels(combat.defenders) or "no defenders"
    return Breach(f"{copy.label} is not defending: {step.name_of(seat)} declared {declared}.")


FIGHTING = (_before_summons, _a_monster)
ATTACKING = (*FIGHTING, _an_attack_left)
ATTACKING_LIFE = (*ATTACKING, _life_is_open)
BEING_ATTACKED = (_a_defender,)


def defend(table: Table, declared: Defenders, step: Step) -> Table:
    """The opponent's declaration, once, before any attack."""
    table = _reach_declarer(table, step)
    step.moved_by(1 - step.turn.seat)
    earlier, late = table.combat, table.phase == COMBAT
    if late:
        why = "has already declared defenders" if earlier.declared else "declares after the first attack"
        blame(findings.LATE_DEFENDERS, Breach(f"{step.name} {why}."), step)
    check((_before_summons,), table, Copy(""), step)
    table, defenders, absent = _take_declared(_in_combat(table), declared, step)
    labels = listed((*(copy.label for copy in defenders), *absent))
    step.record(Said(f"{step.name} stands behind {labels}." if labels else f"{step.name}'s life is open."))
    combat = earlier._replace(
        declared=True,
        defenders=tuple(dict.fromkeys((*earlier.defenders, *(copy.key for copy in defenders)))),
        absent=tuple(dict.fromkeys((*earlier.absent, *absent))),
        defenders_unknown=earlier.defenders_unknown or late,
    )
    return forget_if_mover_unsure(table._replace(combat=combat), step)


def _take_declared(table: Table, declared: Defenders, step: Step) -> tuple[Table, list[Copy], list[str]]:
    """The copies that defend, and the names that are not in play."""
    seat = step.seat
    defenders: list[Copy] = []
    absent: list[str] = []

    def is_free(copy: Copy) -> bool:
        return copy not in defenders

    # Numbered copies go first, so that a bare name means one of the others.
    for named, times in sorted(pile_of(declared.defenders).items(), key=lambda pair: not pair[0].copy):
        _check_owner(named, seat, "defend", step)
        check((_a_monster,), table, Copy(named.card), step)
        wanted = 1 if named.copy else times
        free = table.play[seat].fitting(named.key, is_free, most=wanted + 1)
        if len(free) > wanted and table.play[seat].known:
            check_alike(free, seat, step)
        defenders += free[:wanted]
        for _ in range(wanted - len(free)):
            table, copy = missing(table, seat, named, step)
            defenders += [copy] if copy else []
            absent += [] if copy else [named.card]
    return table, defenders, absent


def _reach_declarer(table: Table, step: Step) -> Table:
    """Whoever defends is not having their turn, so their own ends first."""
    if step.stated == step.turn.seat:
        was_over = step.over
        table = step.end_turn(table)
        if step.over and not was_over:
            step.play_on("The match ended as this turn began, before any defender was declared.")
    if step.turn.mover_unsure and step.stated is not None:
        step.doubt_mover(False)
    return forget_if_mover_unsure(table, step)


def attack(table: Table, attack: Attack, step: Step) -> Table:
    """Each monster attacks once a turn: into a declared defender or, when none is left, at life."""
    table = forget_if_mover_unsure(table, step)
    seat, (named, vs), card = step.seat, attack, step.card(attack.attacker.card)
    _check_owner(named, seat, "attack", step)
    if vs:
        _check_owner(vs, 1 - seat, "be attacked", step)
    check_settled(card, step)
    if vs and vs.card:
        check_settled(step.card(vs.card), step)
    made, most = table.combat.attackers, card.printed.get("attacks", 1)
    check(FIGHTING, table, Copy(card.name), step)
    table, attacker = bind(_in_combat(table), seat, named, step, lambda it: made.count(it.key) < most)
    # Across a gap, a name alone may mean a copy that we never saw.
    if attacker and (table.play[seat].known or named.copy):
        check((_an_attack_left,), table, attacker, step)
        table = table._replace(combat=table.combat._replace(attackers=(*made, attacker.key)))
    if vs is None or not vs.card:
        _attack_life(table, attacker or Copy(card.name), card, step)
    else:
        table, defender = _take_defender(table, vs, card, step)
        table = _fight(table, (attacker, card), (defender, step.card(vs.card)), step)
    return forget_if_mover_unsure(table, step)


def standing_defenders(table: Table, seat: int, direct_attack: str = "all_dead") -> list[Key]:
    """The declared defenders that keep this seat's life from being attacked."""
    passed = table.combat.engaged if direct_attack == "all_engaged" else ()
    return [key for key in table.combat.defenders if table.play[seat].get(key) and key not in passed]


def _labels(keys: Iterable[Key]) -> str:
    return listed(Copy(*key).label for key in keys)


def _in_combat(table: Table) -> Table:
    return table._replace(phase=SUMMONS if table.phase == SUMMONS else COMBAT, source=None)


def _check_owner(named: Named, seat: int, role: str, step: Step) -> None:
    """A stated owner who can't have this part in the fight means that the turn is not what it seems."""
    if (named.player or named.mine) and stated_seat(named, step) != seat and not step.turn.mover_unsure:
        step.ambiguous(
            f"It is {step.name_of(step.turn.seat)}'s turn, so {write_named(named)} can't {role}. "
            "If the turn is over, start the move with the name of who makes it."
        )


def _take_defender(table: Table, named: Named, attacker: Card, step: Step) -> tuple[Table, Copy | None]:
    seat, combat = 1 - step.seat, table.combat

    def defends(copy: Copy) -> bool:
        return copy.key in combat.defenders

    if named.card in combat.absent and not table.play[seat].fitting(named.key, defends):
        return table, None
    table, copy = bind(
        table, seat, named, step, lambda it: defends(it) and it.key not in combat.engaged, defends
    )
    if copy:
        check(() if passes_defenders(attacker) else BEING_ATTACKED, table, copy, step)
        table = table._replace(combat=combat._replace(engaged=(*combat.engaged, copy.key)))
    return table, copy


def _attack_life(table: Table, attacker: Copy, card: Card, step: Step) -> None:
    check((_life_is_open,), table, attacker, step)
    if not table.play[step.seat].known:
        step.doubt_scores(1 - step.seat)
    take_life((1 - step.seat,), max(0, attacker.value(card, "attack")), card.name, (card.name,), step)


def _fight(
    table: Table, attacker: tuple[Copy | None, Card], defender: tuple[Copy | None, Card], step: Step
) -> Table:
    """Both strike at once. A monster that is not in play fights at its printed numbers, and is gone."""
    if table.play[0].known != table.play[1].known:
        # Damage from a monster whose numbers a gap may have changed leaves both sides in doubt.
        table = table._replace(play=tuple(play._replace(known=False) for play in table.play))
    for seat, (striker, card), (victim, victim_card) in (
        (step.seat, attacker, defender),
        (1 - step.seat, defender, attacker),
    ):
        striker = striker or Copy(card.name)
        power, defense = striker.value(card, "attack"), (victim or Copy("")).value(victim_card, "defense")
        damage = max(0, power - defense)
        if damage:
            step.record(Said(f"{striker.label} strikes: {power} attack − {defense} defense = {damage}."))
        else:
            step.record(Said(f"{striker.label} is blocked: {power} attack against {defense} defense."))
        step.record(Dealt(seat, card.name, damage, False))
        if victim and is_monster(victim_card):
            table = wound(table, 1 - seat, victim, victim_card, damage, step)
    return table
