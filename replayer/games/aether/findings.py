"""What can be found in a game of Aether World."""

from replayer.engine.findings import Rulebook
from replayer.kit.binding import NOT_IN_PLAY, UNSEEN_CARD
from replayer.kit.zone_verbs import NOT_IN_ZONE

RULES = Rulebook()
WRONG_PHASE = RULES.violation("wrong-phase", "A turn runs spells, combat, summons, and never goes back.")
SECOND_CRYSTAL = RULES.violation("second-crystal", "One crystal is played a turn.")
NOT_ENOUGH_CRYSTALS = RULES.violation("not-enough-crystals", "Each crystal in play pays 1 of a cost a turn.")
EMPTY_HAND = RULES.violation("empty-hand", "A card is played from the hand.")
TOO_MANY_COPIES = RULES.violation("too-many-copies", "A deck holds at most five of a spell or monster.")
NOT_IN_DECK = RULES.violation("not-in-deck", "No more copies are played than the deck list holds.")
NOT_A_MONSTER = RULES.violation("not-a-monster", "Only monsters attack and defend.")
LATE_DEFENDERS = RULES.violation("late-defenders", "Defenders are declared once, before any attack.")
ATTACKS_TWICE = RULES.violation("attacks-twice", "Each monster attacks once a turn.")
NOT_A_DEFENDER = RULES.violation("not-a-defender", "Only a declared defender can be attacked.")
DEFENDER_LEFT = RULES.violation("defender-left", "Life is attacked only once no defender is left.")
NOT_RECHARGEABLE = RULES.violation("not-rechargeable", "Only a rechargeable card can be used.")
NOT_CHARGED = RULES.violation("not-charged", "A used card recharges when its owner's turn ends.")
FALSE_DECKOUT = RULES.violation("false-deckout", "A player decks out by drawing from an empty deck.")
SMALL_DECK = RULES.violation("small-deck", "A deck holds 50 cards or more.")
TOO_FEW_SPELLS = RULES.violation("too-few-spells", "A deck holds five or more spells, of three names.")
TOO_FEW_MONSTERS = RULES.violation("too-few-monsters", "A deck holds five or more monsters, of three names.")
DECK_SIZES_DIFFER = RULES.warning("deck-sizes-differ", "A deck list adds up to the size given in `decks`.")
NO_NUMBERS = RULES.warning("no-numbers", "Only a monster has attack, defense and HP to change.")
UNCHECKED_DECKOUT = RULES.unchecked("unchecked-deckout", "A deck that was not counted is taken on trust.")
RULES += (NOT_IN_PLAY, NOT_IN_ZONE, UNSEEN_CARD)
