"""The verbs of collectors."""

from typing import Any

from replayer.engine.moves import Maker, Verb
from replayer.games.collectors import auction, effects, gaps, hands, rules
from replayer.games.collectors.gaps import gap_aware
from replayer.games.collectors.table import DECK, DISCARD, HAND, OLD_NEWS, PLAY, ROW, Table
from replayer.kit import terms
from replayer.kit.grammar import either, pattern, verb
from replayer.kit.named_cards import AIMED_AT
from replayer.kit.zone_verbs import CARDS_OR_UNSEEN_OR_NONE, sync_verb
from schemas.moves import Cards

_CARDS = pattern("{cards}", Cards, cards=terms.CARDS)
_PLAYED = either(_CARDS, pattern("{cards} on {on}", rules.Aimed, cards=terms.CARDS, on=AIMED_AT))
_DISCARDED = pattern("{cards}", Cards, cards=terms.CARDS_OR_UNSEEN)
_SHOWN = pattern("{cards}", Cards, cards=CARDS_OR_UNSEEN_OR_NONE)

VERBS: tuple[Verb[Table, Any], ...] = (
    verb("play", _PLAYED, gap_aware(rules.play), "from the hand; its art is one group", "Funding x3"),
    verb("buy", _CARDS, gap_aware(rules.buy), "from the row; `buy A / B` also turns up B", "Patron"),
    verb("row", _CARDS, auction.turn_up, "cards turned up into the row", "Grant, Pieta", by=Maker.TABLE),
    verb("discard", _DISCARDED, gap_aware(rules.discard), "art, under art_discard", "Poppies"),
    verb("hand", _SHOWN, gap_aware(hands.show), "the whole hand, shown", "Funding x3"),
    *effects.VERBS,
    sync_verb(ROW, gaps.sync, "Grant"),
    sync_verb(OLD_NEWS, gaps.sync, "Poppies, Cradle"),
    sync_verb(HAND, gaps.sync, "Ben ? x4"),
    sync_verb(DECK, gaps.sync, "Ben ? x6"),
    sync_verb(DISCARD, gaps.sync, "Ana Funding x3, Patron"),
    sync_verb(PLAY, gaps.sync, "Ana none"),
)
