import tracemalloc

import pytest

from replayer.entry.enter import enter
from tests.replayer.games.freeform.guilds import LISTED, guilds, last_told, refused, view, zones


def test_a_card_leaves_the_zone_that_held_it():
    played = guilds("reveal Mule, Fawn to shared market", "recruit mule to Board", "tap MULE")
    assert zones(played) == {(None, "market"): ["Fawn"], ("Ana", "Board"): ["Mule"]}


def test_a_second_copy_joins_the_first():
    assert zones(guilds("play Mule to board", "play 2 Mule to BOARD")) == {("Ana", "board"): ["Mule"] * 3}


def test_another_players_card_is_taken_unless_the_box_has_more():
    played = guilds("play Mule, Fawn to board", "Ben: play Mule, Fawn to board", **LISTED)
    assert zones(played) == {("Ana", "board"): ["Mule"], ("Ben", "board"): ["Mule", "Fawn"]}


@pytest.mark.parametrize("zone", ["Ben play area", "ben's play area"])
def test_a_card_can_go_to_another_players_zone(zone):
    assert zones(guilds(f"give Mule to {zone}")) == {("Ben", "play area"): ["Mule"]}


def test_with_a_list_an_unknown_name_needs_quotes():
    assert "Did you mean Mule?" in refused("play Mlue", **LISTED)
    assert zones(guilds('play "Mu", faw to board', **LISTED)) == {("Ana", "board"): ["Mu", "Fawn"]}


def test_a_pencilled_card_is_no_list():
    assert zones(guilds("card Mule cost=2", "play Fawn to board")) == {("Ana", "board"): ["Fawn"]}


def test_the_lists_other_columns_are_shown():
    assert view(guilds("play Mule to board", **LISTED)).zones[0].faces[0].text == "Guild: Carters"


@pytest.mark.parametrize(
    ("line", "cards", "keys"),
    [
        ("play Call to Arms", ("Call to Arms",), LISTED),
        ("play call to arms to board", ("Call to Arms",), LISTED),
        ("equip Sword +1", ("Sword +1",), LISTED),
        ('play "Mu"', ("Mu",), LISTED),
        ('equip "Sword +1"', ("Sword +1",), {}),
        ("launch B-52", ("B-52",), {}),
        ("play 7 of hearts", ("7 of hearts",), {}),
        ("roll 6", (), {}),
        ("bid 2.5", (), {}),
        ('roll "6"', ("6",), {}),
        ('"hold" 2', (), {}),
        ("draw 2", (), LISTED),
        ('play "Letter from Ben"', ("Letter from Ben",), {}),
        ("play Letter from Home", ("Letter from Home",), {}),
        ('"settle" Harbour to "shared pile"', ("Harbour",), {}),
        ("scare Ben", ("Ben",), {}),
        ("walk to forest", (), {}),
    ],
)
def test_a_name_that_looks_like_notation_survives_being_written(line, cards, keys):
    move = guilds(line, **keys).match.frames[0].slot.move
    assert move.args.cards == cards
    assert guilds(move.text, **keys).match.frames[0].slot.move == move


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("scroe Ben 2", "`score`"),
        ("winer Ana", "`winner`"),
        ("Ben raid", "`Ben: raid`"),
        ("play Mule to", "zone's name is missing"),
        ("play Mule to shared", "zone's name is missing"),
        ("3 Mule", "can't be a verb"),
        ("play Mule x101", "limit"),
    ],
)
def test_a_doubtful_line_is_refused(line, advice):
    assert advice in refused(line)


@pytest.mark.slow
def test_frames_do_not_copy_a_growing_zone():
    match = guilds().match
    tracemalloc.start()
    for n in range(1000):
        match = enter(match, f"play Card{n} to board").match
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used < 8_000_000


def test_a_card_given_to_a_player_goes_to_their_hand():
    assert zones(guilds("play Mule to board", "give Mule to ben")) == {("Ben", "hand"): ["Mule"]}


def test_attach_and_reply_are_free_for_the_designer():
    played = guilds('attach Sword to board; points +1; Ben! reply "Fog" to board; reply')
    assert zones(played) == {("Ana", "board"): ["Sword"], ("Ben", "board"): ["Fog"]}
    assert played.scores["Ana"] == 1


