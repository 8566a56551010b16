"""What every game must do: those in Python, the starters, and the one that the docs build."""

import random
import re
import sys
from pathlib import Path

import pytest
from freezegun import freeze_time

from recorder.files.exporting import exported
from recorder.files.starters import starter_names, starter_text
from recorder.store.service import Service
from recorder.terminal.statistics import overview
from replayer.analysis.statistics.comparisons import compare
from replayer.analysis.statistics.export import as_json
from replayer.analysis.statistics.match_figures import digest_of
from replayer.engine.facts import told
from replayer.engine.findings import SHARED
from replayer.engine.offers import with_choices
from replayer.engine.reducer import Slot, reduce
from replayer.entry.enter import enter
from replayer.entry.split_line import pieces, read_moves
from replayer.games import GAMES, find_game, game_by_rules
from replayer.record.codec import decode, encode
from replayer.record.match import play
from replayer.record.record import Record, header_event
from replayer.text.errors import Unreadable
from tests.playing import sheet
from tests.replayer.unruly import plain_match, tapped, unruly_match

DOCS = Path(__file__).parents[3] / "docs"
RECIPE = DOCS / "adding-a-game.md"
TINY_GAME = "climb"
SEEDS = range(12)

pytestmark = pytest.mark.slow


def fenced(language):
    return re.search(rf"```{language}\n(.*?)```", RECIPE.read_text("utf-8"), re.DOTALL)[1]


