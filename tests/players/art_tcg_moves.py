"""How the simulated players of art-tcg place, raise and switch."""

from tests.players.art_tcg_box import Card
from tests.players.art_tcg_scribe import Scribe


class Mover(Scribe):
    def fits(self, card, placed):
        for mine, theirs in (
            pair for earlier in placed for pair in zip(card.kinds, earlier.kinds, strict=True)
        ):
            if "multi" in (mine, theirs) and self.multi_placement != "own":
                if self.multi_placement == "all":
                    return False
            elif mine == theirs:
                return False
        return True

    def place(self, player):
        placed, slipping = [], self.slip_at == len(self.lines)
        for card in list(player.hand):
            if self.fits(card, placed) and (slipping or self.chance(self.eagerness)):
                placed.append(card)
        for batch in [placed] if self.chance(0.7) else [[card] for card in placed]:
            if batch:
                self.hang(player, batch, self.write_own, "place")
        self.misplace(player, placed)

    def hang(self, player, cards, write, verb):
        write(f"{verb} {', '.join(map(self.held, cards))}")
        for card in cards:
            player.hand.remove(card)
            player.gallery.append(card)
        self.counts["cards_placed"] += len(cards)

    def misplace(self, player, placed):
        clashing = [card for card in player.hand if not self.fits(card, placed)]
        if self.slips("same-category", clashing):
            self.hang(player, clashing[:1], self.write_own, "place")
        new = [c for c in player.hand if self.fits(c, placed) and c.kinds[0] == "yellow" and not c.shown]
        if self.slips("distant-relative", new):
            new[0].unlisted = "purple", ""
            self.hang(player, new[:1], self.write_own, "place")
            new[0].unlisted = "", ""
        spare = Card(tuple(map(self.rng.choice, self.lists)))
        if self.slips("empty-hand", not player.hand and self.fits(spare, placed), 1):
            player.hand.append(spare)
            self.hang(player, [spare], self.write_own, "place")
        # Past the 35th turn, a deck of unstated size may have been reshuffled.
        gone = [c for c in player.basement if c.title and c in self.seen_to_go and self.fits(c, placed)]
        if self.slips("title-from-basement", gone and player.turns < 36):
            player.basement.remove(gone[0])
            player.hand.append(gone[0])
            self.hang(player, gone[:1], self.write_own, "place")

    def shuffle_ladder(self):
        self.ladder = self.rng.sample(self.lists[self.criterion], len(self.lists[self.criterion]))
        self.write(f"order {', '.join(self.ladder)}")

    def worth(self, card, category):
        kind = card.kinds[self.criterion]
        return 0.5 if kind == "multi" else int(kind == category)

    def raise_one(self, player, write, slip=None):
        category = self.rng.choice(self.lists[self.criterion])
        owned = self.rng.sample(player.hand + player.gallery, len(player.hand + player.gallery))
        cards, total, hide = [], 0, 0.4
        for card in owned:
            worth = self.worth(card, category)
            if worth and total < 2 and (total + worth <= 2 or self.overpay):
                cards.append(card)
                total += worth
        if total < 2 or not self.ladder or (slip and not self.slips(slip, share=1)):
            return False
        useful = [card for card in owned if card not in cards and self.worth(card, category)]
        useless = [card for card in owned if not self.worth(card, category)]
        if self.slips("cheap-raise", sum(self.worth(card, category) for card in cards[:-1]) < 2):
            cards, hide = cards[:-1], 0
        elif self.slips("dear-raise", useful):
            cards, hide = [*cards, useful[0]], 0
        elif self.slips("worthless-card-in-raise", useless):
            cards, hide = [*cards, useless[0]], 0
        write(f"raise {category} with {self.paying(player, cards, hide)}")
        if place := self.ladder.index(category):
            self.ladder[place - 1 : place + 1] = category, self.ladder[place - 1]
        self.counts["raises"] += 1
        return True

    def switch(self, player, write):
        owned = player.hand + player.gallery
        if len(owned) < 6 or not self.ladder:
            return False
        cards = self.rng.sample(
            owned, 4 if self.slips("short-switch") else 6 if self.slips("long-switch") else 5
        )
        twice = [card for card in player.gallery if card.title and card not in cards]
        if self.slips("title-from-gallery", twice, 1):
            write(f"switch with {self.paying(player, cards[:4])}, {self.titled(twice[0], '')} from hand")
        else:
            write(f"switch with {self.paying(player, cards, hide=0.7)}")
        if not self.slips("ladder-of-the-old-criterion", write == self.write_own):
            self.criterion = 1 - self.criterion
        self.shuffle_ladder()
        self.counts["switches"] += 1
        return True
