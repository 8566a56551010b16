import pytest

from tests.replayer.games.freeform.guilds import counter, guilds, last_told, refused


@pytest.mark.parametrize(
    ("line", "gold"),
    [
        ("gold +2", "5"),
        ("GOLD+2", "5"),
        ("gold - 1", "2"),
        ("gold –1", "2"),
        ("gold = 7", "7"),
        ("gold=0", "0"),
        ("+2 gold", "5"),
        ("gold +1,5", "4½"),
    ],
)
def test_a_counter_changes_however_it_is_typed(line, gold):
    assert counter(guilds(line), "gold") == {"Ana": gold, "Ben": "3", "Cy": "3"}


def test_naming_whose_counter_it_is_leaves_the_turn_alone():
    played = guilds("Cy gold -1", "points +1")
    assert counter(played, "gold")["Cy"] == "2"
    assert played.scores == {"Ana": 1, "Ben": 0, "Cy": 0}


def test_the_first_counter_is_the_score_and_starts_where_it_says():
    played = guilds("hit points -3", counters="hit points=20, gold")
    assert played.scores == {"Ana": 17, "Ben": 20, "Cy": 20}
    assert counter(played, "gold")["Ana"] == "0"


def test_going_below_zero_is_a_warning_and_climbing_back_is_none():
    assert guilds("gold -5", "gold +1").warnings == ["below-zero"]
    assert guilds("points = -1", "points -2").warnings == []


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("gld +2", "Did you mean gold?"),
        ("gld-2", "Did you mean gold?"),
        ("gld 2", "Did you mean gold?"),
        ("hold 2", "a verb of your own, put it in quotes"),
        ("+2 gld", "Did you mean gold?"),
        ("Ben pionts = 2", "Did you mean points?"),
        ("wood +1", "is no counter"),
        ("gold 2", "`gold +2`"),
        ("gold", "`gold +2`"),
        ("gold +", "`gold +2`"),
        ("Ben +2", "`Ben points +2`"),
        ("gold -2, points +1", "`;`"),
        ("Anna gold -1", '"Anna" is not playing'),
        ("Anna gold-1", '"Anna" is not playing'),
        ("recruit Mule gold -2", "`;`"),
    ],
)
def test_a_mistyped_counter_never_becomes_a_verb(line, advice):
    assert advice in refused(line)


def test_a_counter_may_be_called_score():
    played = guilds("score +2", "Ben score = 1", "score Ana 2, Ben 1", counters="score=0")
    assert (played.scores["Ana"], played.findings) == (2, [])


@pytest.mark.parametrize("counters", ["gold=x", "gold=1, Gold=2", "3", ","])
def test_unreadable_counters_are_refused(counters):
    assert "`counters`" in refused(counters=counters)


def test_mending_the_header_adds_a_counter_or_leaves_its_moves_without_meaning():
    played = guilds("gold +1", "fix 1 counters: points=0, wood=1", "wood +1")
    assert counter(played, "wood")["Ana"] == "2"
    assert played.warnings == ["no-longer-readable"]


def test_a_counter_named_as_a_card_stays_as_it_was_with_a_warning():
    played = guilds("pay 2 gold")
    assert (played.warnings, counter(played, "gold")["Ana"]) == (["counter-as-card"], "3")
    assert guilds("card Gold", "play Gold x2").findings == []


def test_zero_is_not_below_zero_and_a_half_less_is():
    assert guilds("gold -3").warnings == []
    (finding,) = guilds("gold -3", "gold -0.5", "gold +0").findings
    assert finding.numbers == {"before": 0, "after": -0.5}


def test_a_change_is_told_with_whose_counter_it_is():
    assert last_told(guilds("Cy wood +2", counters="points, gold=3, wood=1")) == "Cy's wood: 1 → 3."
    assert last_told(guilds("gold = 3")) == ""


@pytest.mark.parametrize("line", ["gold = 5", "gold = -1", "gold +0", "Cy gold +0.5", "gold -2"])
def test_a_change_is_written_back_as_typed(line):
    assert guilds(line).match.entries[-1].text == line


def test_a_player_may_open_a_change_whose_sign_comes_first():
    assert counter(guilds("Cy -1 gold"), "gold")["Cy"] == "2"


def test_a_counter_of_two_words_with_no_sign_never_becomes_a_verb():
    assert "`hit points +2`" in refused("hit points 2", counters="hit points=20")


def test_twenty_counters_are_the_limit():
    names = [f"pile {letter}" for letter in "abcdefghijklmnopqrstu"]
    assert counter(guilds(counters=", ".join(names[:20])), "pile t")["Ana"] == "0"
    assert "limit of 20" in refused(counters=", ".join(names))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("points, gold and wood", ["points", "gold", "wood"]),
        ("points gold and wood", ["points", "gold", "wood"]),
        ("victory points gold", ["victory points", "gold"]),
        ("points, hit and run=0", ["points", "hit and run"]),
    ],
)
def test_counters_may_be_listed_as_in_a_sentence(typed, names):
    assert list(guilds(counters=typed).match.state.setup.options["counters"]) == names
