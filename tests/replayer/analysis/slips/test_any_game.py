import pytest

from replayer.analysis.slips import suggest
from replayer.entry.enter import enter
from replayer.games import GAMES, find_game
from tests.players.careless_logger import KINDS, damaged
from tests.replayer.unruly import unruly_match

pytestmark = pytest.mark.slow


def violations(match):
    return [(finding.event, finding.code) for finding in match.findings if finding.severity == "violation"]


@pytest.mark.parametrize("game", GAMES)
def test_most_slips_in_simulated_games_are_found(game):
    slips = [slip for seed, kind in enumerate(KINDS * 4) if (slip := damaged(game, kind, seed))]
    found = [
        any(
            slip.is_mended_in(enter(slip.match, line).match)
            for line, _ in suggest(slip.match, slip.violation)
        )
        for slip in slips
    ]
    assert sum(found) >= 0.8 * len(found) > 0


@pytest.mark.parametrize("game", ["oh-hell", "hanabi", "duel"])
@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS[:3])))
def test_a_slip_is_found_from_a_rules_file_alone(game, seed, kind):
    slip = next(filter(None, (damaged(game, kind, each) for each in range(seed, seed + 5))))
    mended = (enter(slip.match, line).match for line, _ in suggest(slip.match, slip.violation))
    assert any(slip.is_mended_in(match) and not violations(match) for match in mended)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_even_in_a_garbled_record_a_suggestion_is_accepted_and_clears_its_violation(game, seed):
    match = unruly_match(find_game(game), seed).match
    for finding in [finding for finding in match.findings if finding.severity == "violation"][-2:]:
        suggestions = suggest(match, finding)
        assert len(set(suggestions)) == len(suggestions) <= 3
        for line, _ in suggestions:
            left = violations(enter(match, line).match)
            assert (finding.event, finding.code) not in left
            assert len(left) < len(violations(match))
