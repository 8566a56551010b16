"""What an action's text did beyond its columns. The text is never interpreted, so the logger says."""

from replayer.engine.findings import EFFECT
from replayer.engine.step import Step
from replayer.games.collectors import auction, findings, rules
from replayer.games.collectors.table import Table
from replayer.kit.hidden_deck import Holdings
from schemas.moves import Amount, Cards, Nothing


def draw(table: Table, cards: Amount, step: Step) -> Table:
    _follow_action(table, step, "draw")
    return table.changed(step.seat, rules.draw(table.holdings[step.seat], cards.amount, step))


def value(table: Table, gained: Amount, step: Step) -> Table:
    """Value is lost at the end of the turn, so it is of no use to the other player."""
    _follow_action(table, step, "value")
    if step.seat != step.turn.seat:
        return table
    return table._replace(turn=table.turn._replace(value=max(0, table.turn.value + gained.amount)))


def prestige(table: Table, gained: Amount, step: Step) -> Table:
    _follow_action(table, step)
    step.award(step.seat, gained.amount)
    return table


def hinder(table: Table, fewer: Amount, step: Step) -> Table:
    _follow_action(table, step, "hinder")
    return rules.hinder_opponent(table, fewer.amount, step)


def discard(table: Table, discarded: Cards, step: Step) -> Table:
    _follow_action(table, step)
    return rules.hand_to_discard(table, discarded, step)


def fetch(table: Table, fetched: Cards, step: Step) -> Table:
    _follow_action(table, step)
    holdings = table.holdings[step.seat]
    for name in fetched.cards if holdings.tracked else ():
        holdings = _fetched(holdings, rules.hand_name(step.card(name), table), step)
    return table.changed(step.seat, holdings)


def _fetched(holdings: Holdings, name: str, step: Step) -> Holdings:
    holdings = holdings.favouring(lambda reading: name in reading.discard)
    if name not in holdings.discard:
        step.flag(findings.NOT_IN_DISCARD, f"{name} is not in {step.name}'s discard pile.")
    return holdings.fetching(name)


def shuffle(table: Table, _: Nothing, step: Step) -> Table:
    _follow_action(table, step)
    return table.changed(step.seat, table.holdings[step.seat].shuffled_in())


def remove(table: Table, removed: Cards, step: Step) -> Table:
    _follow_action(table, step)
    row = table.row
    for name in removed.cards:
        row = auction.take(row, step.card(name), step)
    return table._replace(row=row)


def _follow_action(table: Table, step: Step, column: str = "") -> None:
    action = table.turn.action
    if action is None and not step.turn.partial:
        step.flag(findings.NO_ACTION, f"{step.name_of(step.turn.seat)} has played no action this turn.")
        return
    step.flag(EFFECT, f"The text of {action or 'the action'} is not checked.")
    same_player = column == "hinder" or step.seat == step.turn.seat
    if action and column and same_player and (own := step.card(action).number(column)):
        message = f"{action} gives {column} {own} by itself, and this comes on top. `undo` if it shouldn't."
        step.flag(findings.REPEATED_EFFECT, message)
