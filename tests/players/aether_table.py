"""A real table of Aether World, simulated. It does whatever the players do, and judges nothing."""

from collections import Counter

from tests.players.aether_box import EXPANSION, SAMPLE, TEXTS, Seat, card_list
from tests.players.aether_scribe import Scribe
from tests.players.aether_texts import DOES


class GameOver(Exception):
    pass


class Table:
    def __init__(self, rng, with_texts):
        self.rng, self.scribe = rng, Scribe(rng)
        self.cards = rng.choice((SAMPLE, SAMPLE + EXPANSION, *[SAMPLE + TEXTS] * 2 * with_texts))
        self.with_cells = self.cards is SAMPLE or rng.random() < 0.5
        self.life, self.hand_size = rng.choice((25, 25, 12, 40)), rng.choice((0, 3, 5, 7))
        self.first_draws, self.all_engaged = rng.random() < 0.7, rng.random() < 0.4
        self.hands_stated, self.sizes_stated, self.lists_stated = (rng.random() < p for p in (0.7, 0.6, 0.4))
        names = rng.choice((("Ana", "Ben"), ("Ana", "Ben"), ("Mary Jo", "Zoë")))
        self.seats = [Seat(name, self.life, self.cards, rng) for name in names]
        for seat in self.seats:
            seat.hand = [seat.deck.pop() for _ in range(self.hand_size)]
        self.me, self.foe = self.seats
        self.loser = None
        self.counts = {"turns": 0, "lost_by": None, "cards_played": Counter(), "damage_by_card": Counter()}
        self.clear_turn()

    def clear_turn(self):
        self.phase, self.crystal_played, self.declared = "spell", False, False
        self.defenders, self.attacked, self.engaged = [], [], []

    def header_and_files(self):
        files = {} if self.cards is SAMPLE else {"cards.csv": card_list(self.cards, self.with_cells)}
        keys = {
            "game": "aether",
            "players": ", ".join(seat.name for seat in self.seats),
            "cards": "cards.csv" if files else "sample",
            "life": self.life != 25 and self.life,
            "starting_hand": self.hands_stated and str(self.hand_size),
            "decks": self.sizes_stated and ", ".join(str(seat.listed.total()) for seat in self.seats),
            "first_player_draws": not self.first_draws and "off",
            "direct_attack": self.all_engaged and "all_engaged",
        }
        for place, seat in enumerate(self.seats if self.lists_stated else (), 1):
            keys[f"deck {seat.name}"] = f"deck{place}.list"
            files[f"deck{place}.list"] = seat.deck_list()
        return ["A simulated game", *(f"{key}: {value}" for key, value in keys.items() if value)], files

    def other(self, seat):
        return self.foe if seat is self.me else self.me

    def lose(self, seat, how):
        self.loser, self.counts["lost_by"] = seat, how
        raise GameOver

    def draw(self, seat, cards):
        for _ in range(cards):
            if not seat.deck:
                self.lose(seat, "deckout")
            seat.hand.append(seat.deck.pop())

    def hurt(self, owner, piece, amount, source=None):
        if source and amount:
            self.counts["damage_by_card"][source.name] += amount
        if piece is None:
            owner.life -= amount
            if owner.life <= 0:
                self.lose(owner, "life")
        else:
            piece.hp -= amount
            if piece.hp <= 0 and piece in owner.zone:
                self.bury(owner, piece)

    def heal(self, owner, piece, amount):
        if piece is None:
            owner.life += amount
        else:
            piece.hp = min(piece.card.hp, piece.hp + amount)

    def bury(self, owner, piece):
        owner.zone.remove(piece)
        owner.graveyard.append(piece.card)

    def choose_target(self, seat, harmful):
        owner = self.other(seat) if harmful == (self.rng.random() < 0.9) else seat
        return owner, self.rng.choice([None, *owner.monsters])

    def words_for(self, target):
        return f" on {self.scribe.target(*target, self.other(target[0]))}" if target else ""

    def resolve(self, seat, card, target):
        if card.damage:
            self.hurt(*target, card.damage, card)
        if card.heal:
            self.heal(*target, card.heal)
        self.draw(seat, card.draw)

    def play(self, card):
        me = self.me
        target = card.aims and not card.rechargeable and self.choose_target(me, bool(card.damage))
        is_in_play = any(piece.card == card for seat in self.seats for piece in seat.zone)
        me.hand.remove(card)
        me.played[card] += 1
        self.counts["cards_played"][card.name] += 1
        text = DOES[card.name](self, card) if card.effect else None
        if card.type == "spell" and card.subtype != "permanent":
            me.graveyard.append(card)
        else:
            me.put_in_play(card)
        aim = f" on {text.target}" if text and text.target and self.with_cells else self.words_for(target)
        self.scribe.play(me, card, aim, is_in_play)
        self.crystal_played |= card.type == "crystal"
        if card.type == "monster" or (card.type == "crystal" and self.phase == "combat"):
            self.phase = "summoning"
        if not card.rechargeable:
            self.resolve(me, card, target)
        if text:
            for words in () if self.with_cells else text.typed:
                self.effect(words)
            text.happen()

    def use(self, seat, piece):
        target = piece.card.aims and self.choose_target(seat, bool(piece.card.damage))
        name = self.scribe.piece(piece, [other for other in seat.zone if other.charged] or seat.zone)
        self.scribe.any_turn(f"use {name}{self.words_for(target)}", seat, seat is self.me)
        piece.charged = False
        self.resolve(seat, piece.card, target)

    def effect(self, words, seat=None):
        self.scribe.any_turn(f"effect {words}", seat or self.me, seat in (None, self.me))

    def defend(self, defenders):
        self.scribe.defend(self.foe, defenders)
        self.defenders, self.declared = defenders, True
        self.enter_combat()

    def enter_combat(self):
        self.phase = "combat" if self.phase == "spell" else self.phase

    @property
    def ready(self):
        return [piece for piece in self.me.monsters if self.attacked.count(piece) < (piece.card.attacks or 1)]

    @property
    def standing(self):
        return [piece for piece in self.defenders if piece in self.foe.zone]

    @property
    def life_is_open(self):
        return all(self.all_engaged and piece in self.engaged for piece in self.standing)

    def attack(self, attacker, defender=None):
        words = f"attack {self.scribe.piece(attacker, self.ready)}"
        if defender:
            fresh = [p for p in self.standing if p.card == defender.card and p not in self.engaged]
            owner = f"{self.foe.name}'s " * (self.rng.random() < 0.1)
            words += f" vs {owner}{self.scribe.piece(defender, fresh or self.standing)}"
        self.scribe.own_turn(self.me, words + " vs life" * (not defender and self.rng.random() < 0.2))
        self.enter_combat()
        self.attacked.append(attacker)
        if defender is None:
            self.hurt(self.foe, None, max(0, attacker.attack), attacker.card)
            return
        self.engaged.append(defender)
        self.hurt(self.foe, defender, max(0, attacker.attack - defender.defense), attacker.card)
        self.hurt(self.me, attacker, max(0, defender.attack - attacker.defense), defender.card)

    def call_life(self, miscount=0):
        totals = [f"{seat.name} {seat.life + miscount * (seat is self.me)}" for seat in self.seats]
        self.scribe.call(f"{self.rng.choice(('life', 'score'))} {', '.join(totals)}")

    def pass_turn(self):
        for piece in self.me.zone:
            piece.charged = True
        for piece in (*self.me.monsters, *self.foe.monsters):
            piece.attack, piece.rage = piece.attack - piece.rage, 0
        self.me, self.foe = self.foe, self.me
        self.clear_turn()
