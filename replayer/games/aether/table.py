"""The table of a game of Aether World."""

from replayer.engine.step import replaced
from replayer.kit.instances import Copy, InPlay, Key
from replayer.kit.piles import EMPTY, Pile
from replayer.kit.places import ZoneType
from replayer.kit.targets import Named
from replayer.kit.zone_verbs import Transfer
from replayer.kit.zones import Zones
from schemas.frozen import Frozen

SPELLS, COMBAT, SUMMONS = "spell", "combat", "summoning"

PLAY = ZoneType("play", words=("play zone",))
HAND = ZoneType("hand", sight="counted")
DECK = ZoneType("deck", sight="counted", layout="pile")
GRAVEYARD = ZoneType("graveyard", layout="pile")
ZONES = (PLAY, HAND, DECK, GRAVEYARD)
PLAYS, HANDS, DECKS, GRAVEYARDS = ((zone.of(0), zone.of(1)) for zone in ZONES)


class Supply(Frozen):
    """What limits the cards that can still come out of one player's hand and deck."""

    fewest_in_deck: int = 0
    played: Pile = EMPTY
    """The copies that have come out of them, less those that have gone in."""
    guests: Pile = EMPTY
    """Tokens, and cards that came from the other side."""
    strangers: int = 0
    """Unseen cards that have gone in, each of which could be anything."""
    mixed: bool = False
    """A gap may have brought them any card of the other deck."""

    def forgotten(self, cards_move: bool) -> "Supply":
        if not cards_move:
            return self._replace(fewest_in_deck=0)
        played = {name: -copies for name, copies in self.guests.items()}
        return self._replace(fewest_in_deck=0, played=played, mixed=True)


class Combat(Frozen):
    declared: bool = False
    defenders: tuple[Key, ...] = ()
    absent: tuple[str, ...] = ()
    """Names declared as defenders though they were not in play. That slip is already reported."""
    attackers: tuple[Key, ...] = ()
    engaged: tuple[Key, ...] = ()
    """The monsters that have been attacked."""
    defenders_unknown: bool = False
    """A slip or a gap leaves it open which defenders still stand."""


class Source(Frozen):
    """The card whose text is being followed: from its cells while `listed`, else by typed effects."""

    seat: int
    copy: Copy
    listed: bool = False
    aimed_at: tuple[Named, ...] = ()


class Table(Frozen):
    play: tuple[InPlay, ...]
    zones: Zones[str]
    """All but the play zones."""
    supplies: tuple[Supply, ...]
    texts_move_cards: bool = False
    """Missed moves may then have returned, stolen or made any card."""
    phase: str = SPELLS
    crystal: str = ""
    """The one that was played this turn."""
    paid: int = 0
    combat: Combat = Combat()
    source: Source | None = None
    lent: tuple[Transfer, ...] = ()
    """The moves that undo those which last until the turn ends."""
    boosted: tuple[str, ...] = ()
    """The monsters that have HP until the turn ends."""
    destroyed: tuple[str, ...] = ()
    """What a card's cell has destroyed this turn. A typed effect may say so again."""

    @property
    def follows_a_cell(self) -> bool:
        return self.source is not None and self.source.listed

    def with_supply(self, seat: int, supply: Supply) -> "Table":
        return self._replace(supplies=replaced(self.supplies, seat, supply))

    def doubting_defenders(self) -> "Table":
        return self._replace(combat=self.combat._replace(defenders_unknown=True))

    def forgotten(self) -> "Table":
        supplies = tuple(each.forgotten(self.texts_move_cards) for each in self.supplies)
        play = tuple(each.forgotten() for each in self.play)
        return Table(play, self.zones.forgotten(ZONES), supplies, self.texts_move_cards)
