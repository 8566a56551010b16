from tests.replayer.games.collectors.positions import collectors, messages, refused, zone

SMALL = {"cards": "box.csv", "files": {"box.csv": "name,type,cost,value\nLoan,investment,1,2\n"}}


def test_the_sample_list_is_the_rulebooks_box():
    assert collectors().findings == []


def test_a_list_that_differs_from_the_rulebooks_is_one_warning():
    assert messages(collectors(**SMALL), "warning") == [
        "The card list has 0 action (not 10), 1 investment (not 10) and 0 art (not 4 × 10)."
    ]


def test_with_no_funding_listed_there_is_a_funding_of_value_1():
    for keys in (SMALL, {"cards": "none"}):
        played = collectors("play Funding x3", **keys)
        assert (played.violations, played.table.value) == ([], 3)


def test_a_listed_card_has_one_copy_unless_the_list_says_more():
    assert collectors("row Loan x2", **SMALL).violations == ["too-many-copies"]


def test_a_new_card_needs_only_its_type():
    assert "type=" in refused("card Loan cost=1")
    played = collectors("card Loan type=investment", "buy Loan")
    assert (played.violations, played.warnings) == ([], ["blank-number"])


def test_piles_of_hundreds_of_different_cards_are_let_go_without_accusing_anyone():
    names = [f"Loan {number:03}" for number in range(300)]
    files = {"box.csv": "name,type,cost,value\n" + "".join(f"{name},investment,0,1\n" for name in names)}
    played = collectors(*(f"buy {name}" for name in names), "play Funding x3", cards="box.csv", files=files)
    assert (played.violations, played.unchecked) == ([], ["too-many-to-follow"])
    assert zone(played, "deck-0") == ({}, None)


def test_a_lists_own_funding_card_makes_the_starting_decks():
    keys = {"cards": "box.csv", "files": {"box.csv": "name,type,count,value\nCoin,funding,12,2\n"}}
    played = collectors("play Coin x3", **keys)
    assert (played.violations, zone(played, "discard-0")[0]) == ([], {"Coin": 3})
    assert "No card is called" in refused("play Funding", **keys)
    assert "12 funding (not 14)" in messages(played, "warning")[0]


def test_the_warning_about_a_list_is_on_its_header_line():
    played = collectors(**SMALL)
    assert [played.record.line_of(finding) for finding in played.findings] == [3]
