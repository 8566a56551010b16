"""The ladder: laying it out, raising a category, and switching the criterion."""

from collections.abc import Sequence

from replayer.engine.facts import Said
from replayer.engine.gaps import begin_sync
from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.categories import COLOR, CRITERION_NAMES, MULTI, criterion_of, lists_of
from replayer.games.art_tcg.facts import Raised, Switched, points
from replayer.games.art_tcg.placing import answer, with_challenge
from replayer.games.art_tcg.syntax import Categories, Payment
from replayer.games.art_tcg.table import Artwork, Challenge, Contender, Ladder, Table
from replayer.games.art_tcg.zones import pay
from replayer.text.spelling import plural
from replayer.text.tokens import show_points

RAISE_HALVES = 4
SWITCH_CARDS = 5


def order(table: Table, shuffled: Categories, step: Step) -> Table:
    """Due at the start and after each switch; also once the table has changed its list of categories."""
    old = table.ladder
    table = _lay_out(table, shuffled, step)
    if not old.sure or old.criterion is None:
        return table
    if set(old.ranks) == set(lists_of(step.setup.options)[old.criterion]):
        message = "The ladder is laid out already, and nobody has switched since. The new one stands."
        findings.flag_bookkeeping(step, findings.ORDER_NOT_DUE, message)
    elif table.ladder.criterion != old.criterion:
        criterion = CRITERION_NAMES[old.criterion]
        message = f"The criterion is now {criterion}, which this ladder is not. It stands."
        findings.flag_bookkeeping(step, findings.WRONG_CRITERION, message)
    return table


def sync_ladder(table: Table, seen: Categories, step: Step) -> Table:
    return _lay_out(begin_sync(table, step, "The ladder is"), seen, step)


def _lay_out(table: Table, shuffled: Categories, step: Step) -> Table:
    ranks, lists = tuple(dict.fromkeys(shuffled.categories)), lists_of(step.setup.options)
    current = table.ladder.criterion or COLOR
    # A word that is on both lists counts for both.
    criterion = max(
        (current, 1 - current),
        key=lambda criterion: sum(criterion_of(name, lists, criterion) == criterion for name in ranks),
    )
    ladder = Ladder(criterion, ranks)
    step.record(Said(f"Challenges go by {ladder}."))
    challenge = table.challenge
    challenge = challenge and challenge.between(each.in_criterion(criterion) for each in challenge.contenders)
    return with_challenge(table._replace(ladder=ladder), challenge, step)


def require_ladder(ladder: Ladder, step: Step) -> Ladder:
    """A missing ladder is reported at the first move that needs it."""
    if ladder.ranks or ladder.missed or not ladder.sure:
        return ladder
    step.flag(findings.MISSING_ORDER, "No `order` gives the ladder yet, so bonuses are 0 until one does.")
    return ladder._replace(missed=True)


def criterion_in_use(ladder: Ladder, category: str, step: Step) -> tuple[Ladder, int]:
    """The category's criterion. Where the current one is unknown, this shows it."""
    criterion = criterion_of(category, lists_of(step.setup.options), ladder.criterion)
    if criterion == ladder.criterion:
        return ladder, criterion
    if ladder.criterion is None or not ladder.sure:
        return ladder._replace(criterion=criterion, ranks=()), criterion
    current, other = CRITERION_NAMES[ladder.criterion], CRITERION_NAMES[criterion]
    step.flag(findings.WRONG_CRITERION, f"The criterion is {current}, and {category} is a {other}.")
    return ladder, criterion


