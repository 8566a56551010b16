"""Two simulated players of Aether World, with real decks and invented cards.

`counts` holds `turns`, `lost_by` (`life` or `deckout`), and by name `cards_played` and `damage_by_card`.
Damage counts in full, even where less would have killed; that of a typed `effect` belongs to no card.
"""

import random
from contextlib import contextmanager, suppress

from tests.players import Simulated
from tests.players.aether_slips import IN_PLAY
from tests.players.aether_table import GameOver, Table

_MID_TURN = {slip.__name__: slip for slip in IN_PLAY}
SLIP_CODES = {
    **{slip.__name__: code for slip, code in IN_PLAY.items()},
    "out_of_turn": "out-of-turn",
    "wrong_winner": "wrong-winner",
    "after_the_end": "game-over",
}
SLIPS = tuple(SLIP_CODES)


def play(seed, slip=None, missed=range(0)):
    """The scribe is away for the `missed` decisions, and then catches up with `gap` and `sync`."""
    duel = Duel(random.Random(seed), slip, missed)
    with suppress(GameOver):
        duel.take_turns()
    duel.wind_up()
    header, files = duel.header_and_files()
    scores = {seat.name: seat.life for seat in duel.seats}
    winner = duel.other(duel.loser).name
    return Simulated(header, duel.scribe.lines, scores, winner, duel.slip_at, duel.counts, files)


class Duel(Table):
    def __init__(self, rng, slip, missed):
        super().__init__(rng, with_texts=slip not in ("sixth_copy", "beyond_the_list", "out_of_turn"))
        self.slip, self.slip_at, self.missed, self.decisions = slip, None, missed, 0
        # Timid players run out of cards before they run out of life.
        self.daring = rng.choice((0.9, 0.9, 0.9, 0.6, 0.05))

    def chance(self, odds):
        return self.rng.random() < odds

    def take_turns(self):
        while True:
            if self.counts["turns"] or self.first_draws:
                self.draw(self.me, 1)
            self.counts["turns"] += 1
            self.pause()
            if self.chance(0.92):
                self.play_some("spell")
                if self.me.monsters and self.chance(self.daring):
                    self.combat()
                self.play_some("monster")
            self.end_phase()
            self.scribe.end(self.me)
            if self.slip == "out_of_turn" and self.chance(0.3):
                self.move_again()
            self.pass_turn()

    def move_again(self):
        """Straight after their own `end`, so the other player's turn is passed."""
        crystals = self.me.holding("crystal")
        if crystals and self.me.deck and self.foe.deck:
            self.scribe.show_end()
            for _ in self.seats:
                self.pass_turn()
                self.draw(self.me, 1)
                self.counts["turns"] += 1
            with self.slipping():
                self.scribe.end_owed = True
                self.play(crystals[0])
            self.scribe.end(self.me)

    def play_some(self, kind):
        for wanted in self.rng.choices((kind, kind, "crystal"), k=self.rng.randint(1, 5)):
            cards = self.me.holding(wanted)
            if cards and not (wanted == "crystal" and self.crystal_played):
                self.play(card := self.rng.choice(cards))
                self.follow_text(card)
                self.pause()

    def follow_text(self, card):
        owner, monster = self.choose_target(self.me, harmful=True)
        if card.name == "Hex" and monster and self.chance(0.7):
            number, change = self.rng.choice(("attack", "defense")), self.rng.choice((-2, -1, 1, 2))
            self.effect(f"{number} {change:+}{self.words_for((owner, monster))}")
            setattr(monster, number, getattr(monster, number) + change)
        elif card.name == "Hex" and self.chance(0.5):
            self.effect(f"damage 2{self.words_for((owner, monster))}")
            self.hurt(owner, monster, 2)
        elif card.name == "Hex":
            self.effect("draw 1", owner)
            self.draw(owner, 1)

    def combat(self):
        defenders = [piece for piece in self.foe.monsters if self.chance(0.5)]
        if defenders or self.chance(0.5):
            self.defend(defenders)
            self.pause()
        while self.ready and self.phase != "summoning" and self.chance(0.9):
            attacker = self.rng.choice(self.ready)
            is_open = self.life_is_open or attacker.card.past_defenders
            at_life = is_open and (not self.standing or self.chance(0.7))
            self.attack(attacker, None if at_life else self.rng.choice(self.standing))
            self.pause()

    def end_phase(self):
        for piece in self.me.zone:
            if piece.card.name == "Spring" and self.chance(0.5):
                self.effect(f"heal 1 on {self.me.name}")
                self.me.life += 1
            elif piece.card.end_phase and not self.with_cells:
                self.effect("heal 1 on me")
                self.me.life += 1
        self.me.life += self.with_cells * sum(bool(piece.card.end_phase) for piece in self.me.zone)

    def pause(self):
        """Between any two moves, either player may use a card, call the score or slip."""
        self.decisions += 1
        if self.scribe.away and self.decisions not in self.missed:
            self.scribe.catch_up(self.seats, self.me)
        self.scribe.away = self.decisions in self.missed
        for seat in () if self.scribe.away else self.seats:
            seat.logged_numbers = seat.numbers.copy()
        for seat in self.seats:
            charged = [piece for piece in seat.zone if piece.card.rechargeable and piece.charged]
            if charged and self.chance(0.3 * self.daring):
                self.use(seat, self.rng.choice(charged))
        if self.chance(0.08):
            self.call_life()
        if self.slip in _MID_TURN and self.chance(0.3) and (move := _MID_TURN[self.slip](self)):
            with self.slipping():
                move()

    @contextmanager
    def slipping(self):
        """The slip gets a line to itself."""
        self.slip = None
        self.scribe.break_line()
        try:
            yield
        finally:
            self.slip_at = len(self.scribe.lines) - 1
            self.scribe.break_line()

    def wind_up(self):
        scribe, winner = self.scribe, self.other(self.loser)
        if scribe.away:
            scribe.catch_up(self.seats, self.me)
        if self.counts["lost_by"] == "deckout":
            unaided = self.hands_stated and (self.sizes_stated or self.lists_stated) and not self.missed
            if unaided and self.chance(0.5):
                scribe.show_end()
            else:
                scribe.call(f"deckout {self.loser.name}")
        if self.chance(0.5):
            self.call_life()
        if self.slip == "wrong_winner":
            with self.slipping():
                scribe.call(f"winner {self.loser.name}")
        elif self.slip == "after_the_end":
            with self.slipping():
                scribe.write(f"play Spark on {winner.name}", self.loser.name)
        elif self.chance(0.5):
            scribe.call(f"winner {winner.name}")
