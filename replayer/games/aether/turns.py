"""What happens unlogged as a turn opens and closes: the draw, and the End Phase."""

from replayer.engine.facts import Said
from replayer.engine.findings import EFFECT
from replayer.engine.step import Step
from replayer.games.aether import decks
from replayer.games.aether.damage import bury_the_dead
from replayer.games.aether.table import ZONES, Source, Table
from replayer.games.aether.transfers import give_back
from replayer.kit.card_effects import END_PHASE, apply_cell
from schemas.moves import Player

MOST_TRIGGERS = 100
"""Cards that trigger could otherwise multiply without end."""


def draw_phase(table: Table, step: Step) -> Table:
    if step.turn.mover_unsure or (step.turn.number == 1 and not step.option("first_player_draws")):
        return table
    return decks.draw(table, step.turn.seat, 1, step)


def end_phase(table: Table, step: Step) -> Table:
    """The owner's cards trigger and recharge, and passing changes are undone. HP does not heal."""
    seat = step.turn.seat
    is_seen = table.play[seat].known and not step.turn.mover_unsure
    table = give_back(_trigger(table, step) if is_seen else _end_unseen(table, step), step)
    first, second = table.play
    play = (first.after_the_turn(recharged=seat == 0), second.after_the_turn(recharged=seat == 1))
    ended = Table(play, table.zones, table.supplies, table.texts_move_cards)
    for name in table.boosted:
        ended = bury_the_dead(ended, name, step)
    return ended


def before_call(table: Table, step: Step) -> Table:
    """A call may follow the End Phase, and a gap hide what triggers there."""
    if not table.play[step.turn.seat].known and step.setup.cards.having(END_PHASE):
        step.doubt_scores()
    return table


def _trigger(table: Table, step: Step) -> Table:
    seat, play = step.turn.seat, table.play[step.turn.seat]
    cards = step.setup.cards.having(END_PHASE)
    copies = [copy for card in cards for copy in play.fitting((card.name, 0), most=MOST_TRIGGERS + 1)]
    if len(copies) > MOST_TRIGGERS:
        step.flag(EFFECT, f"More than {MOST_TRIGGERS} cards trigger, so what they do is not followed.")
        step.doubt_scores()
        return table.forgotten()
    for copy in copies:
        if table.play[seat].get(copy.key) and not step.over:
            step.record(Said(f"{copy.label} triggers."))
            table = table._replace(source=Source(seat, copy, listed=True))
            table = apply_cell(table, step.card(copy.name), END_PHASE, (), step, seat)
    return table._replace(source=None) if table.source else table


def _end_unseen(table: Table, step: Step) -> Table:
    """A gap hides what triggers, or whether a turn ends at all. `sync turn` only says how things are now."""
    if step.muted:
        return table
    if step.setup.cards.having(END_PHASE):
        table = table if step.turn.mover_unsure else _trigger(table, step)
        step.doubt_scores()
        return table.forgotten()
    return table._replace(zones=table.zones.forgotten(ZONES)) if step.turn.mover_unsure else table


def deckout(table: Table, loser: Player, step: Step) -> Table:
    """Called before `end`, it most likely follows the End Phase; but a card may have forced the draw."""
    if step.seat_of(loser.player) != step.turn.seat and not step.over:
        scores, table = step.standing.scores, _trigger(table, step)
        if step.standing.scores != scores:
            step.doubt_scores()
    return decks.deckout(table, loser, step)
