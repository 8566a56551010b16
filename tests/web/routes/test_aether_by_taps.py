"""A whole game of Aether World with twenty invented cards that are mostly text, on a 360 px screen."""

from playwright.sync_api import expect

from tests.web.tabletop import Thumb, start

CARDS = """\
Name,Type,Subtype,Element,Attack,Defense,HP,Cost,Attacks,Past defenders,Rechargeable,Effect,End phase,Text
Ember,crystal,,fire
Rat,monster,,earth,1,0,1,0
Hawk,monster,,air,2,0,2,1,,yes
Twin Blade,monster,,fire,2,1,4,1,2
Cub,monster,,earth,1,0,3,0,,,,,attack +1 on this
Brood Mother,monster,,earth,1,1,4,1,,,,move Rat x2 from out to play
Assassin,monster,,aether,2,0,1,1,,,,destroy TARGET
Hydra,monster,,water,X,1,6,2
Pit,trap
Recall,spell,,air,,,,0,,,,move TARGET from play to hand
Revive,spell,,aether,,,,0,,,,move TARGET from graveyard to play
Charm,spell,,water,,,,1,,,,move TARGET from play to my play
Rage,spell,,fire,,,,0,,,,attack +2 on TARGET until end of turn
Quake,spell,,earth,,,,1,,,,damage 1 on all opponent's monsters
Drain,spell,,aether,,,,0,,,,damage 2 on TARGET; heal 2 on me
Rot,spell,,earth,,,,0,,,,move ? from opponent's hand to opponent's graveyard
Fork,spell,,air,,,,0,,,,damage 1 on TARGET,,1 damage to each of two targets.
Ward,spell,,water,,,,0,,,,defense +1 on all my monsters
Study,spell,,air,,,,0,,,,draw 2
Banish,spell,,aether,,,,0,,,,move TARGET from graveyard to out
Grow,spell,,earth,,,,0,,,,hp +2 on TARGET until end of turn
Spring,spell,permanent,water,,,,0,,,,,heal 1 on me
Wand,spell,permanent,fire,,,,0,,,yes,damage 1 on TARGET
Hex,spell,,aether,,,,0,,,,,,Flip a coin; heads steals a card from a graveyard.
"""
# Each move's tab or button, then its choices.
GAME = """
Crystal: Ember
Cast: Spring
Summon: Cub
Summon: Brood Mother
End turn
Crystal: Ember
Cast: Quake
Cast: Wand
Use: Ben's Wand#1, Ana
Cast: Rot
Summon: Rat
End turn
Crystal: Ember
Cast: Revive, Ana's Rat
Cast: Rage, Ana's Cub#1
Cast: Ward
Defenders: Rat#1, Log it
Attack: Cub#1, Rat#1
Attack life: Brood Mother#1
Summon: Hawk
Summon: Twin Blade
End turn
Crystal: Ember
Cast: Charm, Ana's Cub#1
Cast: Recall, Ana's Brood Mother#1
Cast: Drain, Ana
Summon: Assassin, Ana's Rat#3
End turn
Effect: play on two targets, Fork, Ben's Assassin#1, Ben
Cast: Study
Cast: Banish, Ana's Rage
Cast: Grow, Ana's Hawk#1
Cast: Hex
Effect: move, Rat, Ana's play
Effect: attack this turn, +3, Ana's Twin Blade#1
Defenders: Cub#1, Log it
Attack life: Hawk#1
Attack: Twin Blade#1, Cub#1
Attack life: Twin Blade#1
Attack life: Rat#4
"""


def test_a_listed_card_takes_only_its_own_tap_and_its_targets(service, phone, check_page):
    start(
        service, "aether", cards="texts.csv", files={"texts.csv": CARDS}, life=8, starting_hand=16, costs="on"
    )
    thumb = Thumb(phone)
    for number, line in enumerate(GAME.strip().splitlines(), 2):
        name, _, choices = line.partition(": ")
        button = phone.locator("main").get_by_role("button", name=name, exact=True).first
        if button.get_attribute("aria-pressed") != "true":
            thumb.tap(button)
        for choice in filter(None, choices.split(", ")):
            thumb.tap(
                choice if choice == "Log it" else thumb.chip(choice).nth(-1 if line.endswith(choice) else 0)
            )
        expect(phone.locator(".last-move")).to_contain_text(str(number))
    record = service.load("m").record
    assert [finding.code for finding in record.findings] == ["effect", "effect"]
    assert (record.match.winner, record.match.scores) == ("Ana", {"Ana": 7, "Ben": 0})
    check_page(phone)
