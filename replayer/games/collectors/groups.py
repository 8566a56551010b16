"""Playing art: a group of one category scores its prestige and a bonus."""

from replayer.engine.step import Step
from replayer.games.collectors import findings
from replayer.games.collectors.columns import category_key
from replayer.games.collectors.facts import Exhibited
from replayer.games.collectors.table import Table
from replayer.kit.piles import merged, pile_of
from replayer.text.spelling import listed
from schemas.header import Card

GROUP_BONUS = {1: 0, 2: 0, 3: 2, 4: 3, 5: 4}


def exhibit(table: Table, art: list[Card], step: Step) -> Table:
    """Two or more of one category score their prestige and a bonus, and become old news."""
    by_category: dict[str, list[Card]] = {}
    for card in art:
        by_category.setdefault(category_key(card.word("category")), []).append(card)
    groups = list(by_category.values())
    if len(art) == 1:
        step.flag(findings.LONE_ART, f"{art[0].name} is played alone. A group goes into one `play`.")
    elif any(len(group) == 1 for group in groups):
        groups = [art]
        if "" not in by_category:
            kinds = listed(f"{card.name} is {card.word('category')}" for card in art)
            step.flag(findings.MIXED_GROUP, f"The group doesn't match: {kinds}.")
    for group in groups:
        exhibited = Exhibited(step.seat, tuple(group), _bonus(len(group), step))
        step.record(exhibited)
        step.award(step.seat, exhibited.prestige)
    return table._replace(old_news=merged(table.old_news, pile_of(card.name for card in art)))


def _bonus(group_size: int, step: Step) -> int:
    if group_size in GROUP_BONUS:
        return GROUP_BONUS[group_size]
    if step.option("big_set_bonus") == "cap":
        return max(GROUP_BONUS.values())
    message = f"The rules stop at groups of five, so this one of {group_size} gets {group_size - 1}."
    step.flag(findings.BIG_GROUP, message, option="big_set_bonus=cap", size=group_size)
    return group_size - 1
