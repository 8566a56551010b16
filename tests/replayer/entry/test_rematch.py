import pytest

from recorder.files.header_files import HeaderFiles
from replayer.entry.new_header import Key
from replayer.entry.rematch import rematch
from replayer.text.errors import Unreadable
from tests.playing import play


def again(played, **keys):
    return rematch(played.match, [Key(*pair) for pair in keys.items()], HeaderFiles.uploaded({}))


def with_a_deck_list():
    keys = {"cards": "sample", "decks": "50, 52", "deck Ana": "ana.txt"}
    return play("aether", files={"ana.txt": "4 Imp\n46 Fire Crystal\n"}, **keys)


def test_a_rematch_is_the_same_but_for_its_title_and_date():
    played = play("collectors", cards="sample", target=12, version="b", title="First", date="2026-01-02")
    assert again(played) == played.match.header._replace(title="", date="")


def test_options_and_cards_are_as_the_table_left_them():
    lines = ("set target=15", "card Grant cost=3", "card Forgery type=action cost=1", "fix 1 version: c")
    header = again(play("collectors", *lines, cards="sample"))
    costs = {card.name: card.number("cost") for card in header.cards}
    assert (header.options["target"], header.version, costs["Grant"], costs["Forgery"]) == ("15", "c", 3, 1)


def test_a_match_without_a_card_list_stays_without():
    assert again(play("collectors")).cards == ()


def test_keys_change_what_they_name():
    header = again(play("collectors", cards="sample", art_discard="on"), target="9", cards="none")
    assert (header.options["target"], header.options["art_discard"], header.cards) == ("9", "on", ())


def test_decks_follow_their_players_when_the_order_changes():
    played = with_a_deck_list()
    options = again(played, players="Ben, Ana").options
    assert (options["decks"], options["deck Ana"]) == ("52, 50", played.match.header.options["deck Ana"])


def test_a_newcomer_gets_nobodys_deck():
    options = again(with_a_deck_list(), players="Cy, Ben").options
    assert (options["decks"], options["deck Cy"]) == ("unknown", "none")


def test_a_rematch_is_of_the_same_game():
    with pytest.raises(Unreadable, match="is of collectors"):
        again(play("collectors"), game="aether")


RULES = """rules 1
game Orchard, for 2 players
option target = 10
option hand = 5
column cost: number
zone board: each player
counter points: each player
"""


def test_a_rematch_may_change_the_rules_and_the_frozen_cards_are_read_under_them():
    files = {"a.rules": RULES, "c.csv": "Name,Cost,Yield\nPlum,2,3\nPear,1,X\n"}
    earlier = play("orchard", rules="a.rules", cards="c.csv", hand=7, files=files).match
    changed = RULES.replace("10", "20").replace("column cost", "column yield")
    header = rematch(earlier, [Key("rules", "b.rules")], HeaderFiles.uploaded({"b.rules": changed.encode()}))
    assert (header.rules, header.options) == (changed, {"target": "20", "hand": "7"})
    assert [(card.printed, card.unsettled) for card in header.cards] == [
        ({"yield": 3}, {}),
        ({}, {"yield": "X"}),
    ]
    assert rematch(earlier, [], HeaderFiles.uploaded({})).rules == RULES
