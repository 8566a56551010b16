from tests.replayer.games.collectors.positions import collectors, holding


def choices(played, label):
    """Each choice's label, with its line and whether it fits."""
    offer = next(o for o in played.match.game.offers(played.match.state) if o.label == label)
    (pick,) = offer.picks
    return {choice.label: (offer.line(choice.text), choice.fits) for choice in pick.choices}


def test_three_funding_and_a_buy_take_two_taps_each_which_leaves_one_for_the_end():
    lines = ["row Patron, Grant"]
    for offer, choice in (("Play", "Funding ×3"), ("Buy", "Patron")):
        lines.append(choices(collectors(*lines), offer)[choice][0])
    assert lines[1:] == ["play Funding x3", "buy Patron"]


def test_what_cannot_be_afforded_or_held_is_dimmed():
    played = collectors("row Patron x2, Grant", "play Funding x3")
    assert choices(played, "Buy") == {"Patron": ("buy Patron", True), "Grant": ("buy Grant", False)}
    assert choices(played, "Play") == {"Funding": ("play Funding", False)}


def test_art_fits_only_with_a_partner():
    offered = choices(holding("Poppies, Cradle, Pieta"), "Play art")
    assert {name for name, (_, fits) in offered.items() if fits} == {"Poppies", "Cradle"}


def test_a_card_whose_definition_was_struck_is_not_offered():
    played = collectors("card Loan type=investment cost=1 value=1", "row Loan, Grant", "void 2")
    assert list(choices(played, "Buy")) == ["Grant"]


def test_a_card_that_costs_all_the_value_left_fits():
    assert choices(collectors("row Patron", "play Funding x2"), "Buy") == {"Patron": ("buy Patron", True)}


def test_a_card_can_be_turned_up_or_bought_from_an_unlogged_slot():
    played = collectors("row Patron", "play Funding x3")
    assert choices(played, "Turn up")["Pieta"] == ("row Pieta", True)
    unlisted = choices(played, "Buy unlisted")
    assert (unlisted["Pieta"], "Patron" in unlisted) == (("buy Pieta", True), False)


def test_turning_up_comes_first_until_the_row_is_laid_or_play_begins():
    def first(*lines):
        match = collectors(*lines).match
        return match.game.offers(match.state)[0].label

    assert first() == first("row Patron") == "Turn up"
    assert first("row Patron x2, Grant, Pieta, Poppies") == first("play Funding") == first("end") == "Play"
