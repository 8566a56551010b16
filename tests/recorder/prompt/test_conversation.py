import threading
import time
from typing import NamedTuple

import pytest

from recorder.prompt.conversation import Conversation
from recorder.prompt.shown_match import ShownMatch
from recorder.store.errors import StoreFault
from recorder.store.service import Service
from tests.playing import play

pytestmark = pytest.mark.slow

ROW = "row Patron, Mona Lisa, Scandal, Night Watch, Grant"
UP, BACKSPACE, CTRL_C, CTRL_D, CTRL_U = "\x1b[A", "\x7f", "\x03", "\x04", "\x15"
HOME = "\x01"
# A bare Enter that is typed ahead confirms nothing, so the End key comes first.
CONFIRM = "\x05\r"


class Sitting(NamedTuple):
    stored: list[str]
    said: str
    drawn: str


def pasted(*lines):
    return "\x1b[200~" + "\r\n".join(lines) + "\r\n\x1b[201~"


@pytest.fixture
def sit(service, keyboard, capsys):
    """Presses keys at the prompt, and then closes the terminal. `meanwhile` runs beside it first."""
    service.create("m", play("collectors", cards="sample").match.header)
    service.append("m", ROW)

    def run(keys, meanwhile=lambda pipe, screen: None, stands=False, columns=200, rows=24):
        shown_match = ShownMatch(service, "m")
        with keyboard(keys, columns, rows) as (pipe, screen):

            def beside():
                try:
                    meanwhile(pipe, screen)
                finally:
                    pipe.close()

            thread = threading.Thread(target=beside)
            thread.start()
            Conversation(shown_match, stands).run()
            thread.join()
        events = Service(service.path).load(shown_match.record.name).record.events
        return Sitting([event.text for event in events[2:]], capsys.readouterr().out, screen.getvalue())

    return run


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_line_is_stored_and_echoed_with_its_number_and_player(sit):
    stored, said, _ = sit("play 3 fund\r")
    assert stored == ["play 3 fund"]
    assert "3  Ana: play Funding x3" in said


def test_tab_takes_the_likeliest_word_and_again_the_next(sit):
    assert sit("p\t3 f\t;b\t \t\t\r").stored == ["play 3 Funding", "buy Scandal"]


def test_a_refused_line_comes_back_for_editing(sit):
    stored, said, _ = sit(f"play fundz\r{BACKSPACE}\r")
    assert stored == ["play fund"]
    assert 'Not stored. No card is called "fundz"' in said


@pytest.mark.parametrize("answer", ["s", "y", "Stand"])
def test_a_violation_stands_if_the_logger_says_so(sit, answer):
    stored, said, _ = sit(f"buy Grant\r{answer}\r")
    assert stored == ["buy Grant"]
    assert "not-enough-value" in said


@pytest.mark.parametrize("answer", ["\r", "e\r", CTRL_C, CTRL_D])
def test_or_it_comes_back_for_editing(sit, answer):
    assert sit(f"buy Patron\r{answer}{HOME}play 2 Funding; \r").stored == ["play 2 Funding", "buy Patron"]


def test_a_suggestion_chosen_by_its_number_mends_the_record(sit, service):
    stored, said, _ = sit("play Funding\rbuy Patron\r1\r")
    assert stored[:2] == ["play Funding", "buy Patron"]
    assert f"1  {stored[2]}" in said
    assert service.load("m").record.findings == []


def test_the_table_can_be_looked_at_before_answering(sit):
    stored, said, _ = sit("buy Grant\rtable\rs\r")
    assert stored == ["buy Grant"]
    assert "no answer" not in said
    assert "deck" in said.partition("violation")[2].casefold()


@pytest.mark.parametrize("line", ["review 2", "recorder review m 2"])
def test_a_shell_command_is_not_taken_for_a_misspelt_verb(sit, line):
    assert "`recorder review` runs in the shell" in sit(f"{line}\r\x03").said


def test_a_line_with_two_violations_asks_once(sit):
    assert sit("buy Grant; score Ana 5\rs\rend\r").stored == ["buy Grant", "score Ana 5", "end"]


def test_with_stands_nothing_is_asked(sit):
    assert sit("buy Grant\rend\r", stands=True).stored == ["buy Grant", "end"]


def test_a_move_typed_at_the_question_is_no_answer_and_is_kept(sit):
    assert sit(f"buy Grant\rscore Ana 0\rs\r{CONFIRM}").stored == ["buy Grant", "score Ana 0"]


def test_a_terminal_closed_at_the_question_stores_nothing_and_says_so(sit):
    stored, said, _ = sit("end\rbuy Grant\r")
    assert stored == ["end"]
    assert "1 line not stored:\n  buy Grant" in said


def test_ctrl_c_clears_the_line_without_leaving(sit):
    assert sit(f"end{CTRL_C}note a\r").stored == ["note a"]