def raise_category(table: Table, payment: Payment, step: Step) -> Table:
    """Cards worth 2 in a category swap it with the one above."""
    challenge = table.challenge and answer(table.challenge, step)
    if not challenge:
        if table.turn.raised:
            step.flag(findings.SECOND_RAISE, f"{step.name} has already raised in this turn.")
        table = table._replace(turn=table.turn._replace(raised=True))
    category = payment.category
    ladder, criterion = criterion_in_use(require_ladder(table.ladder, step), category, step)
    table, cards = pay(table, step.seat, payment.cards, step)
    _must_be_worth_two(cards, criterion, category, step)
    rank, ranks = ladder.rank(category), list(ladder.ranks)
    told = f"{category.capitalize()} is on top already." if rank else ""
    if rank and rank > 1:
        ranks[rank - 2 : rank] = category, ranks[rank - 2]
        ladder, passed = ladder._replace(ranks=tuple(ranks)), ranks[rank - 1]
        told = f"{category.capitalize()} climbs past {passed}, to a bonus of {ladder.bonus(category)}."
    step.record(Raised(told))
    return with_challenge(table._replace(ladder=ladder), challenge, step)


def _must_be_worth_two(cards: Sequence[Artwork], criterion: int, category: str, step: Step) -> None:
    """An unseen card is worth ½ or 1."""
    seen = [card for card in cards if card[criterion]]
    unseen, halves = len(cards) - len(seen), sum(card.worth(criterion, category) for card in seen)
    least, most = halves + unseen, halves + 2 * unseen
    if worthless := next((card for card in seen if not card.worth(criterion, category)), None):
        message = f"{worthless} is worth nothing in {category}, so it can't help to raise it."
        step.flag(findings.RAISE_COST, message, worth=points(halves), cost=points(RAISE_HALVES))
    elif most < RAISE_HALVES or (least > RAISE_HALVES and not step.option("raise_overpay")):
        over = least > RAISE_HALVES
        bound, worth = ("at least", points(least)) if over else ("at most", points(most))
        amount = f"{bound} {show_points(worth)}" if unseen else show_points(worth)
        message = f"The cards are worth {amount} in {category}, and a raise costs 2."
        option = "raise_overpay=on" if over else None
        step.flag(findings.RAISE_COST, message, option=option, worth=worth, cost=points(RAISE_HALVES))
    elif unseen:
        message = f"With {plural(unseen, 'unseen card')}, the payment can come to 2 in {category}."
        step.flag(findings.UNSEEN_PAYMENT, message)


def switch(table: Table, payment: Payment, step: Step) -> Table:
    """Five cards flip the criterion, and a new ladder is due."""
    challenge = table.challenge and answer(table.challenge, step)
    if (paid := len(payment.cards)) != SWITCH_CARDS:
        message = f"{step.name} pays {plural(paid, 'card')}, and a switch costs {SWITCH_CARDS}."
        step.flag(findings.SWITCH_COST, message, paid=paid, cost=SWITCH_CARDS)
    old = table.ladder
    ladder = Ladder(None if old.criterion is None else 1 - old.criterion, sure=old.sure)
    by_defender = bool(challenge) and (step.seat != step.turn.seat or step.turn.mover_unsure)
    cancels = by_defender and step.option("defensive_switch") == "cancel"
    to = "" if ladder.criterion is None else f" to {CRITERION_NAMES[ladder.criterion]}"
    step.record(Switched(f"The criterion flips{to}{', and the challenge is dropped' if cancels else ''}."))
    if cancels:
        table, challenge = table._replace(turn=table.turn._replace(cancelled=True)), None
    elif challenge:
        challenge = _turned(table, challenge)
    table, _ = pay(table, step.seat, payment.cards, step)
    return table._replace(ladder=ladder, challenge=challenge)


def _turned(table: Table, challenge: Challenge) -> Challenge:
    def turned(contender: Contender) -> Contender:
        """The short form's category is settled where every card that it could mean agrees."""
        gallery, criterion = table.gallery(contender.seat).seen, contender.criterion
        meant = {hung[1 - criterion] for hung in gallery if hung.worth(criterion, contender.category)}
        contender = contender.in_criterion(1 - criterion)
        settled = contender.card is None and len(meant) == 1 and MULTI not in meant
        return contender._replace(category=meant.pop()) if settled else contender

    return challenge.between(map(turned, challenge.contenders))._replace(switched=True)
