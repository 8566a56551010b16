"""The combat phase: the opponent declares defenders, and monsters attack them, then life."""

from collections import Counter

from replayer.engine.findings import GAME_OVER
from replayer.engine.step import Step
from replayer.games.aether import findings
from replayer.games.aether.arguments import Attack, Defenders, Named
from replayer.games.aether.binding import bind, check_alike, check_owner, fitting, missing
from replayer.games.aether.copies import Copy, Key
from replayer.games.aether.damage import take_life, wound
from replayer.games.aether.facts import Dealt, Defended, Struck
from replayer.games.aether.findings import foul
from replayer.games.aether.gaps import unless_mover_unsure
from replayer.games.aether.table import COMBAT, SUMMONS, Table
from replayer.text.spelling import listed
from schemas.header import Card


def defend(table: Table, declared: Defenders, step: Step) -> Table:
    """The opponent's declaration, once, before any attack."""
    table = _reach_declarer(table, step)
    step.seat = 1 - step.turn.seat
    late = table.phase == COMBAT
    if late:
        why = "has already declared defenders" if table.combat.declared else "declares after the first attack"
        foul(step, findings.LATE_DEFENDERS, f"{step.name} {why}.")
    table, defenders, absent = _take_declared(_enter_combat(table, step), declared, step)
    step.record(Defended(step.seat, (*defenders, *(Copy(name, 0) for name in absent))))
    earlier = table.combat
    combat = earlier._replace(
        declared=True,
        defenders=tuple(dict.fromkeys((*earlier.defenders, *(copy.key for copy in defenders)))),
        absent=tuple(dict.fromkeys((*earlier.absent, *absent))),
        muddled=earlier.muddled or late,
    )
    return unless_mover_unsure(table._replace(combat=combat), step)


def _take_declared(table: Table, declared: Defenders, step: Step) -> tuple[Table, list[Copy], list[str]]:
    """The copies that defend, and the names that are not in play."""
    seat = step.seat
    defenders: list[Copy] = []
    absent: list[str] = []

    def is_free(copy: Copy) -> bool:
        return copy not in defenders

    # Numbered copies go first, so that a bare name means one of the others.
    for named, times in sorted(Counter(declared.defenders).items(), key=lambda pair: not pair[0].copy):
        check_owner(named, seat, "defend", step)
        _check_monster(step.card(named.card), step)
        wanted = 1 if named.copy else times
        free = fitting(table.sides[seat], named, is_free, most=wanted + 1)
        if len(free) > wanted and table.sides[seat].play_known:
            check_alike(free, seat, step)
        defenders += free[:wanted]
        for _ in range(wanted - len(free)):
            table, copy = missing(table, seat, named, step)
            if copy is None:
                absent.append(named.card)
            else:
                defenders.append(copy)
    return table, defenders, absent


def _reach_declarer(table: Table, step: Step) -> Table:
    """Whoever defends is not having their turn, so their own ends first."""
    if step.stated == step.turn.seat:
        was_over = step.over
        table = step.end_turn(table)
        if step.over and not was_over:
            step.flag(GAME_OVER, f"{step.name} won as this turn began, before any defender was declared.")
            step.standing, step.muted = step.standing._replace(played_on=True), True
    if not step.turn.mover_unsure:
        return table
    if step.stated is None:
        return unless_mover_unsure(table, step)
    step.turn = step.turn._replace(mover_unsure=False)
    return table


def attack(table: Table, attack: Attack, step: Step) -> Table:
    """Each monster attacks once a turn: into a declared defender or, when none is left, at life."""
    table = unless_mover_unsure(table, step)
    seat, named, card = step.seat, attack.attacker, step.card(attack.attacker.card)
    check_owner(named, seat, "attack", step)
    if attack.vs is not None:
        check_owner(attack.vs, 1 - seat, "be attacked", step)
    table = _enter_combat(table, step)
    _check_monster(card, step)
    table, attacker = _take_attacker(table, named, step)
    if attack.vs is None or not attack.vs.card:
        _attack_life(table, attacker or Copy(card.name, 0), card, step)
    else:
        table, defender = _take_defender(table, attack.vs, step)
        table = _fight(table, (attacker, card), (defender, step.card(attack.vs.card)), step)
    return unless_mover_unsure(table, step)


