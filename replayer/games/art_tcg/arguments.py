"""What the moves of art-tcg state."""

from typing import NamedTuple

from replayer.games.art_tcg.artwork_syntax import UNSEEN, Mention
from schemas.fields import Points

HAND, GALLERY = "hand", "gallery"


class Artworks(NamedTuple):
    cards: tuple[Mention, ...]


class OneArtwork(NamedTuple):
    card: Mention


class Paid(NamedTuple):
    card: Mention
    zone: str = ""


class Payment(NamedTuple):
    """A switch has no category."""

    cards: tuple[Paid, ...]
    category: str = ""


class Entrant(NamedTuple):
    """One side of a challenge: a card, a category, or a card in a category."""

    card: Mention = UNSEEN
    category: str = ""


class Pairing(NamedTuple):
    attacker: Entrant
    defender: Entrant


class Categories(NamedTuple):
    categories: tuple[str, ...]


class Call(NamedTuple):
    attacker: Points
    defender: Points


class Gallery(NamedTuple):
    player: str
    cards: tuple[Mention, ...]


class HandSize(NamedTuple):
    player: str
    size: int
