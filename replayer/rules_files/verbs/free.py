"""Moves that the file leaves free: any verb, with cards that go to a zone, or with any words."""

import re
from typing import Any, NamedTuple

from replayer.engine.moves import Syntax, Verb
from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.kit import terms
from replayer.kit.grammar import pattern
from replayer.kit.places import OUT
from replayer.kit.terms import ZoneName
from replayer.kit.zone_verbs import place_of, zone_term
from replayer.rules_files.play import transfers
from replayer.rules_files.play.position import Position
from replayer.rules_files.play.rulebook import Rulebook
from replayer.rules_files.play.values import Held
from replayer.rules_files.play.work import Work
from replayer.rules_files.verbs.effects import by_the_table
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from schemas.fields import Shape, Text

_TO_OR_FROM = re.compile(r" (?:to|into|onto|from) (?=(.+?)(?: (?:to|into|onto) |$))", re.IGNORECASE)


class Free(NamedTuple):
    verb: str
    taken: Any = None
    """The cards and their zones, where it names a zone."""
    text: str = ""


def free_verb(book: Rulebook) -> Verb[Position, Free]:
    types = [zone.type for zone in book.zones.values()]
    zone = zone_term(types)
    text = "{cards} [from {source}] [to|into|onto {target}]"
    moved = pattern(text, cards=terms.CARDS_OR_UNSEEN, source=zone, target=zone)

    def names_a_zone(words: str, setup: Setup) -> bool:
        for found in _TO_OR_FROM.finditer(words):
            try:
                zone.read(found[1], setup)
            except Unreadable:
                continue
            return True
        return False

    def read(words: str, setup: Setup) -> Free:
        verb, _, rest = words.partition(" ")
        if not verb[:1].isalpha():
            raise Unreadable(f"A move starts with a verb, and {cited(verb)} is none.")
        if names_a_zone(words, setup):
            return Free(fold(verb), moved.read(rest, setup))
        if _TO_OR_FROM.search(words) and types and setup.cards.whole(_TO_OR_FROM.split(f" {rest}")[0]):
            moved.read(rest, setup)  # A card that goes somewhere else is refused with the zones.
        return Free(fold(verb), text=rest)

    def write(said: Free) -> str:
        return f"{said.verb} {moved.write(said.taken) if said.taken else said.text}".strip()

    def deed(work: Work, said: Free, step: Step) -> None:
        if taken := said.taken:
            source, target = (place_of(it or ZoneName(OUT.zone), types, step) for it in taken[1:])
            work.taking, work.cause = (source, said.verb), tuple(filter(None, taken.cards))
            transfers.transfer(work, [Held(name, place=source) for name in taken.cards], target)

    shape = Shape(Free, verb=Text(), taken=moved.field, text=Text())
    usage, about = "VERB [CARD, ... from ZONE to ZONE]", "any other move; only its cards are followed"
    rule = by_the_table(book, deed)
    return Verb(
        "free move", Syntax(shape, read, write), rule, usage, about, "rest", own_turn=True, silent=True
    )
