"""The slips that a simulated Aether World player can make.

Each looks at the table and gives the move that breaks its rule now, or None where there is none.
"""

from tests.players.aether_box import Piece


def second_crystal(table):
    if table.crystal_played and (crystals := table.me.holding("crystal")):
        return lambda: table.play(crystals[0])
    return None


def late_spell(table):
    if table.phase != "spell" and (spells := table.me.holding("spell")):
        return lambda: table.play(spells[0])
    return None


def late_attack(table):
    if table.phase == "summoning" and table.ready and table.life_is_open:
        return lambda: table.attack(table.ready[0])
    return None


def late_defenders(table):
    if table.phase == "combat" and table.attacked and not table.declared and table.foe.monsters:
        return lambda: table.defend(table.foe.monsters[:1])
    return None


def attacks_twice(table):
    tired = [piece for piece in table.attacked if piece in table.me.zone and piece not in table.ready]
    if table.phase == "combat" and tired:
        return lambda: table.attack(tired[0], next(iter(table.standing), None))
    return None


def not_a_defender(table):
    bystanders = [piece for piece in table.foe.monsters if piece not in table.defenders]
    if table.phase == "combat" and _grounded(table) and bystanders:
        return lambda: table.attack(_grounded(table)[0], bystanders[0])
    return None


def defender_left(table):
    if table.phase == "combat" and _grounded(table) and not table.life_is_open:
        return lambda: table.attack(_grounded(table)[0])
    return None


def _grounded(table):
    return [piece for piece in table.ready if not piece.card.past_defenders]


def dead_attacker(table):
    dead = [card for card in table.me.graveyard if card.type == "monster"]
    alive = {piece.card for piece in table.me.zone}
    if table.phase == "combat" and dead and dead[0] not in alive:
        return lambda: table.attack(Piece.of(dead[0], 1), next(iter(table.standing), None))
    return None


def spent_charge(table):
    seat = table.rng.choice(table.seats)
    charged = {piece.card for piece in seat.zone if piece.charged}
    if spent := [piece for piece in seat.zone if piece.card not in charged]:
        return lambda: table.use(seat, spent[0])
    return None


def sixth_copy(table):
    return None if table.lists_stated else _stray_card(table, lambda card: 5)


def beyond_the_list(table):
    return _stray_card(table, table.me.listed.get) if table.lists_stated else None


def _stray_card(table, most):
    """A card in the hand turns out to be one copy too many of another."""
    me, kind = table.me, {"spell": "spell", "summoning": "monster"}.get(table.phase)
    used_up = [card for card, copies in me.played.items() if card.type == kind and copies == most(card)]

    def slip():
        me.hand[0] = used_up[0]
        table.play(used_up[0])

    return slip if used_up and me.hand else None


def empty_hand(table):
    def slip():
        table.me.hand.append(table.cards[0])
        table.play(table.cards[0])

    fits = table.hands_stated and not (table.me.hand or table.crystal_played or table.lists_stated)
    return slip if fits else None


def wrong_score(table):
    return lambda: table.call_life(miscount=table.rng.choice((-2, -1, 1, 3)))


def false_deckout(table):
    def slip():
        table.scribe.call(f"deckout {table.foe.name}")
        table.lose(table.foe, "deckout")

    return slip if table.hands_stated and len(table.foe.deck) > 25 else None


IN_PLAY = {
    second_crystal: "second-crystal",
    late_spell: "wrong-phase",
    late_attack: "wrong-phase",
    late_defenders: "late-defenders",
    attacks_twice: "attacks-twice",
    not_a_defender: "not-a-defender",
    defender_left: "defender-left",
    dead_attacker: "not-in-play",
    spent_charge: "not-charged",
    sixth_copy: "too-many-copies",
    beyond_the_list: "not-in-deck",
    empty_hand: "empty-hand",
    wrong_score: "wrong-score",
    false_deckout: "false-deckout",
}