@pytest.fixture(scope="module", params=[*GAMES, *(f"{name}.rules" for name in starter_names()), TINY_GAME])
def game(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        if request.param == TINY_GAME:
            folder = tmp_path_factory.mktemp("game")
            (folder / f"{TINY_GAME}.py").write_text(fenced("python"), "utf-8")
            patch.syspath_prepend(folder)
            patch.setitem(GAMES, TINY_GAME, TINY_GAME)
        name, _, is_a_starter = request.param.partition(".")
        yield game_by_rules(starter_text(name)) if is_a_starter else find_game(name)
    sys.modules.pop(TINY_GAME, None)


@pytest.fixture(scope="module")
def unruly(game):
    return [unruly_match(game, seed) for seed in SEEDS]


@pytest.fixture(scope="module")
def steps(unruly):
    return [step for each in unruly for step in each.steps]


@pytest.fixture(scope="module")
def misplaced(steps):
    """Moves made on tables that they were never meant for, as corrections can make them."""
    chance, frames = random.Random(0), []
    for _ in range(150):
        state = chance.choice(steps)[0]
        for n in range(1000, 1008):
            frames.append(reduce(state, Slot(n, chance.choice(steps)[1].slot.move, n)))
            state = frames[-1].state
    return frames


def read(line, setup):
    return [move for piece in pieces(line, setup) for move, _ in read_moves(piece, setup)]


def refusal(match, line):
    try:
        enter(match, line)
    except Unreadable as error:
        return f"{line}: {error}"
    return None


def snapshot(state):
    return repr((state.table, state.turn, state.standing, state.setup.options, list(state.setup.cards)))


def outcome(match):
    frames = [(frame.slot, frame.findings, frame.state._replace(setup=None)) for frame in match.frames]
    return match.header_findings, frames


def logged(service, name, unruly):
    service.create(name, unruly.match.written)
    for line in unruly.lines:
        service.append(name, line, stands=True)
    return Service(service.path).load(name)


def test_the_unruly_matches_use_every_verb_of_the_game(game, steps):
    assert set(game.verbs) <= {frame.slot.move.verb for _, frame in steps}


def test_any_move_in_any_state_gives_a_frame_that_can_be_told(misplaced):
    for frame in misplaced:
        sentences = told((*frame.implied, *frame.facts), frame.state.setup.players)
        assert "\n" not in sentences
        assert all(finding.message and finding.event == frame.slot.n for finding in frame.findings)


def test_the_statistics_count_and_show_any_match(unruly):
    records = (Record((header_event(each.match.written),), each.match, "unruly") for each in unruly)
    comparisons = compare(map(digest_of, records))
    assert sum(group["matches"] for group in as_json(comparisons)["groups"]) == len(unruly)
    assert any(line.startswith("Matches") for line in overview(comparisons, full=True))
    for comparison in comparisons:
        figures = (figure for measure in comparison.measures.every for figure in comparison.figures(measure))
        assert all(0 <= figure.total <= figure.of for figure in figures if figure.is_percentage)


def test_a_move_gives_the_same_frame_each_time_and_leaves_the_state_before_it_alone(unruly):
    for each in unruly:
        state = play(each.match.written, each.match.entries).opening
        history = [(state, snapshot(state))]
        for frame in each.match.frames:
            assert reduce(state, frame.slot) == frame
            state = reduce(state, frame.slot).state
            history.append((state, snapshot(state)))
        for state, before in history:
            assert snapshot(state) == before


def test_logging_move_by_move_equals_replaying_the_whole(unruly):
    for each in unruly:
        for match in (*each.matches[::15], each.match):
            assert play(match.written, match.entries).frames == match.frames


def test_a_move_survives_being_written_and_read(unruly):
    for each in unruly:
        for before, after in zip(each.matches, each.matches[1:], strict=False):
            if len(after.entries) == len(before.entries) + 1 and after.frame_of(after.head):
                move = after.frame_of(after.head).slot.move
                setup = after.state_before(after.head).setup
                needed = setup if setup.game.reads_by_options else setup._replace(options={})
                assert read(move.text, needed) == [move]


def test_a_move_or_correction_survives_being_stored(game, unruly):
    for entry in (entry for each in unruly for entry in each.match.entries):
        event = encode(entry, 2, entry.text)
        assert decode(game, event.type, event.data, event.player) == entry


def test_a_stored_match_replays_the_same_from_the_store_and_from_its_exported_sheet(unruly, service):
    for number, each in enumerate(unruly[:2]):
        loaded = logged(service, f"match {number}", each)
        files = {name: content.decode() for name, content in exported(loaded, "match.txt").items()}
        assert outcome(loaded.record.match) == outcome(each.match)
        assert outcome(sheet(files["match.txt"], files).match) == outcome(each.match)


def test_the_clock_changes_no_result(unruly, service):
    with freeze_time("1999-12-31 23:59:59", auto_tick_seconds=86_400):
        record = logged(service, "long ago", unruly[0]).record
    with freeze_time("2100-02-28"):
        later = Service(service.path).load("long ago").record
    assert record.events[0].at < record.events[-1].at < "2020"
    assert outcome(record.match) == outcome(later.match) == outcome(unruly[0].match)


def test_every_verbs_example_reads_as_that_verb(game):
    setup = plain_match(game).state.setup
    for verb in game.verbs:
        assert [move.verb for move in read(verb.example, setup)] == [verb]


def test_every_option_reads_what_it_writes(game):
    setup = plain_match(game).state.setup
    for option in game.options:
        for text in filter(None, (option.default, *option.choices)):
            value = option.read(text, setup.cards)
            assert option.read(option.write(value), setup.cards) == value


def test_every_offer_gives_a_line_that_is_accepted(game, unruly):
    """A pick of several may want one of its choices, or all. A dimmed choice may be refused."""
    chance = random.Random(0)
    for match in (match for each in unruly for match in each.matches[::7]):
        for offer in game.offers(match.state):
            assert offer.label and offer.template.count("{}") == len(offer.picks)
            assert all(pick.choices or pick.typed for pick in offer.picks)
            picks = (it._replace(choices=[c for c in it.choices if c.fits]) for it in offer.picks)
            offer = offer._replace(picks=tuple(picks))
            if with_choices([offer]) and (why := refusal(match, tapped(offer, chance, most=1))):
                assert any(pick.many for pick in offer.picks), why
                assert not refusal(match, tapped(offer, chance, most=20))


def test_a_views_keys_are_unique_and_each_choice_points_into_it(game, steps, misplaced):
    for state in (*(frame.state for _, frame in steps[::7]), *(frame.state for frame in misplaced[::13])):
        zones = game.view(state).zones
        places = [(zone.key, face.key) for zone in zones for face in zone.faces]
        choices = [choice for offer in game.offers(state) for pick in offer.picks for choice in pick.choices]
        assert len({zone.key for zone in zones}) == len(zones)
        assert len(set(places)) == len(places)
        assert {choice.at for choice in choices if choice.at} <= set(places)
        assert all((zone.backs or 0) >= 0 and all(face.copies > 0 for face in zone.faces) for zone in zones)


def test_every_other_reading_of_a_move_can_be_typed(game, steps):
    for state, frame in steps:
        for reading in game.disputes.readings(state, frame.slot.move):
            assert read(reading.text, state.setup) == [reading]


def test_every_finding_is_in_the_rulebook(game, unruly, steps, misplaced):
    rulebook = {rule.code: rule.sentence for rule in (*SHARED, *game.rules)}
    found = [
        *(finding for each in unruly for finding in each.match.header_findings),
        *(finding for frame in (*misplaced, *(frame for _, frame in steps)) for finding in frame.findings),
    ]
    assert len(rulebook) == len(SHARED) + len(game.rules)
    assert {(finding.code, finding.rule) for finding in found} <= rulebook.items()


@pytest.mark.parametrize("game", [*GAMES, TINY_GAME], indirect=True)
def test_the_games_page_names_every_finding_and_option(game):
    page = (RECIPE if game.name == TINY_GAME else DOCS / "games" / f"{game.name}.md").read_text("utf-8")
    words = (*(rule.code for rule in game.rules), *(option.key for option in game.options))
    assert [word for word in words if not re.search(rf'[`"]{word}[`" ]', page)] == []


@pytest.mark.parametrize("game", [TINY_GAME], indirect=True)
def test_the_sheet_in_the_recipe_replays_as_the_page_says(game):
    played = sheet(fenced("text"))
    assert (played.violations, played.violation_lines) == (["too-low"], [9])
    assert (played.scores, played.winner) == ({"Ana": 0, "Ben": 2}, "Ben")
