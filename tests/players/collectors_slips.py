"""The slips of the simulated collectors. Each is made only where no hidden state could make it legal."""

CODES = {
    "overspend": "not-enough-value",
    "not-in-row": "not-in-row",
    "card-from-discard-pile": "not-in-hand",
    "card-from-deck": "not-in-hand",
    "card-from-nowhere": "not-in-hand",
    "mixed-group": "mixed-group",
    "lone-art": "lone-art",
    "art-discard": "forbidden-discard",
    "money-discard": "forbidden-discard",
    "mistyped-hand": "impossible-hand",
    "extra-draw": "impossible-hand",
    "no-action": "no-action",
    "not-in-discard": "not-in-discard",
    "row-overfull": "row-overfull",
    "funding-in-row": "funding-in-row",
    "too-many-copies": "too-many-copies",
    "wrong-score": "wrong-score",
    "out-of-turn": "out-of-turn",
    "wrong-winner": "wrong-winner",
    "game-over": "game-over",
}
SLIPS = tuple(CODES)


class Slips:
    def __init__(self, table, slip):
        self.table, self.slip = table, slip
        self.from_turn = table.random.randint(2, 16)
        self.miscounted = None

    def due(self, *slips):
        return self.slip in slips and self.table.counts["turns"] >= self.from_turn

    def make(self):
        self.slip = None
        self.table.scribe.slip()
        return True

    def attempt(self):
        """Make the slip in place of the mover's next move, if the cards allow it now."""
        attempt = getattr(self, (self.slip or "").replace("-", "_"), None)
        if attempt and self.due(self.slip):
            attempt(self.table, self.table.mover)
            return self.slip is None
        return False

    def overspend(self, table, _):
        dear = [card for card in table.row if card.cost > table.value]
        if dear and self.make():
            table.buy(dear[0])

    def not_in_row(self, table, _):
        unseen = [card for card in table.supply if card not in table.row and card.cost <= table.value]
        if unseen and self.make():
            table.supply.remove(unseen[0])
            table.buy(unseen[0])

    def card_from_discard_pile(self, table, mover):
        self.smuggle([card for card in mover.discard if card not in mover.hand + mover.deck], mover.discard)

    def card_from_deck(self, table, mover):
        self.smuggle([] if mover.hand else mover.deck, mover.deck)

    def card_from_nowhere(self, table, mover):
        strangers = self.unowned()
        self.smuggle(strangers, strangers)

    def unowned(self):
        table, mover = self.table, self.table.mover
        owned = mover.hand + mover.deck + mover.discard + table.in_play
        return [card for card in table.box.cards if card not in owned]

    def smuggle(self, cards, pile):
        card = next((card for card in cards if card.type != "art"), None)
        if card and self.make():
            pile.remove(card)
            self.table.mover.hand.append(card)
            self.table.play_cards([card])

    def mixed_group(self, table, mover):
        kinds = list({card.category: card for card in mover.hand if card.type == "art"}.values())
        if len(kinds) > 1 and self.make():
            table.exhibit([kinds])

    def lone_art(self, table, mover):
        art = [card for card in mover.hand if card.type == "art"]
        if art and self.make():
            table.exhibit([art[:1]])

    def art_discard(self, table, mover):
        art = [card for card in mover.hand if card.type == "art"]
        if art and self.make():
            table.discard(art[0])

    def money_discard(self, table, mover):
        if table.box.funding in mover.hand and self.make():
            table.discard(table.box.funding)

    def mistyped_hand(self, table, mover):
        if self.unowned() and self.make():
            table.scribe.move("hand", [*mover.hand[1:], self.unowned()[0]])

    def extra_draw(self, table, mover):
        if len(mover.deck) > 1 and self.make():
            table.draw(mover, 1)
            table.scribe.move("hand", mover.hand)

    def no_action(self, table, _):
        if table.scribe.moved and not table.acted and self.make():
            table.scribe.say("effect value 1")
            table.value += 1

    def not_in_discard(self, table, mover):
        if table.acted and self.unowned() and self.make():
            table.scribe.say("effect fetch", self.unowned()[:1])
            mover.hand.append(self.unowned()[0])

    def row_overfull(self, table, _):
        if table.supply and self.make():
            table.replenish(1)

    def wrong_score(self, table, mover):
        self.make()
        self.miscounted = mover
        table.call_scores()

    def miscount(self, player):
        """The table carries a miscount forward."""
        return 2 if player is self.miscounted else 0

    def out_of_turn(self, table, mover):
        """The other player, who has just said `end`, moves again. This player's turn is passed."""
        if table.scribe.ended and not table.scribe.moved and self.make():
            table.counts["idle_turns"] += 1
            table.counts["turns"] += 1
            table.mover, table.other = table.other, mover
            table.refill()
            table.scribe.ended = False
            table.scribe.move("hand", table.mover.hand)

    def wrong_replacement(self, cards):
        """Whether another card turns up in their place."""
        table = self.table
        spent = [card for card, copies in table.turned_up.items() if copies == card.count]
        wrong = [table.box.funding] if self.slip == "funding-in-row" else spent[:1]
        if not (self.due("funding-in-row", "too-many-copies") and wrong and self.make()):
            return False
        table.supply += cards
        table.row += wrong
        table.scribe.turn_up(wrong)
        return True

    def after_the_win(self):
        table = self.table
        if self.slip == "wrong-winner" and self.make():
            table.scribe.say(f"winner {next(p.name for p in table.players if p.name != table.winner)}")
        elif self.slip == "game-over" and self.make():
            table.scribe.move("play", [table.box.funding])
            table.scribe.move("buy", table.box.cards[:1])
