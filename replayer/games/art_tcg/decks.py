"""The players' own decks. Each artwork is a card of the match, called `Dusk (Ana)`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from replayer.engine.columns import NAME, PICTURE, TEXT, Column, owned_by, title_of
from replayer.engine.options import Option
from replayer.engine.state import Setup
from replayer.games.art_tcg.artworks import Mention, read_mention
from replayer.games.art_tcg.categories import COLOR, MEDIUM, Lists, lists_of, read_lists
from replayer.games.art_tcg.table import Artwork
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from replayer.text.tokens import unquote
from schemas.header import Card

COLUMNS = (
    NAME._replace(synonyms=(*NAME.synonyms, "artwork")),
    Column("color", "word", "as it is declared, such as `red` or `purple as red`", ("dominant color",)),
    Column("medium", "word", "as it is declared", ("media",)),
    Column("owner", "word", "whose it is; blank for anyone's", ("player",)),
    PICTURE,
    TEXT,
)


def deck_of(seat: int, setup: Setup) -> Iterator[Card]:
    return (card for card in setup.cards if fold(card.word("owner")) in ("", fold(setup.players[seat])))


def listed_card(title: str, seat: int, setup: Setup) -> Card | None:
    if not (title and setup.cards):
        return None
    player = setup.players[seat]
    card = setup.cards.whole(f"{title} ({player})") or setup.cards.whole(title)
    return card if card and fold(card.word("owner")) in ("", fold(player)) else None


def as_listed(mention: Mention, seat: int, setup: Setup) -> Mention:
    """With what the deck says of its title, wherever the move says nothing."""
    if not (card := listed_card(mention.title, seat, setup)):
        return mention
    stated = mention
    if not mention.color:
        with suppress(Unreadable):  # Then it is declared as it is played.
            stated = read_mention(f"{card.word('color')} {card.word('medium')}", lists_of(setup.options))
    return stated._replace(title=title_of(card), picture=mention.picture or card.picture)


def _with_deck(
    cards: Sequence[Card], deck: Sequence[Card], player: str, options: Mapping[str, str]
) -> tuple[Card, ...]:
    """The match's cards, with this deck in place of the player's earlier one."""
    lists = read_lists(options["colors"], options["mediums"])
    others = (card for card in cards if fold(card.word("owner")) != fold(player))
    return (*others, *(owned_by(_declared_in_name(card, lists), player) for card in deck))


def remembered(artwork: Artwork, seat: int, setup: Setup) -> Card:
    """For a rematch: the card as it was last declared."""
    card = listed_card(artwork.title, seat, setup) or Card(artwork.title, copies=1)
    printed = {**card.printed, "color": artwork.color, "medium": artwork.medium}
    return owned_by(card._replace(printed=printed, picture=artwork.picture), setup.players[seat])


def _declared_in_name(card: Card, lists: Lists) -> Card:
    """As in the photo `Dusk - red drawing.jpg`, or the line `"Dusk" red drawing`."""
    if "color" in card.printed:
        return card
    found = re.fullmatch(r'(".+"|.+?(?= [-–] |,| \())[-–, (]+(.+?)\)?', card.name)
    with suppress(Unreadable):
        if found and (said := read_mention(re.sub(",| [-–] ", " ", found[2]), lists)).color:
            printed = {**card.printed, "color": said.declared[COLOR], "medium": said.declared[MEDIUM]}
            return card._replace(name=unquote(found[1]), printed=printed)
    return card


def _read_none(text: str, _: object) -> str:
    if fold(text) != "none":
        raise Unreadable("A deck is listed as its match starts. Title a card that it lacks as you play it.")
    return "none"


OWN_DECK = Option(
    "deck",
    "none",
    "the player's artworks: a list, or a folder of photos",
    _read_none,
    per_player=True,
    from_file=True,
    brings=_with_deck,
)
