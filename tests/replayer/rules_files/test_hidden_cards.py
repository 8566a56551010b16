import random
from itertools import combinations

import pytest

from replayer.rules_files.load import game_from
from tests.replayer.rules_files.tables import CARDS, NAMES, blamed, last_told, played, rules, starter

TRICKS = rules(
    """
    cards: color = red, blue, green; number = 1, 2, 3
    zone deck: hidden, holds all cards
    zone hand: each player, hidden
    zone trick
    setup: deal SIZE from deck to each hand
    move play CARD from hand to trick:
        rule follow "Follow the colour": CARD.color = first(trick).color, if trick is not empty, if able
    when trick has count(players) cards: move trick to out
    """
)
BOX = [(color, number) for color in ("red", "blue", "green") for number in (1, 2, 3)]


def deals(cards, players, size):
    if not players:
        yield ()
    for hand in combinations(cards, size) if players else ():
        for others in deals([card for card in cards if card not in hand], players - 1, size):
            yield (set(hand), *others)


def moves_that_fit(deal, record):
    """How many of the record's moves are legal with this deal."""
    hands = [set(hand) for hand in deal]
    for at, card in enumerate(record):
        hand, led = hands[at % len(hands)], record[at - at % len(hands)][0]
        if card not in hand or (card[0] != led and any(color == led for color, _ in hand)):
            return at
        hand.remove(card)
    return len(record)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "size"), [(3, 3), (2, 4), (4, 2)])
def test_the_violation_is_on_the_first_line_that_no_deal_explains(players, size):
    every_deal, found = list(deals(BOX, players, size)), set()
    for seed in range(30):
        record = random.Random(seed).sample(BOX, players * size)
        fitting = max(moves_that_fit(deal, record) for deal in every_deal)
        lines = (f"play {color} {number}" for color, number in record)
        first = [
            move for _, move in blamed(played(TRICKS.replace("SIZE", str(size)), *lines, players=players))
        ][:1]
        assert first == [fitting + 1] * (fitting < len(record))
        found.add(fitting)
    assert len(found) > 2


def test_a_revoke_is_caught_later_with_both_moves_named_and_only_once():
    match = starter(
        "hearts", "Ana: play 2C; play 9D; play 5C; play AC", "play 3C; play 4C; play KC; play 6C", "play QC"
    )
    assert blamed(match) == [("follow-suit", 7)]
    assert "KC can't be in Ben's hand, given move 3 (Ben: play 9D)" in match.findings[0].message


def test_what_other_hands_lack_can_prove_a_card_impossible():
    assert blamed(starter("hearts", "Ana: play 2C; play 9D; play 8D; play 7D", "play 2D")) == [
        ("follow-suit", 5)
    ]


def test_a_shown_hand_catches_the_revoke_at_once_and_names_the_opener():
    shown = "show Ben KC, 2C, 9D, 8D, 7D, 2S, 3S, 4S, 5S, 2H, 3H, 4H, 5H"
    match = starter("hearts", shown, "play 2C; play 3C; play AC; play 5C", "play 6C; play 7C; play 9D")
    assert (match.match.frames[1].player, blamed(match)) == ("Ben", [("follow-suit", 8)])


def test_an_opener_whom_nothing_shows_is_not_guessed():
    with pytest.raises(Exception, match="Name the player"):
        starter("hearts", "play 2C")


def test_a_mistyped_card_is_one_finding():
    shown = ("show Ana red 1, red 2", "show Ben blue 1, red 3")
    match = played(TRICKS.replace("SIZE", "2"), *shown, "play blue 1; play blue 1; play red 2; play red 3")
    assert blamed(match) == [("not-in-hand", 3)]


def test_of_two_showings_that_contradict_each_other_neither_is_held_against_anyone():
    shown = ("show Ana red 1, red 2", "show Ben red 1, red 3")
    match = played(TRICKS.replace("SIZE", "2"), *shown, "play green 1; play red 1; play red 2; play red 3")
    assert blamed(match) == [("impossible-hand", 2)]


PASSING = rules(
    CARDS,
    """
    setup: deal 2 from deck to each hand
    move deny: rule none-red "You hold no red card": none of hand where color = red
    move trade: pass each hand to the left
    move give CARD from hand to after(mover)'s hand:
    move play CARD from hand to pile:
    """,
)


def test_a_hand_that_is_passed_whole_keeps_what_is_known_of_it():
    assert blamed(played(PASSING, "deny; trade; play red 1; play red 2")) == [("none-red", 4)]


