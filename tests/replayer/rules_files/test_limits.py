"""A stranger's log holds their rules, so no file may take the process down or hold it up."""

import pytest

from tests.replayer.rules_files.tables import CARDS, mistakes, played, rules

DOUBLING = "\n".join(f"define d{n + 1} = d{n} + d{n}" for n in range(40))
NESTED = "setup:\n" + "\n".join(f"{' ' * depth}if yes:" for depth in range(1, 30))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * 210_000, "200 KB"),
        (NESTED, "20 deep"),
        ("setup: " + "if yes: " * 500, "20 deep"),
        ("setup: points = " + "(" * 30 + "1" + ")" * 30, "20 deep"),
        ("setup: points = " + "- " * 900 + "1", "20 deep"),
        ("setup: points = 1" + " + 1" * 5_000, "1,000 words"),
        ("\n".join(f"zone z{n}" for n in range(101)), "100 zones"),
        ("cards: " + "; ".join(f"c{n} = 1, 2, 3, 4, 5, 6" for n in range(20)), "1,000 in play"),
        ("\n".join(f"move m{n}:" for n in range(101)), "100 moves"),
        ("setup: points = 1" + "0" * 5_000, "six digits"),
        pytest.param(f"define d0 = 1\n{DOUBLING}\nsetup: points = d40", "limit", marks=pytest.mark.slow),
    ],
    ids=lambda each: each[:20],
)
def test_a_file_past_a_limit_is_refused_by_its_name(text, limit):
    assert limit in mistakes(rules(text))[0].message


def test_too_many_cards_start_no_match():
    with pytest.raises(Exception, match="limit of 1,000"):
        played(rules("card Imp x999\nzone deck: each player, hidden, holds all cards"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("block", "limit"),
    [
        ("while yes: points += 0", "100,000 steps"),
        ("while yes: add 100 of cards to pile", "limit of 1,000"),
        ("while yes: points = points * 2 + 1", "999,999"),
        ("go to spin", "100,000 steps"),
    ],
)
def test_rules_that_run_away_are_a_warning_and_the_match_goes_on(block, limit):
    text = rules(CARDS, f"move poke: {block}\nphase calm:\nphase spin: go to spin")
    match = played(text, *["poke"] * 30, "note still here")
    assert (match.violations, len(match.match.frames)) == ([], 31)
    assert limit in match.findings[0].message


def test_effects_that_apply_one_another_stop():
    text = rules(
        """
        column effect: text
        card Echo: effect = "echo"
        zone board
        effect echo: apply first(board).effect
        move play CARD to board: apply CARD.effect
        """
    )
    assert "without end" in played(text, "play Echo").findings[0].message
