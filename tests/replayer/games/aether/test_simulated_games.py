import random
from collections import Counter

import pytest

from replayer.engine.facts import told
from replayer.engine.reducer import reduce
from replayer.entry.enter import enter
from replayer.games.aether import GAME
from replayer.games.aether.damage import Dealt
from replayer.kit.facts import PLAYED, Moved
from replayer.text.errors import Ambiguous
from tests.players import aether
from tests.playing import sheet

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(25))
def test_an_honest_game_has_no_violation_and_the_tables_own_figures(seed):
    game = aether.play(seed)
    played = sheet(game.sheet, game.files)
    assert (played.violations, played.warnings) == ([], [])
    assert (played.scores, played.winner) == (game.scores, game.winner)
    facts = [fact for frame in played.match.frames for fact in frame.facts]
    damage = Counter()
    for fact in facts:
        if isinstance(fact, Dealt) and fact.card and fact.amount:
            damage[fact.card] += fact.amount
    assert damage == game.counts["damage_by_card"]
    assert (
        Counter(f.cards[0] for f in facts if isinstance(f, Moved) and f.why == PLAYED)
        == game.counts["cards_played"]
    )
    assert played.match.state.standing.how == game.counts["lost_by"]


@pytest.mark.parametrize("slip", aether.SLIPS)
def test_a_planted_slip_is_found_on_its_line_and_nowhere_else(slip):
    game = next(game for seed in range(50) if (game := aether.play(seed, slip)).slip_at is not None)
    played = sheet(game.sheet, game.files)
    assert (played.violations, played.violation_lines) == ([aether.SLIP_CODES[slip]], [game.slip_line])
    assert (played.scores, played.winner) == (game.scores, game.winner)


@pytest.mark.parametrize("seed", range(15))
def test_a_gap_anywhere_in_an_honest_game_leads_to_no_violation(seed):
    game, rng = aether.play(seed), random.Random(seed)
    start = rng.randrange(len(game.moves))
    moves = [*game.moves[:start], "gap", *game.moves[start + rng.randint(1, 12) :]]
    match = sheet("\n".join(game.header), game.files).match
    for line in moves:
        try:
            entered = enter(match, line)
        except Ambiguous:
            entered = enter(match, "gap")
        assert entered.violations == []
        match = entered.match


@pytest.mark.parametrize("seed", range(10))
def test_a_scribe_who_catches_up_ends_with_the_tables_own_score(seed):
    game = aether.play(seed, missed=range(5 + 3 * seed, 20 + 3 * seed))
    played = sheet(game.sheet, game.files)
    assert (played.violations, played.scores, played.winner) == ([], game.scores, game.winner)


@pytest.mark.parametrize("seed", range(6))
def test_moves_in_any_order_give_a_table_that_can_be_shown_and_told(seed):
    game = aether.play(seed, missed=range(10, 20))
    pencils = "card Imp type=spell; card Spark type=monster; card Drake hp=0; card Storm Rod rechargeable=no"
    match = sheet(game.sheet + pencils, game.files).match
    slots, state = [frame.slot for frame in match.frames], match.opening
    for slot in random.Random(seed).choices(slots, k=150):
        frame = reduce(state, slot)
        state = frame.state
        view = GAME.view(state)
        assert "None" not in told(frame.facts, match.header.players) + view.status
        faces = {(zone.key, face.key) for zone in view.zones for face in zone.faces}
        picks = [pick for offer in GAME.offers(state) for pick in offer.picks]
        assert {choice.at for pick in picks for choice in pick.choices if choice.at} <= faces
