from collections import Counter

import pytest

from replayer.games.collectors.facts import Bought, Exhibited, Wasted
from tests.players import collectors as players
from tests.players import collectors_texts
from tests.players.collectors_slips import CODES
from tests.playing import sheet

pytestmark = pytest.mark.slow


def counted(match):
    facts = [fact for frame in match.frames for fact in (*frame.implied, *frame.facts)]
    bought = [fact.card for fact in facts if isinstance(fact, Bought)]
    return {
        "value_wasted": sum(fact.value for fact in facts if isinstance(fact, Wasted)),
        "buys_by_type": Counter(card.type for card in bought),
        "buys_by_card": Counter(card.name for card in bought),
        "group_sizes": Counter(len(fact.cards) for fact in facts if isinstance(fact, Exhibited)),
    }


@pytest.mark.parametrize("seed", range(24))
def test_an_honest_game_has_no_violation_and_the_tables_own_counts(seed):
    game = players.play(seed)
    played = sheet(game.sheet, game.files)
    assert (played.violations, played.scores, played.winner) == ([], game.scores, game.winner)
    assert counted(played.match).items() <= game.counts.items()
    assert not game.winner or played.match.turns == game.counts["turns"]


@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_an_honest_game_with_texts_that_move_cards_has_no_violation(seed, gaps):
    game = collectors_texts.play(seed, gaps)
    played = sheet(game.sheet, game.files)
    assert (played.violations, played.scores, played.winner) == ([], game.scores, game.winner)


@pytest.mark.parametrize("slip", players.SLIPS)
def test_a_slip_is_found_on_its_own_line_and_nowhere_else(slip):
    games = [game for seed in range(4) if (game := players.play(seed, slip)).slip_at is not None]
    assert games
    for game in games:
        played = sheet(game.sheet, game.files)
        assert (played.violations, played.violation_lines) == ([CODES[slip]], [game.slip_line])
        assert (played.scores, played.winner) == (game.scores, game.winner)