def test_an_unseen_card_that_changes_hands_may_be_any_of_the_givers():
    assert blamed(played(PASSING, "deny; give ?; play red 1; deny; play red 2")) == [("none-red", 5)]


def test_a_rule_that_cant_be_followed_exactly_is_listed_and_errs_toward_accepting():
    text = rules(
        CARDS, 'setup: deal 2 from deck to each hand\nmove knock: rule low "Low": sum(hand.number) < 4'
    )
    assert list(game_from(text).book.loose) == ["low"]
    assert blamed(played(text, "knock", "show Ben red 3, blue 3", "knock")) == [("low", 3)]
    assert game_from(PASSING).book.loose == {}


LEFT_OVER = rules(
    CARDS,
    """
    setup: deal 2 from deck to each hand
    move stop: go to scoring
    phase playing:
    phase scoring:
        for each player: points += sum(hand.number)
        end the game if any player has points >= 5
        go to playing
    """,
)


def test_a_score_that_rests_on_unseen_cards_waits_for_them():
    assert last_told(played(LEFT_OVER, "stop")) == "The rules wait for the cards in Ana's hand."
    match = played(LEFT_OVER, "stop", "show Ana red 1, red 2", "show Ben red 3, blue 3", "score Ana 3, Ben 6")
    assert (match.winner, match.findings) == ("Ben", [])


def test_or_it_takes_the_call_on_trust_and_still_checks_the_rest():
    match = played(LEFT_OVER, "stop", "show Ana red 1, red 2", "score Ana 4, Ben 6")
    assert (match.scores, match.winner) == ({"Ana": 3, "Ben": 6}, "Ben")
    assert (match.violations, match.unchecked) == (["wrong-score"], ["unchecked-call"])


def test_or_play_goes_on_and_the_winner_is_believed():
    match = played(LEFT_OVER, "stop; stop", "score Ana 6, Ben 12", "winner Ben")
    assert (match.winner, match.violations) == ("Ben", [])


def test_a_trump_that_is_logged_late_still_decides_the_trick():
    match = starter("oh-hell", "bid 1; bid 0; bid 0", "play AS; play 2H; play 3S", "trump 9H", hands="2")
    assert (NAMES[match.match.state.turn.seat], match.findings) == ("Ben", [])


def test_a_card_that_is_named_late_still_lies_below_those_that_came_after_it():
    higher = 'move play CARD from hand to pile: rule up "Go up": CARD.number > last(pile).number'
    text = rules(CARDS, "setup:\n  deal 2 from deck to each hand\n  deal 1 from deck to pile", higher)
    assert blamed(played(text, "play red 2", "pile blue 1", "play blue 2")) == [("up", 3)]
    assert blamed(played(text, "play red 2", "play blue 2")) == [("up", 2)]


def test_hands_that_are_shown_for_the_score_after_a_gap_are_not_taken_for_the_next_deals():
    text = LEFT_OVER.replace(
        "go to playing", "gather all cards into deck\n    deal 2 from deck to each hand\n    go to playing"
    )
    shown = ("show Ana red 1, blue 1", "show Ben red 2, blue 2")
    match = played(text, "gap", "Ana: stop", *shown, "show Ana red 3, blue 3")
    assert (match.scores, match.violations) == ({"Ana": 2, "Ben": 4}, [])


def test_a_table_that_deals_again_without_showing_or_scoring_is_not_accused():
    hand = ("play 2H", "play 3H", "play 4H", "play 5H", "play 6H", "play 7H", "play 10H")
    match = starter("crazy-eights", "top 9H", "; draw; ".join(hand), "top 2H", "Ben: play 3H", players=2)
    assert (match.violations, match.match.state.turn.round) == ([], 2)


BUILDER = rules(
    """
    a turn lasts until end
    column worth: number
    card Coin x9
    card Farm x9: worth = 1
    card Gold x9
    zone supply: holds all cards
    zone deck: each player, hidden, holds 3 of Coin, holds 2 of Farm
    zone hand: each player, hidden
    zone discard: each player
    score: sum((deck + hand + discard).worth) + 10 * count((deck + hand) where name = Coin)
    setup: deal 2 from deck to each hand
    move spend CARDS from hand to discard:
    move buy CARD from supply to discard:
    """
)


def test_what_a_deck_and_its_hand_hold_together_is_known():
    match = played(BUILDER, "spend Coin; buy Farm")
    assert (match.scores, match.findings) == ({"Ana": 23, "Ben": 32}, [])


def test_a_card_of_an_open_supply_is_in_no_hand_before_it_is_bought():
    assert blamed(played(BUILDER, "spend Gold")) == [("not-in-hand", 1)]
