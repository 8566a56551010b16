"""Two simulated players of art-tcg with real, shuffled decks, and a logger with habits."""

from contextlib import suppress

from tests.players import Simulated
from tests.players.art_tcg_challenges import Challenger, Won
from tests.players.art_tcg_slips import SLIP_CODES

SLIPS = tuple(SLIP_CODES)
MOST_TURNS = 160


class Table(Challenger):
    texts = 0
    """The chance that a turn has a card whose text moves another."""

    def play(self):
        header = self.header()
        for player in self.players:
            self.rng.shuffle(player.deck)
            player.hand = [player.deck.pop() for _ in range(5)]
        if self.slip != "missing-order":
            self.shuffle_ladder()
        mover, other = self.players
        with suppress(Won):
            while self.counts["turns"] < MOST_TURNS:
                self.agree()
                self.draw(mover)
                self.note_catch_up(mover)
                if not self.turn(mover, other):
                    mover, other = other, mover
        if self.winner:
            self.close()
        scores = {player.name: player.score for player in self.players}
        counts = {**self.counts, "wins_by_rank": dict(self.wins_by_rank)}
        return Simulated(
            header, self.lines, scores, self.winner and self.winner.name, self.slip_at, counts, {}
        )

    def draw(self, player):
        player.turns += 1
        self.counts["turns"] += 1
        if not player.deck:
            player.deck, player.basement = player.basement, []
            self.seen_to_go -= set(player.deck)
            self.rng.shuffle(player.deck)
        if player.deck:
            player.hand.append(player.deck.pop())

    def turn(self, mover, other):
        """True where the mover, by a slip, goes again."""
        self.line_open, written = False, self.written()
        if not self.opener and self.chance(self.naming):
            self.opener = f"{mover.name}: "
        self.place(mover)
        if self.texts and self.written() != written and self.chance(self.texts):
            self.move_by_effect(mover, other)
        twice = self.slip == "second-raise"
        if (twice or self.chance(0.2)) and self.raise_one(mover, self.write_own) and twice:
            for _ in range(3):
                self.raise_one(mover, self.write_own, slip=self.slip)
        while self.chance(0.12) and self.switch(mover, self.write_own):
            pass
        if self.slips("extra-order", self.written() != written, 0.2):
            self.shuffle_ladder()
        counted = False
        if (
            mover.gallery
            and other.gallery
            and (self.chance(self.boldness) if mover.turns > 1 else self.slips("early-challenge", share=1))
        ):
            counted = self.challenge(mover, other)
        return self.end(mover, other, counted, moved=self.written() != written)

    def move_by_effect(self, mover, other):
        """Only a gallery is robbed, and only of a card with no title, since both decks have the same ones."""
        source, target = self.rng.sample(["deck", "hand", "gallery", "basement"], 2)
        owner = self.rng.choice([mover, other])
        if not getattr(owner, source):
            return
        card = self.rng.choice(getattr(owner, source))
        stolen = source == "gallery" and not card.title and self.chance(0.5)
        receiver = (other if owner is mover else mover) if stolen else owner
        if source == "gallery":
            words = self.hung(card, owner)
        else:
            words = "?" if target != "gallery" and self.chance(0.5) else self.held(card)
        self.write(f"effect move {words} from {owner.name}'s {source} to {receiver.name}'s {target}")
        getattr(owner, source).remove(card)
        getattr(receiver, target).append(card)

    def agree(self):
        """Now and then the table changes a declaration, a house rule or a score."""
        player = self.rng.choice(self.players)
        titled = [card for card in player.gallery if card.title]
        if titled and self.chance(0.05):
            card = self.rng.choice(titled)
            card.kinds, card.unlisted = (card.kinds[0], "multi"), ("", "")
            self.write(f"{player.name}: redeclare {self.titled(card, self.spelled(card))}")
        if self.chance(0.01):
            self.multi_placement = self.rng.choice(["own", "free", "all"])
            self.write(f"set multi_placement={self.multi_placement}")
        if player.score >= 1 and self.chance(0.01):
            player.score -= 1
            self.write(f"adjust {player.name} -1")

    def end(self, mover, other, counted, moved):
        if self.slip == "out-of-turn" and self.slip_at is None and moved and self.chance(0.3):
            if not counted:
                self.write("end")
            self.draw(other)
            self.slips("out-of-turn", share=1)
            self.opener, self.unclosed = f"{mover.name}: ", False
            return True
        if not moved and self.unclosed:
            # A bare `end` would be taken for the attacker's own.
            self.opener = f"{mover.name}: "
        self.slips("missed-discard", self.missed, share=1)
        ends = not moved or self.missed or self.chance(0.2) or not (counted or self.chance(self.naming))
        if ends:
            self.write_own("end")
        elif not counted:
            self.opener = f"{other.name}: "
        self.unclosed, self.missed = counted and not ends, False
        return False

    def close(self):
        loser = next(player for player in self.players if player is not self.winner)
        if self.slips("wrong-winner", share=1):
            self.write(f"winner {loser.name}")
        elif self.chance(0.5):
            self.write(f"winner {self.winner.name}")
        if self.slips("play-after-win", share=1):
            self.write(f"{loser.name}: place red photo")
            self.write("place red photo")


def play(seed, slip=None, texts=0):
    table = Table(seed, slip)
    table.texts = texts
    return table.play()