@pytest.mark.parametrize("leaving", [CTRL_C, CTRL_D, "quit\r", "Exit\r"])
def test_leaving_keeps_what_was_entered(sit, leaving):
    assert sit(f"end\r{leaving}note too late\r").stored == ["end"]


def test_history_holds_the_lines_of_earlier_sittings(sit):
    sit("end\r")

    def recall(pipe, screen):
        until(lambda: "Tab completes" in screen.getvalue())
        time.sleep(0.2)
        pipe.send_text(f"{UP}\r")

    assert sit("", recall).stored == ["end", "end"]


def test_a_pasted_block_is_stored_line_by_line(sit):
    assert sit(pasted("play\tFunding", "", "# a remark", "end") + "\r").stored == ["play Funding", "end"]


@pytest.mark.parametrize(
    "block", [pasted("end", "endd", "note a", "note b") + "\r", "end\rendd\rnote a\rnote b\r"]
)
def test_the_lines_after_a_refused_one_wait_for_it(sit, block):
    stored, said, _ = sit(block)
    assert stored == ["end"]
    assert "3 lines not stored:\n  endd\n  note a\n  note b" in said
    assert sit(f"{block}{BACKSPACE}\r{CONFIRM}").stored == ["end", "end", "end", "note a", "note b"]


def test_a_refused_line_that_is_cleared_is_skipped(sit):
    assert sit(pasted("endd", "note a") + f"\r{CTRL_U}\r{CONFIRM}").stored == ["note a"]


def test_a_move_from_elsewhere_is_shown_and_the_next_line_follows_it(sit, service):
    def phone(pipe, screen):
        until(lambda: "Tab completes" in screen.getvalue())
        service.append("m", "end")
        until(lambda: "Turn 2, Ben" in screen.getvalue())
        pipe.send_text("play Funding\r")

    stored, said, _ = sit("", phone)
    assert stored == ["end", "play Funding"]
    assert "Logged elsewhere:\n    3  Ana: end\n    4  Ben: play Funding" in said


@pytest.mark.parametrize("shown_first", [True, False])
def test_a_line_that_was_overtaken_comes_back_and_is_never_retried_unasked(sit, service, shown_first):
    def phone(pipe, screen):
        until(lambda: "play F" in screen.getvalue() or "Funding" in screen.getvalue())
        service.append("m", "end")
        until(lambda: not shown_first or "Turn 2, Ben" in screen.getvalue())
        pipe.send_text("\r\r")

    stored, said, _ = sit("play Funding", phone)
    assert stored == ["end"]
    assert said.count("3  Ana: end") == 1
    assert "1 line not stored:\n  play Funding" in said


def test_the_prompt_stays_with_its_match_when_another_takes_the_name(sit, service):
    def rename(pipe, screen):
        service.rename("m", "first")
        service.create("m", play("collectors").match.header)
        pipe.send_text("end\r")

    assert sit("", rename).stored == ["end"]
    assert service.find("m").head == 1


def test_a_full_disk_gives_the_line_back(sit, service, monkeypatch):
    append = service.append

    def full_once(*arguments, **keywords):
        monkeypatch.setattr(service, "append", append)
        raise StoreFault("The disk is full.")

    monkeypatch.setattr(service, "append", full_once)
    stored, said, _ = sit(f"note kept\r{CONFIRM}")
    assert stored == ["note kept"]
    assert "Not stored. The disk is full." in said


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("help", "buy Patron"),
        ("help buy", "buy CARD, ..."),
        ("help effect", "effect hinder N"),
        ("help fix", "fix N MOVE"),
        ("help set", "target=20"),
        ("help bye", "There is no verb"),
        ("Table", "Night Watch (Baroque"),
    ],
)
def test_help_and_the_table_store_nothing(sit, asked, told):
    stored, said, _ = sit(f"{asked}\r")
    assert stored == []
    assert told in said


def test_a_cards_name_stays_text_in_the_bar_and_the_menu(sit, service):
    service.append("m", 'card "<b>{0}%s\u202e" type=action cost=0; sync row "<b>{0}%s"')

    def look(pipe, screen):
        until(lambda: screen.getvalue().count("<b>{0}%s") > 1)

    assert "\u202e" not in sit("buy ", look).drawn


def test_on_a_narrow_terminal_lines_break_between_words(sit):
    said = sit("buy Grant\rs\rhelp\r", columns=32).said
    assert max(map(len, said.splitlines())) < 32


@pytest.mark.parametrize(("rows", "lines"), [(24, 30), (6, 1), (2, 1)])
def test_the_line_stays_in_sight_when_it_and_the_menu_outgrow_the_window(sit, rows, lines):
    def enter_once_drawn(pipe, screen):
        until(lambda: "marker" in screen.getvalue() or "too small" in screen.getvalue())
        pipe.send_text("\r")

    keys = "\x1b[200~" + "\r".join(["note marker"] * lines) + "\x1b[201~"
    stored, _, drawn = sit(keys, enter_once_drawn, columns=40, rows=rows)
    assert "too small" not in drawn
    assert len(stored) == lines