@pytest.mark.parametrize("target", ["2", '"Fog"'])
def test_a_reply_that_aims_at_a_move_still_answers_its_dispute(target):
    played = guilds("card Fog", "dispute 2 no such card", f"Ben: reply {target} there is; look")
    assert played.match.open_disputes[0].replies == (4,)


@pytest.mark.parametrize(
    "line",
    [
        "play Mule x2 to shared market",
        "give Mule to Ben board",
        'play Mule to "play area"',
        'play Fawn, "Mu"',
    ],
)
def test_a_move_is_written_back_as_typed(line):
    assert guilds(line, **LISTED).match.entries[-1].text == line


def test_cards_go_to_one_zone_in_a_move():
    assert "one zone" in refused("play Mule to board, discard")


def test_the_zone_that_a_card_leaves_is_told():
    played = guilds("reveal 2 Mule to shared market", "Ben: recruit 2 Mule to board")
    assert last_told(played) == "Mule ×2 go from the market to Ben's board."


def test_once_the_box_is_empty_a_card_comes_from_another_player():
    played = guilds("play 3 Mule to board", "Ben: steal Mule to board", **LISTED)
    assert zones(played) == {("Ana", "board"): ["Mule"] * 2, ("Ben", "board"): ["Mule"]}


def test_zones_and_their_cards_lie_in_the_order_they_came():
    played = guilds("play Mule to yard", "play Fawn to barn", "play Elk to yard", "sync yard Ana Mule")
    assert list(zones(played)) == [("Ana", "yard"), ("Ana", "barn")]
    assert zones(guilds("play Mule to yard", "play Elk to yard"))["Ana", "yard"] == ["Mule", "Elk"]


@pytest.mark.parametrize("line", ['"scroe" Ben 2', "scout Ben 2", '"Ben" Mule'])
def test_a_verb_in_quotes_or_far_from_any_call_is_the_designers(line):
    assert guilds(line).match.frames[0].slot.move.verb.name == "act"


def test_a_verb_keeps_its_first_spelling_and_records_every_copy():
    played = guilds("recruit Fawn", "Ben: Recruit 2 Mule, Fawn")
    acted = played.match.frames[-1].facts[-1]
    assert (acted.seat, acted.verb, acted.cards) == (1, "recruit", ("Mule", "Mule", "Fawn"))


def test_an_effect_moves_any_card_in_anyones_turn():
    lines = ("reveal Mule, Fawn to shared market", "Ben: effect move Mule from market to Cy's board")
    played = guilds(*lines, "effect move Fawn from market to out", "effect move Token from out to board")
    assert zones(played) == {("Cy", "board"): ["Mule"], ("Ana", "board"): ["Token"]}
    assert played.unchecked == ["effect"] * 3


def test_unseen_cards_are_counted():
    played = guilds("rest", "sync hand Ben ? x4", "effect move ? from Ben's hand to hand", **LISTED)
    assert {zone.seat: zone.backs for zone in view(played).zones} == {1: 3, 0: 1}


def test_points_are_credited_to_the_cards_that_their_scorer_has_just_named():
    def shares(*lines):
        return [(it.card, it.points) for it in guilds(*lines).match.frames[-1].facts[0].shares]

    assert shares("play Mule x2, Fawn; points +3") == [("Mule", 2), ("Fawn", 1)]
    assert shares("play Mule; Ben points +3") == shares("play Mule; end; end; end; points +3") == []


@pytest.mark.parametrize("keys", [{}, LISTED])
@pytest.mark.parametrize("line", ["draw 2 cards", "draw 2 from deck", "draw 2 cards from deck to hand"])
def test_a_number_of_cards_is_no_card(line, keys):
    act = guilds(line, **keys).match.frames[-1].slot.move.args
    assert (act.number, act.cards) == (2, ())


@pytest.mark.parametrize("line", ["Recruit Mule to board. Draw Fawn.", "play Fawn. End."])
def test_a_full_stop_between_moves_is_not_taken_into_a_name(line):
    assert "Put `;` between two moves" in refused(line)


def test_a_name_may_hold_a_full_stop():
    assert zones(guilds("play Dr. Mule to board")) == {("Ana", "board"): ["Dr. Mule"]}


def test_a_mistyped_zone_makes_no_second_copy():
    assert 'Did you mean "board"?' in refused("play Mule to board", "effect move Mule from bord to hand")
