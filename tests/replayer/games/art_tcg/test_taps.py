import random

import pytest

from replayer.entry.enter import enter
from replayer.games.art_tcg import GAME
from tests.replayer.games.art_tcg.positions import art, authors


def offer(played, label):
    return next(offer for offer in GAME.offers(played.match.state) if offer.label == label)


def test_a_challenge_is_the_offer_and_a_tap_on_each_card():
    played = authors()
    challenge = offer(played, "Challenge")
    cards = (("gallery-0", "multi photo"), ("gallery-1", "blue digital"))
    tapped = [
        [c.text for c in pick.choices if c.at == at] for pick, at in zip(challenge.picks, cards, strict=True)
    ]
    assert tapped == [["multi photo in red"], ["blue digital"]]
    assert authors(challenge.line(*(text for (text,) in tapped))).findings == []


def test_categories_placed_this_turn_are_dimmed():
    picks = offer(art("place red photo"), "Place").picks
    assert [[c.text for c in pick.choices if not c.fits] for pick in picks] == [["red"], ["photo"]]


def test_the_status_line_has_the_challenge_and_the_ladder():
    view = GAME.view(authors("challenge red vs blue; offense red digital").match.state)
    assert (
        view.status
        == "challenge: red 8 against blue 6½ · colour: red +4, blue +3, black +2, green +1, yellow +0"
    )
    zones = {zone.key: zone for zone in view.zones}
    assert (zones["hand-0"].backs, zones["basement-0"].faces) == (3, ())
    assert [face.name for face in zones["offense-0"].faces] == ["red digital"]


@pytest.mark.slow
def test_every_verb_is_reached_by_taps_on_what_the_table_shows():
    used = set()
    for seed in range(8):
        rng = random.Random(seed)
        match = art('place "Dusk" red multi', *["gap"] * (seed % 2 == 0), target=99).match
        for _ in range(80):
            faces = {(zone.key, face.key) for zone in GAME.view(match.state).zones for face in zone.faces}
            offers = GAME.offers(match.state)
            assert {c.at for each in offers for pick in each.picks for c in pick.choices} <= {None, *faces}
            chosen = rng.choice(offers)
            line = chosen.line(*(_tapped(pick, rng, "ladder" in pick.prompt) for pick in chosen.picks))
            match = enter(match, line).match
            used.add(match.frames[-1].slot.move.verb)
            if rng.random() < 0.3 and not match.state.table.challenge:
                match = enter(match, f"{rng.choice(match.header.players)}: end").match
    switched = authors(
        "challenge red vs blue; switch with 2, blue digital x2 from gallery, multi multi from gallery"
    )
    assert offer(switched, "Count").line("photo", "photo") == "count photo vs photo"
    assert used | {GAME.verbs_by_word["count"]} == set(GAME.verbs)


def _tapped(pick, rng, whole):
    if not pick.choices:
        return {"name": f'"Study {rng.random()}"', "photo": "0" * 64}[pick.typed]
    taps = len(pick.choices) if whole else 2 if pick.many else 1
    return ", ".join(choice.text for choice in rng.sample(pick.choices, taps))
