import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replayer.entry.completion import complete
from replayer.entry.enter import enter
from replayer.games import GAMES
from tests.players import player_of
from tests.playing import play, sheet

ROW = "row Patron, Mona Lisa, Scandal, Night Watch, Grant"


def collectors(*lines):
    return play("collectors", ROW, *lines, cards="sample").match


def art(*lines):
    opening = ('place "Dusk" red drawing', "Ben: place green collage", "Ana: place black photo")
    return play("art-tcg", "order red, blue, black, green, yellow", *opening, *lines, target=5).match


def aether(*lines):
    return play(
        "aether", "play Imp", "Ben: play Drake", "Ana: play Air Crystal", *lines, cards="sample"
    ).match


def guilds(*lines):
    files = {"cards.csv": "Name\nMule\nToll Bridge\n"}
    keys = {"design": "Guilds", "counters": "points=0, gold=3", "cards": "cards.csv"}
    return play("freeform", *lines, files=files, **keys).match


def lines(match, typed):
    return [typed[: each.start] + each.text for each in complete(match, typed)]


def fitting(match, typed):
    return [each.text for each in complete(match, typed) if each.fits]


def test_the_cards_that_fit_come_first_and_the_others_can_still_be_chosen():
    offered = complete(collectors("play Funding x3"), "buy ")
    assert [each.text for each in offered[:2]] == ["Patron", "Scandal"]
    assert [each.fits for each in offered] == [True, True, False, False, False]


def test_a_card_that_is_not_on_offer_is_found_by_its_first_letters():
    [card] = complete(collectors(), "play hays")
    assert (card.text, card.fits) == ("Haystacks", False)


def test_earlier_moves_of_the_line_count():
    assert fitting(collectors(), "buy ") == []
    assert fitting(collectors(), "play Funding x3; buy ") == ["Patron", "Scandal"]


def test_naming_the_next_player_offers_the_moves_of_their_turn():
    assert "Funding x5" not in fitting(collectors(), "play ")
    assert "Funding x5" in fitting(collectors(), "Ben: play ")


def test_the_defender_is_offered_the_answers_to_a_challenge_first():
    assert lines(art('challenge "Dusk" vs green collage'), "Ben: ")[0] == "Ben: defend "


def test_a_correction_is_completed_on_the_table_before_its_move():
    match = collectors("play Funding x3", "buy Patron", "Ben: play Funding")
    assert fitting(match, "fix 4 buy ") == fitting(match, "insert 4 buy ") == ["Patron", "Scandal"]


def test_a_fix_starts_from_the_move_as_it_stands():
    assert lines(collectors("play 3 fund"), "fix 3 ")[0] == "fix 3 play Funding x3"


def test_targets_are_listed_latest_first_with_their_words():
    match = collectors("play Funding x3", "buy Patron", "buy Scandal", "undo")
    assert [each.label for each in complete(match, "insert ")][:2] == [
        "4  Ana: buy Patron",
        "3  Ana: play Funding x3",
    ]


def test_only_a_disputed_move_can_be_ruled_on_and_only_a_violation_allowed():
    match = collectors("play Funding x3", "buy Grant", "dispute 3 there were four")
    assert lines(match, "uphold ") == ["uphold 3 "]
    assert lines(match, "allow ") == ["allow 4 "]


@pytest.mark.parametrize(
    ("match", "typed", "likeliest"),
    [
        (collectors, "p", "play "),
        (collectors, "e", "end"),
        (collectors, "be", "Ben: "),
        (collectors, "BUY nIG wa", "BUY Night Watch"),
        (collectors, "buy watch", "buy Night Watch"),
        (collectors, "play 3x f", "play 3x Funding"),
        (collectors, "play Funding,hay", "play Funding,Haystacks"),
        (collectors, "buy Patron / hay", "buy Patron / Haystacks"),
        (collectors, "nonsense; buy gr", "nonsense; buy Grant"),
        (collectors, "score Ana 3, b", "score Ana 3, Ben "),
        (collectors, "sync t", "sync turn "),
        (collectors, "set art", "set art_discard="),
        (collectors, "set art_discard=of", "set art_discard=off"),
        (collectors, "card Grant cos", "card Grant cost="),
        (collectors, "card Forgery type=ac", "card Forgery type=action"),
        (collectors, "fix 1 ver", "fix 1 version: "),
        (collectors, "fix row", "fix 2 "),
        (collectors, "undo b", "undo because "),
        (art, "place blue photo, gr", "place blue photo, green "),
        (art, 'place "Red, red sky" purple as bl', 'place "Red, red sky" purple as blue '),
        (art, 'challenge "Dusk" ', 'challenge "Dusk" vs '),
        (art, "place blue tr", "place blue traditional"),
        (art, "challenge “du", 'challenge "Dusk" '),
        (art, "challenge red dr", "challenge red drawing "),
        (art, 'challenge "Dusk" vs ', 'challenge "Dusk" vs green collage'),
        (art, "raise blue with blue photo from h", "raise blue with blue photo from hand"),
        (aether, "play Spark o", "play Spark on "),
        (aether, "play Spark on dr", "play Spark on Ben's Drake#1"),
        (aether, "su", "summon "),
        (aether, "summon gol", "summon Stone Golem"),
        (aether, "effect damage 2 ", "effect damage 2 on "),
        (guilds, "go", "gold "),
        (guilds, "Be", "Ben: "),
        (guilds, "raid; Ben g", "raid; Ben gold "),
        (guilds, "build tol", "build Toll Bridge"),
    ],
)
def test_the_likeliest_way_on(match, typed, likeliest):
    assert lines(match(), typed)[0] == likeliest


@pytest.mark.parametrize(
    "typed",
    [
        "note b",
        "note so; b",
        "end # b",
        "dispute 2 b",
        "fix 2 end because b",
        "fix 99 b",
        "score Ana ",
        "x" * 5000,
    ],
)
def test_nothing_is_offered_in_free_text_or_for_a_called_score(typed):
    assert complete(collectors(), typed) == []


def test_what_is_already_in_a_list_is_offered_last():
    match = play("art-tcg", target=5).match
    assert lines(match, "order blue, b")[0] == "order blue, black"


def test_a_name_that_could_be_read_as_notation_is_completed_in_quotes():
    match = collectors('card "Rain; Steam, Speed" type=action cost=0')
    [line] = lines(match, "row ste sp")
    assert enter(match, line).frames[0].slot.move.args.cards == ("Rain; Steam, Speed",)


@pytest.mark.parametrize("game", GAMES)
def test_every_start_of_a_simulated_line_can_be_completed(game):
    simulated = player_of(game).play(1)
    match = sheet("\n".join(simulated.header), simulated.files).match
    for line in simulated.moves[:6]:
        for end in range(len(line) + 1):
            assert all(0 <= each.start <= end and each.text for each in complete(match, line[:end]))
        match = enter(match, line).match


PARTS = ["fix ", "2 ", "1 ", "buy ", "place ", "play ", "card ", "set ", "sync ", "Ben", "on ", "red ", "²"]
MATCHES = [collectors(), art(), aether(), guilds("build Mule to board")]


@settings(max_examples=300)
@given(st.sampled_from(MATCHES), st.lists(st.sampled_from([*PARTS, *' :;,"/#=!{}\n\0']), max_size=7))
def test_any_text_gives_completions_that_start_within_it(match, parts):
    typed = "".join(parts)
    assert all(0 <= each.start <= len(typed) for each in complete(match, typed))
