from replayer.engine.findings import Rule
from replayer.engine.step import Step
from replayer.kit.requirements import Breach, broken, check, requirement
from tests.playing import play

STATE = play("freeform", design="Bids").match.state


@requirement(Rule("too-high", "violation", "A bid is at most 5."))
def at_most_five(table, bid, step):
    return Breach(f"{step.name} bids {bid}.", {"bid": bid}) if bid > 5 else None


@requirement(Rule("odd", "warning", "A bid is even."))
def even(table, bid, step):
    return Breach("It is odd.") if bid % 2 else None


def checked(bid):
    step = Step(STATE.setup, STATE.turn, STATE.standing, 2)
    check((at_most_five, even), STATE.table, bid, step)
    return [f.message for f in step.findings]


def test_each_broken_requirement_is_flagged():
    assert checked(4) == []
    assert checked(6) == ["Ana bids 6."]
    assert checked(7) == ["Ana bids 7.", "It is odd."]


def test_a_choice_is_dimmed_just_where_it_would_be_a_violation():
    assert [broken((at_most_five, even), STATE, bid) for bid in (4, 5, 6)] == [None, None, at_most_five.rule]
