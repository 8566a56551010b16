import random
from collections import Counter

import pytest

from replayer.engine.facts import told
from replayer.engine.reducer import reduce
from replayer.games.art_tcg import GAME
from replayer.games.art_tcg.facts import Counted, Raised, Switched
from replayer.kit.facts import PLAYED, Moved
from tests.players import art_tcg
from tests.playing import sheet

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(20))
def test_an_honest_game_has_no_violation_and_the_tables_own_figures(seed):
    game = art_tcg.play(seed)
    played = sheet(game.sheet)
    assert (played.violations, played.warnings) == ([], [])
    assert (played.scores, played.winner) == (game.scores, game.winner)
    facts = [fact for frame in played.match.frames for fact in (*frame.implied, *frame.facts)]
    counted = [fact for fact in facts if isinstance(fact, Counted)]
    figures = {
        "challenges": len(counted),
        "won_by_attacker": sum(fact.attacker_won for fact in counted),
        "wins_by_rank": Counter(fact.winner.rank for fact in counted),
        "points": sum(fact.scored for fact in counted),
        "bonus_points": sum(fact.from_bonus for fact in counted),
        "raises": sum(isinstance(fact, Raised) for fact in facts),
        "switches": sum(isinstance(fact, Switched) for fact in facts),
        "cards_placed": sum(
            len(fact.cards) for fact in facts if isinstance(fact, Moved) and fact.why == PLAYED
        ),
    }
    assert figures == {key: game.counts[key] for key in figures}
    assert not game.winner or played.match.turns == game.counts["turns"]


@pytest.mark.parametrize("seed", range(20))
def test_an_honest_game_with_effects_has_no_violation_with_a_gap_or_without(seed):
    game = art_tcg.play(seed, texts=0.6)
    played = sheet(game.sheet)
    assert (played.violations, played.scores) == ([], game.scores)
    assert "effect" in played.unchecked
    start = len(game.moves) // 3
    assert (
        sheet(game._replace(moves=[*game.moves[:start], "gap", *game.moves[start + 3 :]]).sheet).violations
        == []
    )


@pytest.mark.parametrize("slip", art_tcg.SLIPS)
def test_a_planted_slip_is_found_on_its_line_and_nowhere_else(slip):
    games = [game for seed in range(8) if (game := art_tcg.play(seed, slip)).slip_at is not None]
    assert games
    for game in games[:2]:
        played = sheet(game.sheet)
        assert (played.violations, played.violation_lines) == ([art_tcg.SLIP_CODES[slip]], [game.slip_line])
        assert (played.scores, played.winner) == (game.scores, game.winner)


@pytest.mark.parametrize("seed", range(15))
def test_a_gap_anywhere_in_an_honest_game_leads_to_no_violation(seed):
    game, rng = art_tcg.play(seed), random.Random(seed)
    start = rng.randrange(len(game.moves))
    moves = [*game.moves[:start], "gap", *game.moves[start + rng.randint(1, 8) :]]
    assert sheet(game._replace(moves=moves).sheet).violations == []


@pytest.mark.parametrize("seed", range(12))
def test_syncs_after_a_gap_lead_to_the_tables_own_score(seed):
    table, rng = art_tcg.Table(seed, None), random.Random(seed)
    game = table.play()
    resumed, syncs = rng.choice(list(table.catch_ups.items())[:12])
    moves = [*game.moves[: rng.randint(0, resumed)], "gap", *syncs, *game.moves[resumed:]]
    played = sheet(game._replace(moves=moves).sheet)
    assert (played.violations, played.scores, played.winner) == ([], game.scores, game.winner)


@pytest.mark.parametrize("seed", range(4))
def test_moves_in_any_order_give_a_table_that_can_be_shown_and_told(seed):
    match = sheet(
        art_tcg.play(seed).sheet + "gap\nsync gallery " + art_tcg.Table(seed, None).players[0].name + " none"
    ).match
    slots, state = [frame.slot for frame in match.frames], match.opening
    for slot in random.Random(seed).choices(slots, k=150):
        frame = reduce(state, slot)
        state = frame.state
        assert "None" not in told(frame.facts, match.header.players) + GAME.view(state).status
        assert GAME.offers(state) or state.table.turn.counted
