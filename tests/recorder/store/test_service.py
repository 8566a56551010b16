import os
import shutil

import pytest
from freezegun import freeze_time

from recorder.store.errors import BreaksARule, NoSuchMatch, Stale
from recorder.store.service import Service, Waiting
from replayer.text.errors import Unreadable
from tests.playing import play


@pytest.fixture(autouse=True)
def match(service):
    service.create("Kitchen", play("collectors", cards="sample").match.header)


def texts(service):
    return [event.text for event in Service(service.path).load("Kitchen").record.events[1:]]


def test_a_line_is_stored_whole_or_not_at_all(service):
    with pytest.raises(Unreadable):
        service.append("Kitchen", "play Funding; buy Unicorn")
    service.append("Kitchen", "play Funding; end")
    assert texts(service) == ["play Funding", "end"]


def test_a_violation_is_stored_only_if_it_stands(service):
    with pytest.raises(BreaksARule):
        service.append("Kitchen", "winner Ana")
    assert texts(service) == []
    service.append("Kitchen", "winner Ana", stands=True)
    assert texts(service) == ["winner Ana"]


def test_a_resent_line_is_stored_once_though_its_head_is_stale_by_now(service):
    first = service.append("Kitchen", "end", key="k", head=1)
    service.append("Kitchen", "note meanwhile")
    again = Service(service.path).append("Kitchen", "end", key="k", head=1)
    assert (again.repeated, again.events) == (True, first.events)
    assert texts(service) == ["end", "note meanwhile"]


def test_a_stale_writer_is_refused_with_what_it_missed(service):
    Service(service.path).append("Kitchen", "play Funding; end")
    with pytest.raises(Stale) as stale:
        service.append("Kitchen", "end", head=1)
    assert [event.text for event in stale.value.missed] == ["play Funding", "end"]
    assert len(texts(service)) == 2


def test_a_line_is_read_on_the_table_that_other_writers_left(service):
    service.load("Kitchen")
    Service(service.path).append("Kitchen", "end")
    assert service.append("Kitchen", "play Funding").after.match.frames[-1].player == "Ben"


@freeze_time("2026-03-14 21:30:00+02:00")
def test_an_event_has_the_time_in_utc(service):
    assert service.append("Kitchen", "end").events[0].at == "2026-03-14T19:30:00Z"


def test_a_match_is_found_in_any_case_and_a_typo_gets_the_near_names(service):
    assert service.find("kitchen").name == "Kitchen"
    with pytest.raises(NoSuchMatch, match="Did you mean Kitchen"):
        service.find("kichen")


@pytest.mark.parametrize("name", ["KITCHEN", "", "..", "game.txt", "a\x1b[2Jb", "x" * 201])
def test_a_name_that_is_taken_or_unusable_is_refused(service, name):
    with pytest.raises(Unreadable):
        service.create(name, play("collectors").match.header)
    assert len(service.store().matches()) == 1


def test_an_address_and_an_old_name_lead_to_a_renamed_match(service):
    address = service.find("Kitchen").address
    service.rename("Kitchen", "Friday")
    assert service.find("kitchen").name == "Friday"
    service.create("Kitchen", play("collectors").match.header)
    assert service.append(address, "end").after.name == "Friday"
    assert service.load("Kitchen").record.match.head == 1


def test_a_fingerprint_that_the_store_lacks_is_stale_whatever_its_number(service):
    seen = service.append("Kitchen", "end").events[0].fingerprint
    with pytest.raises(Stale) as stale:
        service.append("Kitchen", "end", head="2-0123456789abcdef")
    assert stale.value.seen is None
    assert service.append("Kitchen", "end", head=seen).events[0].n == 3


def movers(record):
    return [f"{frame.player} {frame.slot.move.words}" for frame in record.match.frames]


def test_late_moves_go_where_they_were_typed_and_stay_their_players(service):
    service.append("Kitchen", "play Funding x2; end")
    late = [Waiting("play Funding", "a"), Waiting("end", "b")]
    previewed = service.append_late("Kitchen", late, typed_after=1, preview=True)
    assert len(texts(service)) == 2
    placed = service.append_late("Kitchen", late, typed_after=1, head=3)
    expected = ["Ana play Funding", "Ana end", "Ben play Funding x2", "Ben end"]
    assert movers(previewed.after) == movers(placed.after) == expected
    again = service.append_late("Kitchen", late, typed_after=1, head=3)
    assert (again.repeated, again.events, len(texts(service))) == (True, placed.events, 4)


def test_a_late_move_at_the_end_names_its_player(service):
    service.append("Kitchen", "end")
    service.append_late("Kitchen", [Waiting("play Funding")], typed_after=1, at_end=True)
    assert texts(service) == ["end", "Ana: play Funding"]


def test_a_late_undo_strikes_the_move_that_was_last_for_its_writer(service):
    service.append("Kitchen", "play Funding; end")
    service.append("Kitchen", "play Funding x2")
    after = service.append_late("Kitchen", [Waiting("undo"), Waiting("undo")], typed_after=3).after
    assert movers(after) == ["Ana play Funding x2"]


def test_only_a_match_with_no_moves_is_deleted(service):
    service.append("Kitchen", "fix 1 version: two", key="k")
    service.create("Begun", play("collectors").match.header)
    service.append("Begun", "end")
    service.delete("Kitchen")
    with pytest.raises(Unreadable, match="can only be archived"):
        service.delete("Begun")
    assert [stored.name for stored in service.store().matches()] == ["Begun"]


def test_a_name_that_an_archived_match_holds_is_said_to_be_so(service):
    service.archive("Kitchen")
    with pytest.raises(Unreadable, match="archived"):
        service.create("Kitchen", play("collectors").match.header)


@pytest.mark.parametrize("put_back", [shutil.copyfile, os.replace])
def test_a_store_that_was_replaced_is_noticed(service, tmp_path, put_back):
    shutil.copyfile(service.path, tmp_path / "copy")
    service.append("Kitchen", "end")
    put_back(tmp_path / "copy", service.path)
    assert service.load("Kitchen").record.match.head == 1
    service.append("Kitchen", "note after")
    assert texts(service) == ["note after"]
