"""What can be found in any game from a rules file, besides its own rules."""

from replayer.engine.findings import Rule, Rulebook

RULES = Rulebook()
WRONG_PHASE = RULES.violation("wrong-phase", "A move is made in the phase that it belongs to.")
NOT_A_CHOICE = RULES.violation("not-a-choice", "A move picks from what the rules offer it.")
IMPOSSIBLE_HAND = RULES.violation("impossible-hand", "A shown hand is one that the deal could have given.")
RULES_FAULT = RULES.warning("rules-fault", "A line of the rules that fails is left out, and play goes on.")
UNSEEN_OUTCOME = RULES.unchecked("unseen-outcome", "What rests on cards that nobody showed is not followed.")


def not_in(zone: str) -> Rule:
    return Rule(
        f"not-in-{zone.replace(' ', '-')}",
        "violation",
        f"Only a card that can be in the {zone} is taken from it, or turns up there.",
    )


def overfull(zone: str) -> Rule:
    return Rule(
        f"{zone.replace(' ', '-')}-overfull", "violation", f"The {zone} holds only what is dealt to it."
    )
