import pytest
from freezegun import freeze_time

from recorder.store.errors import BreaksARule, NoSuchMatch, Stale
from recorder.store.service import Service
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
