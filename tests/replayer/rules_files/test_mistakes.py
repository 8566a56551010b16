import pytest

from recorder.files.starters import starter_text
from replayer.rules_files.load import game_from
from replayer.rules_files.summary import summary
from tests.replayer.rules_files.tables import CARDS, mistakes, played, rules


@pytest.mark.parametrize(
    ("line", "column", "advice"),
    [
        ("zoen board", 1, "Did you mean zone?"),
        ("zone old news", 10, "`zone deck: each player, hidden"),
        ("zone hand", 6, "already means something else"),
        ("counter coins: hidden", 9, "A counter can't be that"),
        ("deal 3 from deck to hand", 1, "stands in a phase"),
        ("when pile is empty", 1, "ends with a colon"),
        ("when count(pile): end the game", 6, "Compare it"),
        ("when count(piel) > 1: end the game", 12, "Did you mean pile?"),
        ("when cuont(pile) > 1: end the game", 6, "Did you mean count?"),
        ("when first(pile).colr = red: end the game", 18, "Did you mean color?"),
        ('when first(pile).color = "rde": end the game', 26, "never rde"),
        ("when first(pile).color = 3: end the game", 26, "compares a word with a number"),
        ("when number > 1: end the game", 6, "Which card's number?"),
        ("setup: go to bidding", 14, "no phase"),
        ("setup: points += round-1", 18, "A minus has spaces"),
        ("setup: round += 1", 8, "Only a counter"),
        ("setup: deal 1 from deck to 3", 28, "A zone is needed"),
        ('setup: rule a "B": yes', 1, "inside the move"),
        ('move play CARD: rule a "B: yes', 24, "never closed"),
        ("move score N:", 6, "a word of every game"),
        ("move ask {color: color}:", 11, "already means something else"),
        ("move ask {what: colour_name}:", 17, "A pick is"),
        ('move bid N: rule a "B": N > 1, if able', 18, "`if able` needs"),
        ("the highest pionts win", 1, "There is no counter"),
    ],
)
def test_a_mistake_has_its_line_its_column_and_a_likely_fix(line, column, advice):
    (found,) = mistakes(rules(CARDS, line))
    assert (found.line, found.column) == (7, column)
    assert advice in found.message


def test_every_mistake_is_listed():
    text = rules(
        CARDS, "setup:\n  points += nonsense\n  deal 1 from deck to nowhere\nwhen pile: end the game"
    )
    assert [found.line for found in mistakes(text)] == [8, 9, 10]


def test_a_define_that_nothing_uses_yet_may_be_unfinished_but_none_uses_itself():
    assert game_from(rules("define a = b + 1\ndefine b = a"))
    assert "uses itself" in mistakes(rules("define a = b + 1\ndefine b = a\nsetup: points = a"))[0].message


@pytest.mark.parametrize(("text", "advice"), [("", "starts with `rules 1`"), ("rules 2", "upgrade")])
def test_the_first_line_gives_the_version(text, advice):
    assert advice in mistakes(text)[0].message


def test_a_file_with_mistakes_starts_no_match():
    with pytest.raises(Exception, match=r"test\.rules:3"):
        played(rules("zoen hand"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("    ", "\t"),
        lambda text: text.replace("    ", "\xa0\xa0"),
        lambda text: text.replace(' "', " “").replace('":', "”:").replace("'s", "’s").replace(" - ", " – "),
        str.upper,
        str.lower,
    ],
)
def test_how_a_file_was_saved_or_typed_makes_no_difference(saved):
    text = starter_text("hearts")
    assert str(summary(game_from(saved(text)))).lower() == str(summary(game_from(text))).lower()
    match = played(
        saved(text), "Ana: play 2C; play 9D; play 5C; play AC; play 3C; play 4C; play KC", players=4
    )
    assert match.violations == ["follow-suit"]
