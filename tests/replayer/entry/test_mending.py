"""What must hold for any correction of any match."""

import random
from contextlib import suppress
from functools import cache
from itertools import pairwise

import pytest

from recorder.files.exporting import export
from recorder.files.match_files import Loaded, open_file
from replayer.analysis.disputes.report import review_report
from replayer.analysis.disputes.review import review
from replayer.analysis.disputes.rulings import rulings_on
from replayer.analysis.history import history_of
from replayer.entry.enter import enter
from replayer.games import GAMES
from replayer.record.match import play as replayed
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from tests.players import player_of
from tests.playing import sheet
from tests.replayer.unruly import any_move, interruption

SEEDS = range(4)
REASONS = ("", " because it's so; # 4", ' because "quoted because" twice', " because ½ of “it”")

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.slow]


@cache
def simulated_match(game, seed):
    """The simulated game, its moves, and the match that they make."""
    simulated = player_of(game).play(seed)
    match = sheet(simulated.sheet, simulated.files).match
    return simulated, [frame.slot.move for frame in match.frames], match


def course(match):
    """Everything about the play but its event numbers."""
    return [
        (f.slot.move.words, f.player, f.state.turn, f.state.standing, [x.code for x in f.findings])
        for f in match.frames
    ], match.game.view(match.state)


def numbered(match):
    return course(match), [frame.slot.n for frame in match.frames], match.findings, match.timeline.disputes


def after_export(record, folder):
    for suffix in ("txt", "jsonl"):
        export(Loaded(record, lambda _: None), folder / f"match.{suffix}", force=True)
        yield open_file(folder / f"match.{suffix}").record.match


@pytest.mark.parametrize("slip", ["dropped", "doubled"])
def test_a_mended_match_equals_the_same_match_logged_right(game, slip, tmp_path):
    for seed in SEEDS:
        simulated, moves, right = simulated_match(game, seed)
        # Later lines can't even be read without the line that defines their card.
        places = [place for place, move in enumerate(moves[:-1]) if move.verb.name != "card"]
        place = random.Random(seed).choice(places)
        lines = [move.text for move in moves]
        if slip == "dropped":
            lines.append(f"insert {place + 2} {lines.pop(place)}")
        else:
            lines = [*lines[: place + 1], *lines[place:], f"void {place + 3}"]
        mended = sheet("\n".join((*simulated.header, *lines)), simulated.files)
        assert (mended.scores, mended.winner, mended.violations) == (simulated.scores, simulated.winner, [])
        assert course(mended.match) == course(right)
        for exported in after_export(mended.record, tmp_path):
            assert numbered(exported) == numbered(mended.match)


def any_correction(match, chance):
    amendments = [n for n in range(2, match.head + 1) if not match.frame_of(n)]
    disputed = [dispute.target for dispute in match.timeline.disputes]
    n = chance.choice(chance.choice([range(2, match.head + 1), amendments or [2], disputed or [3]]))
    move = chance.choice((any_move, any_move, interruption))(match, chance)
    settings = [f"{option.key}: {choice}" for option in match.game.options for choice in option.choices]
    order = ", ".join(chance.sample(match.header.players, len(match.header.players)))
    mend = chance.choice((*settings, "target: 3", f"players: {order}", 'version: "no. #2; because"'))
    words = chance.choice(
        (
            *("undo", "takeback", f"void {n}", f"void {n}", f"void {match.head}", f"allow {n}"),
            *(f"fix {n} {move}", f"insert {n} {move}", f"fix 1 {mend}"),
            *(f"dispute {n} not so", f"dispute {n} no", f"reply {n} it is so"),
            *(f"uphold {n}", f"overturn {n}", f"overturn {n} {move}", f"settle {n} {move}"),
        )
    )
    speaker = chance.choice(("", "", f"{chance.choice(match.header.players)}: "))
    return speaker + words + chance.choice(REASONS)


@cache
def amended_at_random(game, seed, tries=60):
    """The record of a short game, and the same after each correction that is accepted."""
    simulated, moves, _ = simulated_match(game, seed)
    chance = random.Random(seed)
    lines = (*simulated.header, *(move.text for move in moves[:30]))
    records = [sheet("\n".join(lines), simulated.files).record]
    for _ in range(tries):
        with suppress(Unreadable):
            match, events = enter(records[-1].match, any_correction(records[-1].match, chance))
            records.append(Record(records[-1].events + events, match, "match"))
    assert len(records) > tries / 5
    return records


def test_any_corrections_survive_both_exports(game, tmp_path):
    for seed in SEEDS:
        record = amended_at_random(game, seed)[-1]
        for exported in after_export(record, tmp_path):
            assert numbered(exported) == numbered(record.match)
            assert exported.header._replace(id="", name="", sample=False) == record.match.header._replace(
                sample=False
            )


def test_voiding_a_correction_restores_what_was_there(game):
    for seed in SEEDS:
        records = amended_at_random(game, seed)
        for before, after in pairwise(records):
            voided = enter(after.match, f"void {after.match.head}").match
            assert numbered(voided) == numbered(before.match), after.events[-1].text
            assert voided.header == before.match.header


def test_the_record_as_of_an_event_is_the_record_that_stood_then(game):
    *earlier, last = amended_at_random(game, 0)
    for record in earlier:
        assert numbered(last.as_of(record.match.head).match) == numbered(record.match)


def test_a_move_never_has_two_open_disputes(game):
    for seed in SEEDS:
        for record in amended_at_random(game, seed):
            disputed = [dispute.target for dispute in record.match.open_disputes]
            assert len(disputed) == len(set(disputed))


def test_no_correction_changes_a_stored_event(game, service):
    first, *amended = amended_at_random(game, 1, tries=30)
    service.create("match", first.match.written)
    stored = []
    for event in amended[-1].events[1:]:
        service.append("match", event.text, stands=True)
        earlier, stored = stored, service.store().events(service.find("match").id)
        assert stored[: len(earlier)] == earlier
        assert len(stored) == event.n


def test_any_record_has_a_history_and_a_review_whose_lines_can_be_logged(game):
    for seed in SEEDS[:3]:
        match = amended_at_random(game, seed)[-1].match
        assert [line.n for line in history_of(match)] == list(range(1, match.head + 1))
        for slot in match.slots():
            reviewed = review(match, str(slot.n))
            assert review_report(reviewed)["readings"][0]["winner"] == match.winner
            for ruling in list(rulings_on(reviewed))[:4]:
                assert len(enter(match, ruling.line, lenient=True).events) == 1


def test_a_record_that_grew_line_by_line_replays_as_it_does_afresh(game):
    for seed in SEEDS[:3]:
        for record in amended_at_random(game, seed):
            afresh = replayed(record.match.written, record.match.entries)
            assert (afresh.timeline, afresh.frames) == (record.match.timeline, record.match.frames)
