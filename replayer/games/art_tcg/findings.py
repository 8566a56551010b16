"""What can be found in a game of art-tcg."""

from replayer.engine.findings import Rule, Rulebook
from replayer.engine.step import Step
from replayer.kit.zone_verbs import NOT_IN_ZONE

RULES = Rulebook([NOT_IN_ZONE])
DECK_SIZE = RULES.violation("deck-size", "A deck holds 40 to 50 artworks.")
BLACK_AND_WHITE = RULES.violation("black-and-white", "Black and white are one category.")
CATEGORY_TWICE = RULES.violation("category-twice", "No colour and no medium is placed twice in a turn.")
NOT_A_RELATIVE = RULES.violation("not-a-relative", "An unlisted category is declared as a closest relative.")
REDECLARED = RULES.violation("redeclared", "A declaration holds for the rest of the game.")
NOT_IN_HAND = RULES.violation("not-in-hand", "A card in the gallery or the basement is not in the hand.")
HAND_TOO_SMALL = RULES.violation("hand-too-small", "No more cards are used than the hand holds.")
NOT_IN_GALLERY = RULES.violation("not-in-gallery", "A named gallery card is in its owner's gallery.")
MISSING_ORDER = RULES.violation("missing-order", "The ladder is laid out before a challenge or a raise.")
ORDER_NOT_DUE = RULES.violation("order-not-due", "The ladder is shuffled only at the start and on a switch.")
WRONG_CRITERION = RULES.violation(
    "wrong-criterion", "Ladders, raises and challenges use the current criterion."
)
WRONG_CATEGORY = RULES.violation("wrong-category", "A card that is not multi counts in its own category.")
RAISE_COST = RULES.violation("raise-cost", "A raise costs cards worth exactly 2, each worth something.")
SECOND_RAISE = RULES.violation("second-raise", "A player raises once in their own turn.")
SWITCH_COST = RULES.violation("switch-cost", "A switch costs exactly 5 cards.")
EARLY_CHALLENGE = RULES.violation("early-challenge", "Nobody challenges in their first turn.")
SECOND_CHALLENGE = RULES.violation("second-challenge", "A turn has one challenge.")
NO_CHALLENGE = RULES.violation("no-challenge", "Defence, offense and counting belong to an open challenge.")
WRONG_SIDE = RULES.violation(
    "wrong-side",
    "Only the defender defends, raises or switches in a challenge; only the attacker adds offense.",
)
EXTRA_DEFENSE = RULES.violation("extra-defense", "The defender answers once at most, before any offense.")
SECOND_OFFENSE = RULES.violation("second-offense", "The attacker adds one card at most.")
COUNT_NOT_DUE = RULES.violation("count-not-due", "A challenge changes categories only on a defensive switch.")
WRONG_POPULARITY = RULES.violation("wrong-popularity", "Called popularity equals the cards plus the bonus.")
MISSED_DISCARD = RULES.violation("missed-discard", "The winner of a challenge discards an artwork.")
DISCARD_NOT_DUE = RULES.violation(
    "discard-not-due", "Only the winner of a challenge discards, and only once."
)
DISCARD_FROM_HAND = RULES.violation("discard-from-hand", "The winner's discard comes from the gallery.")
UNKNOWN_RELATIVE = RULES.unchecked(
    "unknown-relative",
    "An unlisted category declared as multi, or with no known relatives, is taken on trust.",
)
UNSEEN_PAYMENT = RULES.unchecked("unseen-payment", "Unseen cards that could pay for a raise are taken to.")
AGREED_DECLARATION = RULES.unchecked("agreed-declaration", "The players may agree to change a declaration.")
UNSEEN_DECLARATION = RULES.unchecked("unseen-declaration", "A title may have been declared in a gap.")
UNSURE_COUNT = RULES.unchecked("unsure-count", "A count that a gap hides in part is taken on trust.")


def flag_bookkeeping(step: Step, rule: Rule, message: str, option: str | None = None) -> None:
    """A line that is no move of play can still be the one violation that follows the end of the match."""
    if not step.standing.played_on:
        step.flag(rule, message, option=option)
    if step.over:
        step.play_on()
