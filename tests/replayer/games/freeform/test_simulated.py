from collections import Counter
from pathlib import Path

import pytest

from replayer.games.freeform.table import Acted
from tests.players import freeform
from tests.playing import sheet
from tests.replayer.games.freeform.guilds import zones


@pytest.mark.parametrize("seed", range(12))
def test_a_simulated_game_ends_with_the_table_that_its_players_have(seed):
    game = freeform.play(seed)
    played = sheet(game.sheet, game.files)
    acts = [fact for frame in played.match.frames for fact in frame.facts if isinstance(fact, Acted)]
    assert (played.findings, played.scores, played.winner) == ([], game.scores, game.winner)
    assert {place: set(cards) for place, cards in zones(played).items()} == game.counts["zones"]
    assert Counter(act.verb for act in acts) == game.counts["verbs"]
    assert Counter(card for act in acts for card in act.cards) == game.counts["cards"]
    assert played.match.turns == game.counts["turns"]


@pytest.mark.parametrize("kind", freeform.TABLES)
@pytest.mark.parametrize("seed", range(4))
def test_every_kind_of_table_ends_as_its_players_counted(seed, kind):
    game = freeform.play_table(seed, kind)
    played = sheet(game.sheet, game.files)
    match, counts = played.match, game.counts
    assert (played.violations, played.warnings, played.scores) == ([], [], game.scores)
    assert (list(match.winners), match.round, match.turns) == (
        counts["winners"],
        counts["rounds"],
        counts["turns"],
    )
    assert match.team_scores == (counts["side_scores"] if kind == "teams" else {})
    assert match.state.standing.against_scores == (kind == "believed")
    assert {place: set(cards) for place, cards in zones(played).items()} == counts["zones"]


def test_the_example_sheet_has_no_finding():
    folder = Path(__file__).parents[4] / "fixtures" / "sheets"
    text, cards = ((folder / name).read_text("utf-8") for name in ("three-players.txt", "guilds.csv"))
    played = sheet(text, {"guilds.csv": cards})
    assert (played.findings, played.winner) == ([], "Ben")
