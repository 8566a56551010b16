from replayer.kit.instances import Copy
from schemas.header import Card

IMP = Card("Imp", printed={"attack": 2})


def test_a_counter_changes_the_printed_number_of_its_name():
    assert Copy("Imp").plus("attack", 3).value(IMP, "attack") == 5


def test_copies_with_the_same_counters_are_equal_however_they_got_them():
    assert Copy("Imp").plus("a", 1).plus("b", 2).plus("c", 0) == Copy("Imp").plus("b", 2).plus("a", 1)


def test_only_a_passing_change_is_undone_after_the_turn():
    lasting = Copy("Imp").plus("attack", 1)
    assert lasting.plus("attack", 2, passing=True).after_the_turn() == lasting
