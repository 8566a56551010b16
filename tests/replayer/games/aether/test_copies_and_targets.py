import pytest

from tests.replayer.games.aether.duels import duel, facing, monsters, refused


def test_numbers_count_for_each_owner_and_are_never_reused():
    played = duel(facing("Imp", "Imp"), "cast Spark on Ana's Imp; summon Imp")
    assert (monsters(played, "Ana"), monsters(played, "Ben")) == ({"Imp#2": 2}, {"Imp#1": 2})


@pytest.mark.parametrize("name", ["Drake#2", "Drake #2", "Ben’s dra #2"])
def test_a_number_picks_the_copy(name):
    played = duel(facing("Imp", "Drake x2"), f"cast Spark on {name}")
    assert monsters(played, "Ben") == {"Drake#1": 5, "Drake#2": 3}


def test_of_copies_that_are_alike_the_lowest_is_meant():
    assert monsters(duel(facing("Imp", "Drake x2"), "cast Spark on Drake"), "Ben")["Drake#1"] == 3


@pytest.mark.parametrize("change", ["cast Spark on Drake#2", "effect attack +1 on Drake#2"])
@pytest.mark.parametrize("line", ["cast Spark on Drake", "defend Drake"])
def test_copies_that_differ_need_their_number(change, line):
    assert "Give its number" in refused(facing("Imp", "Drake x2"), change, line)


def test_declaring_every_copy_needs_no_numbers():
    assert duel(facing("Imp", "Drake x2"), "cast Spark on Drake#2; defend Drake x2").findings == []


def test_a_defender_not_yet_attacked_comes_first():
    played = duel(
        facing("Imp x2", "Drake x2"), "defend Drake, Drake; attack Imp vs Drake; attack Imp vs Drake"
    )
    assert monsters(played, "Ben") == {"Drake#1": 3, "Drake#2": 3}


def test_a_card_that_both_players_have_needs_its_owner():
    assert "`Ana's Imp` or `Ben's Imp`" in refused(facing("Imp", "Imp"), "cast Spark on Imp")


@pytest.mark.parametrize("target", ["Drake", "Ana's Wisp", "Wisp#2"])
def test_a_target_that_is_not_in_play_is_a_violation(target):
    assert duel(facing("Imp", "Wisp"), f"cast Spark on {target}").violations == ["not-in-play"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cast Spark", "needs a target"),
        ("cast Foresight on Ben", "takes no target"),
        ("cast Storm Rod on Ben", "when it is used"),
        ("cast Storm Rod; use Storm Rod", "needs a target"),
        ("cast Spark on Bne", "Did you mean Ben?"),
    ],
)
def test_a_missing_or_needless_target_is_unreadable(line, cause):
    assert cause in refused(line)


def test_a_name_may_hold_the_words_of_the_notation():
    pencil = 'card "Ben\'s Cat vs Dog on Ice" type=monster attack=2 defense=0 hp=3'
    played = duel(pencil, "summon Ben's Cat vs Dog on Ice; end; end", "attack Ben's Cat vs Dog on Ice")
    assert (played.violations, played.scores["Ben"]) == ([], 23)


def test_a_crowded_zone_keeps_each_copy_apart_and_is_shown_in_stacks():
    played = duel(*["summon Drake x100"] * 12, "end; cast Spark on Drake#600; effect destroy Drake#700")
    drakes = monsters(played, "Ana")
    assert (len(drakes), drakes["Drake#599"], drakes["Drake#600"], drakes["Drake#601"]) == (1199, 5, 3, 5)
    faces = played.match.game.view(played.match.state).zones[0].faces
    assert sum(face.copies for face in faces) == 1199
    assert len(faces) < 20


def test_more_than_a_thousand_cards_may_be_in_play():
    names = [f"Beast {number:03}" for number in range(220)]
    box = "name,type,attack,defense,hp\n" + "".join(f"{name},monster,1,0,1\n" for name in names)
    summons = [
        "summon " + ", ".join(f"{name} x5" for name in names[at : at + 20]) for at in range(0, 220, 20)
    ]
    played = duel(*summons, "end; end; attack Beast 219#5", cards="box.csv", files={"box.csv": box})
    assert (played.findings, len(monsters(played, "Ana")), played.scores["Ben"]) == ([], 1100, 24)
