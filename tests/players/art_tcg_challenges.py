"""How the simulated players of art-tcg challenge, answer and count."""

from tests.players.art_tcg_box import Card
from tests.players.art_tcg_moves import Mover


class Won(Exception):
    pass


class Challenger(Mover):
    def category_of(self, card):
        kind = card.kinds[self.criterion]
        return self.rng.choice(self.lists[self.criterion]) if kind == "multi" else kind

    def entrant(self, card, category, owner):
        if self.slips("redeclared", card.title and "multi" not in card.kinds):
            other = next(name for name in self.lists[0] if name != card.kinds[0])
            return self.titled(card, f"{other} {card.kinds[1]}")
        words = self.hung(card, owner, may_drop_title=False) if card in owner.gallery else self.spelled(card)
        return f"{words} in {category}" if card.kinds[self.criterion] == "multi" else words

    def absent_from(self, player):
        card = Card(tuple(map(self.rng.choice, self.lists)))
        return None if any(other.kinds == card.kinds for other in player.gallery) else card

    def challenge(self, attacker, defender):
        """True once it is counted."""
        sides = attacker, defender
        cards = [self.rng.choice(player.gallery) for player in sides]
        short = self.chance(0.35) or not self.ladder
        if self.slips("absent-challenger", not short and (absent := self.absent_from(attacker))):
            cards[0] = absent
        categories = [self.category_of(card) for card in cards]
        self.slips("missing-order", share=1)
        named = categories if short else map(self.entrant, cards, categories, sides)
        self.write_own(f"challenge {' vs '.join(named)}")
        criterion, added = self.criterion, []
        defended = self.defend(defender)
        if self.criterion != criterion:
            if self.cancels:
                return False
            categories = [self.category_of(card) for card in cards]
            if short or any(card.kinds[self.criterion] == "multi" for card in cards) or self.chance(0.3):
                self.write(f"count {' vs '.join(categories)}")
        if self.slips("second-defense", defended and defender.hand):
            self.hang(defender, defender.hand[:1], self.write, "defend")
        if self.slip == "attacker-raises":
            self.raise_one(attacker, lambda words: self.write(f"{attacker.name}: {words}"), slip=self.slip)
        if attacker.hand and self.chance(0.3):
            self.add_offense(attacker, added)
            if self.slips("second-offense", attacker.hand):
                self.add_offense(attacker, added)
            if self.slips("late-defense", not defended and defender.hand):
                self.hang(defender, defender.hand[:1], self.write, "defend")
        self.count(sides, categories, added)
        return True

    def defend(self, player):
        def write(words):
            self.write(words, by=player)

        answer = self.rng.random()
        if answer < 0.35 and player.hand:
            self.hang(player, [self.rng.choice(player.hand)], write, self.rng.choice(["defend", "defence"]))
            return True
        return (
            self.raise_one(player, write) if answer < 0.55 else answer < 0.65 and self.switch(player, write)
        )

    def add_offense(self, player, added):
        card = player.hand.pop(self.rng.randrange(len(player.hand)))
        self.write(f"{self.rng.choice(['offense', 'offence'])} {self.held(card)}", by=player)
        added.append(card)
        player.basement.append(card)
        self.seen_to_go.add(card)
        self.counts["cards_placed"] += 1

    def count(self, sides, categories, added):
        bonuses = [len(self.ladder) - 1 - self.ladder.index(c) if self.ladder else 0 for c in categories]
        totals = [
            bonus + sum(self.worth(card, category) for card in player.gallery + extra)
            for player, category, bonus, extra in zip(sides, categories, bonuses, (added, []), strict=True)
        ]
        if self.slips("wrong-popularity"):
            self.write(f"popularity {totals[0] + 0.5:g} vs {totals[1]:g}")
        elif self.chance(0.3):
            call = f"popularity {totals[0]:g} vs {totals[1]:g}"
            self.write(call.replace(".5", self.rng.choice([".5", ",5", "½"])))
        won = int(totals[1] > totals[0])
        winner, margin = sides[won], abs(totals[0] - totals[1])
        winner.score += margin
        self.counts.update(
            challenges=1,
            won_by_attacker=1 - won,
            points=margin,
            bonus_points=min(margin, max(0, bonuses[won] - bonuses[1 - won])),
        )
        if self.ladder:
            self.wins_by_rank[self.ladder.index(categories[won]) + 1] += 1
        if winner.score >= self.target:
            self.winner = winner
        self.discard(winner, sides[1 - won])
        if not self.ladder and not self.winner:
            self.shuffle_ladder()
        self.call_scores(winner)
        if self.winner:
            raise Won

    def discard(self, winner, loser):
        due = winner.gallery and not self.winner
        if self.slip == "missed-discard" and self.slip_at is None and due and self.chance(0.5):
            self.missed = True
            return self.write("resolve")
        if not winner.gallery or (self.winner and self.chance(0.5)):
            return self.write("resolve")
        if self.chance(0.1):
            self.write("resolve")
        if self.slips("absent-discard", due and (absent := self.absent_from(winner))):
            return self.write(f"discard {self.spelled(absent)}")
        if self.slips("loser-discards", due and loser.gallery):
            return self.give_up(loser, f"{loser.name}: ")
        if (self.hand_discard and winner.hand and self.chance(0.4)) or self.slips(
            "discard-from-hand", due and winner.hand
        ):
            card = winner.hand.pop()
            winner.basement.append(card)
            return self.write(f"discard {'?' if self.chance(0.5) else self.held(card)} from hand", by=winner)
        self.give_up(winner, f"{winner.name}: " * self.chance(0.2))
        if self.slips("second-discard", due and winner.gallery):
            self.give_up(winner, f"{winner.name}: ")
        return None

    def give_up(self, player, name):
        card = self.rng.choice(player.gallery)
        self.write(f"{name}discard {self.hung(card, player)}")
        player.gallery.remove(card)
        player.basement.append(card)
        self.seen_to_go.add(card)

    def call_scores(self, scorer):
        wrong = self.slips("wrong-score")
        scorer.miscount += wrong
        if wrong or self.chance(0.3):
            self.write("score " + ", ".join(f"{p.name} {p.score + p.miscount:g}" for p in self.players))
