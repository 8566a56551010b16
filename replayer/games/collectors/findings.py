"""What can be found in a game of collectors."""

from replayer.engine.findings import Rulebook
from replayer.kit.zone_verbs import NOT_IN_ZONE

RULES = Rulebook([NOT_IN_ZONE])
NOT_IN_HAND = RULES.violation("not-in-hand", "A card is played or discarded from the hand.")
IMPOSSIBLE_HAND = RULES.violation("impossible-hand", "A shown hand is one that the draws could have given.")
NOT_IN_DISCARD = RULES.violation("not-in-discard", "A card is fetched from its owner's discard pile.")
NOT_ENOUGH_VALUE = RULES.violation(
    "not-enough-value", "A buy needs value of at least its cost, played this turn."
)
NOT_IN_ROW = RULES.violation("not-in-row", "Only a card in the auction row can be bought or removed.")
ROW_OVERFULL = RULES.violation("row-overfull", "The auction row holds five cards.")
FUNDING_IN_ROW = RULES.violation("funding-in-row", "Funding cards are not in the supply.")
TOO_MANY_COPIES = RULES.violation("too-many-copies", "No more copies turn up than the box holds.")
MIXED_GROUP = RULES.violation("mixed-group", "The art cards of a group share one category.")
LONE_ART = RULES.violation("lone-art", "Art is played in groups of two or more.")
FORBIDDEN_DISCARD = RULES.violation(
    "forbidden-discard", "Only art is discarded, and only with art_discard on."
)
NO_ACTION = RULES.violation("no-action", "An effect comes from an action that was played this turn.")
REPEATED_EFFECT = RULES.warning("repeated-effect", "An action's own columns are applied without an `effect`.")
BIG_GROUP = RULES.warning("big-group", "The rules give no bonus for a group of six or more.")
UNUSUAL_BOX = RULES.warning(
    "unusual-box", "The box holds 14 funding, 10 action, 10 investment and 4 × 10 art."
)
TOO_MANY_TO_FOLLOW = RULES.unchecked(
    "too-many-to-follow", "Piles of hundreds of different cards are not followed."
)