def standing_defenders(table: Table, seat: int, direct_attack: str) -> list[Key]:
    """The declared defenders that keep this seat's life from being attacked."""
    side, combat = table.sides[seat], table.combat
    passed = combat.engaged if direct_attack == "all_engaged" else ()
    return [key for key in combat.defenders if side.holds(key) and key not in passed]


def _enter_combat(table: Table, step: Step) -> Table:
    if table.phase == SUMMONS:
        message = f"{step.name_of(step.turn.seat)} is in the summoning phase, which comes after combat."
        foul(step, findings.WRONG_PHASE, message)
        return table
    return table._replace(phase=COMBAT)


def _check_monster(card: Card, step: Step) -> None:
    if card.type not in ("monster", ""):
        foul(step, findings.NOT_A_MONSTER, f"{card.name} is a {card.type}, so it can't fight.")


def _take_attacker(table: Table, named: Named, step: Step) -> tuple[Table, Copy | None]:
    done = set(table.combat.attackers)
    table, copy = bind(table, step.seat, named, step, lambda copy: copy.key not in done)
    # Across a gap, a name alone may mean a copy that we never saw.
    if copy is None or not (table.sides[step.seat].play_known or named.copy):
        return table, copy
    if copy.key in done:
        foul(step, findings.ATTACKS_TWICE, f"{copy.label} has already attacked this turn.", attacks=2, most=1)
        return table, copy
    combat = table.combat._replace(attackers=(*table.combat.attackers, copy.key))
    return table._replace(combat=combat), copy


def _take_defender(table: Table, named: Named, step: Step) -> tuple[Table, Copy | None]:
    seat, combat = 1 - step.seat, table.combat
    defenders, engaged = combat.defenders, combat.engaged
    if named.card in combat.absent and not fitting(table.sides[seat], named, lambda it: it.key in defenders):
        return table, None
    table, copy = bind(
        table,
        seat,
        named,
        step,
        lambda copy: copy.key in defenders and copy.key not in engaged,
        lambda copy: copy.key in defenders,
    )
    if copy is None:
        return table, None
    unlogged = step.turn.partial and not combat.declared
    by_name = not table.sides[seat].play_known and any(name == copy.name for name, _ in defenders)
    if not (copy.key in defenders or unlogged or by_name):
        declared = listed(Copy(*key).label for key in defenders) or "no defenders"
        message = f"{copy.label} is not defending: {step.name_of(seat)} declared {declared}."
        foul(step, findings.NOT_A_DEFENDER, message)
    if copy.key not in engaged:
        table = table._replace(combat=combat._replace(engaged=(*engaged, copy.key)))
    return table, copy


def _attack_life(table: Table, attacker: Copy, card: Card, step: Step) -> None:
    opponent = 1 - step.seat
    left = standing_defenders(table, opponent, step.option("direct_attack"))
    if left and not table.combat.muddled:
        names = listed(Copy(*key).label for key in left)
        option = None if standing_defenders(table, opponent, "all_engaged") else "direct_attack=all_engaged"
        message = f"{step.name_of(opponent)}'s life is still defended by {names}."
        foul(step, findings.DEFENDER_LEFT, message, option, defenders=len(left))
    if not table.sides[step.seat].play_known:
        step.doubt_scores(opponent)
    take_life(opponent, max(0, attacker.attack(card)), card.name, step)


def _fight(
    table: Table, attacker: tuple[Copy | None, Card], defender: tuple[Copy | None, Card], step: Step
) -> Table:
    """Both strike at once. A monster that is not in play fights at its printed numbers, and is gone."""
    if table.sides[0].play_known != table.sides[1].play_known:
        # Damage from a monster whose numbers a gap may have changed leaves both sides in doubt.
        table = table.losing_sight_of(0).losing_sight_of(1)
    for seat, (striker, card), (victim, victim_card) in (
        (step.seat, attacker, defender),
        (1 - step.seat, defender, attacker),
    ):
        striker = striker or Copy(card.name, 0)
        power, defense = striker.attack(card), (victim or Copy(victim_card.name, 0)).defense(victim_card)
        damage = max(0, power - defense)
        step.record(Struck(striker, power, defense))
        step.record(Dealt(seat, card.name, damage, False))
        if victim is not None and victim_card.type == "monster":
            table = wound(table, 1 - seat, victim, victim_card, damage, step)
    return table
