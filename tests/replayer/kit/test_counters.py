from replayer.kit.counters import Counters, CounterType

HINTS = CounterType("hints", "table", start=8, least=0, most=8)
CRYSTALS = CounterType("crystals", most=1, each_turn=True)
ATTACK = CounterType("attack", "card")


def test_a_counter_stays_within_its_bounds():
    counters = Counters()
    assert [counters.changed(HINTS, None, by).value(HINTS) for by in (1, -3, -9)] == [8, 5, 0]


def test_a_once_a_turn_limit_starts_afresh():
    used = Counters().changed(CRYSTALS, 0, 1)
    assert (used.value(CRYSTALS, 0), used.value(CRYSTALS, 1), used.after_turn().value(CRYSTALS, 0)) == (
        1,
        0,
        0,
    )


def test_a_change_until_the_end_of_the_turn_is_undone_as_far_as_it_went():
    counters = Counters().changed(ATTACK, "Imp", 1).changed(ATTACK, "Imp", 2, until_end_of_turn=True)
    counters = counters.changed(HINTS, None, -2).changed(HINTS, None, 5, until_end_of_turn=True)
    after = counters.after_turn()
    assert (counters.value(ATTACK, "Imp"), after.value(ATTACK, "Imp"), after.value(HINTS)) == (3, 1, 6)


def test_a_gap_hides_a_counter_until_it_is_set_or_starts_afresh():
    hidden = Counters().forgotten()
    assert [it.value for it in hidden.shown((HINTS, CRYSTALS, ATTACK), 1)] == ["8?", "0?"]
    assert hidden.set(HINTS, None, 8).is_known(HINTS)
    assert (hidden.after_turn().is_known(CRYSTALS, 0), hidden.after_turn().is_known(HINTS)) == (True, False)
