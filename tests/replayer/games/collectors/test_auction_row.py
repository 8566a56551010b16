from tests.replayer.games.collectors.positions import collectors, messages, zone

ROW = "row Patron, Haystacks, Primavera, Appraiser, Grant"


def test_a_buy_of_an_unlisted_card_takes_a_slot_that_was_not_logged():
    played = collectors("row Patron, Grant", "play Funding x3; buy Pieta")
    assert (played.findings, zone(played, "row")) == ([], ({"Patron": 1, "Grant": 1}, 3))


def test_the_row_belongs_to_no_turn():
    played = collectors("play Funding", "Ben: row Grant", "play Funding x2")
    assert (played.findings, played.match.turns) == ([], 1)


def test_an_overfilled_row_is_reported_once_and_keeps_its_size():
    played = collectors(ROW, "row Pieta", "play Funding x3; buy Pieta / Cradle")
    assert (played.violations, len(zone(played, "row")[0])) == (["row-overfull"], 6)


def test_funding_neither_turns_up_nor_is_bought():
    assert collectors("row Funding").violations == ["funding-in-row"]
    assert collectors("buy Funding").violations == ["not-in-row"]


def test_no_more_copies_turn_up_than_the_box_holds():
    assert collectors("row Grant x3").findings == []
    assert messages(collectors("row Grant x4")) == [
        "The box holds 3 copies of Grant, and no more can turn up."
    ]


def test_a_copy_bought_from_an_unlogged_slot_has_left_the_supply():
    bought = "Ben: play Funding x4; buy Poppies"
    assert collectors(bought, "row Poppies").violations == ["too-many-copies"]
    assert collectors(bought, "buy Poppies").violations == ["not-in-row"]


def test_a_pencilled_card_has_no_limit_of_copies():
    assert collectors("card Loan type=investment cost=1 value=2", "row Loan x5", cards="none").findings == []


def test_the_row_shrinks_once_the_supply_is_gone():
    files = {"box.csv": "name,type,count,cost,value\nLoan,investment,3,1,2\n"}
    played = collectors("row Loan x2; play Funding; buy Loan", cards="box.csv", files=files)
    assert (played.violations, zone(played, "row")) == ([], ({"Loan": 1}, 1))


def test_an_overfilled_row_keeps_its_size_through_a_gap_and_an_unlogged_slot():
    six = f"{ROW}, Pieta"
    assert collectors(six, "play Funding", "gap", "row Patron x3, Appraiser x2, Cradle").violations == [
        "row-overfull"
    ]
    played = collectors(six, "play Funding x3; buy Appraiser, Poppies", "row Cradle")
    assert played.violations == ["row-overfull"]


def test_a_synced_row_keeps_its_size_and_what_had_left_the_supply():
    assert collectors(f"sync {ROW}, Pieta", "buy Pieta / Cradle").violations == []
    played = collectors("play Funding x3; buy Pieta", "sync row Grant", "row Pieta")
    assert played.violations == ["too-many-copies"]


def test_the_row_is_not_judged_once_the_game_is_won():
    assert collectors(ROW, "adjust Ana 20", "row Pieta").violations == []
