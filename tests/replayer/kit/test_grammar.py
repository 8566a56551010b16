import json
from typing import NamedTuple

import pytest
from marshmallow import ValidationError

from replayer.engine.offers import Pick
from replayer.kit import terms
from replayer.kit.grammar import NOTHING, either, offer, pattern, verb
from replayer.kit.terms import CARD, CARDS, CARDS_OR_UNSEEN, COUNT, PLAYER, several
from replayer.text.errors import Unreadable
from tests.playing import play

NAMES = ('"Hold on Tight"', '"7 Wonders"', "Red Sun Rising", "Sun Rod")
SETUP = play(
    "aether", *(f"card {name} type=spell" for name in NAMES), players="Ana, Ana Maria", cards="sample"
).match.state.setup


class Aimed(NamedTuple):
    card: str
    on: str = ""


def made(words):
    return verb("do", words, lambda table, args, step: table, "a verb of the tests")


ZONE = terms.zone("hand", "old news", of_table=["old news"])
MOVE = pattern("{cards} from {source} [to|into {target}]", cards=CARDS_OR_UNSEEN, source=ZONE, target=ZONE)
AIMED = pattern("{cards}", cards=several(pattern("{card} [on {on}]", Aimed, card=CARD, on=PLAYER)))
HINT = either(
    pattern("{player} {color}", player=PLAYER, color=terms.word("red", "blue", shown="COLOUR")),
    pattern("{player} {rank}", player=PLAYER, rank=terms.number(1, 5)),
)
TAKE = either(pattern("{card} from row", card=CARD), pattern("{card} from deck", card=CARD))
RAGE = pattern("{amount} [{brief}]", amount=terms.number(signed=True), brief="for now")
SWAP = pattern("{first} {second}", first=CARD, second=CARD)


@pytest.mark.parametrize(
    ("words", "typed", "written", "stored"),
    [
        (NOTHING, "", "", {}),
        (pattern("[with] {n}", n=COUNT), "3", "with 3", {"n": 3}),
        (
            pattern("{cards} to {player}", cards=CARDS, player=PLAYER),
            "2 imp, drak TO ana maria",
            "Imp x2, Drake to Ana Maria",
            {"cards": ["Imp", "Imp", "Drake"], "player": "Ana Maria"},
        ),
        (
            MOVE,
            "? x2 from ana's hand into the old news",
            "? x2 from Ana's hand to old news",
            {"cards": ["", ""], "source": {"zone": "hand", "player": "Ana"}, "target": {"zone": "old news"}},
        ),
        (AIMED, "spark x2 on ana", "Spark x2 on Ana", {"cards": [{"card": "Spark", "on": "Ana"}] * 2}),
        (AIMED, "Hold on Tight", '"Hold on Tight"', {"cards": [{"card": "Hold on Tight"}]}),
        (AIMED, "7 Wonders on Ana", '"7 Wonders" on Ana', {"cards": [{"card": "7 Wonders", "on": "Ana"}]}),
        (HINT, "Ana Maria RED", "Ana Maria red", {"player": "Ana Maria", "color": "red"}),
        (HINT, "Ana 3", "Ana 3", {"player": "Ana", "rank": 3}),
        (TAKE, "Imp from row", "Imp from row", {"card": "Imp"}),
        (TAKE, "Imp from deck", "Imp from deck", {"card": "Imp", "pattern": 1}),
        (RAGE, "2 for now", "+2 for now", {"amount": 2, "brief": True}),
        (RAGE, "-2", "-2", {"amount": -2}),
        (SWAP, "stone golem imp", "Stone Golem Imp", {"first": "Stone Golem", "second": "Imp"}),
    ],
)
def test_one_pattern_reads_writes_and_stores(words, typed, written, stored):
    syntax = made(words).syntax
    args = syntax.read(typed, SETUP)
    assert syntax.write(args) == written
    assert syntax.read(written, SETUP) == args
    assert json.loads(json.dumps(syntax.shape.dump(args))) == stored
    assert syntax.write(syntax.shape.load(stored)) == written


@pytest.mark.parametrize(
    ("words", "typed", "cause"),
    [
        (NOTHING, "Imp", "Nothing follows this verb"),
        (MOVE, "Imp", "Write `do CARD, ... from ZONE [to ZONE]`."),
        (MOVE, "Imp from hand to attic", '"attic" is no zone. Use hand or old news.'),
        (MOVE, "Imp from Cy's hand", '"Cy" is not playing'),
        (MOVE, "Imp from Ana's old news", "nobody's own"),
        (AIMED, "Spark on Cy", '"Cy" is not playing'),
        (AIMED, "?", "face up"),
        (HINT, "Cy red", '"Cy" is not playing'),
        (HINT, "Ana 9", "5 or less"),
        (HINT, "Ana green", "red or blue"),
        (TAKE, "Imp", "Write `do CARD from row` or `do CARD from deck`."),
        (SWAP, "red s rod", "could be"),
        (SWAP, "imp " * 900, "No card is called"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_part_that_is_wrong(words, typed, cause):
    with pytest.raises(Unreadable) as refusal:
        made(words).syntax.read(typed, SETUP)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("stored", [{}, {"card": 3}, {"card": "Imp", "pattern": 2}, []])
def test_data_that_no_pattern_stores_is_refused(stored):
    with pytest.raises(ValidationError):
        TAKE.shape.load(stored)


def test_an_offer_has_the_parts_that_it_fills():
    card, player = Pick("Which", ()), Pick("On", ())
    aimed = offer(made(AIMED), "Cast", on=player, card=card)
    assert (aimed.template, aimed.picks) == ("do {} on {}", (card, player))
    assert offer(made(AIMED), "Cast", card="Imp").template == "do Imp"
    assert offer(made(RAGE), "Rage", amount="+1").template == "do +1"
    assert offer(made(RAGE), "Rage", amount="+1", brief="for now").template == "do +1 for now"
    assert offer(made(TAKE), "Take", 1, card=card).template == "do {} from deck"
