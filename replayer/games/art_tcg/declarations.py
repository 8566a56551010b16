"""Which card a mention means, and whether it may be declared so."""

from replayer.engine.columns import title_of
from replayer.engine.facts import Declared, Said
from replayer.engine.step import Step
from replayer.engine.view import card_text
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.artworks import Mention
from replayer.games.art_tcg.categories import MULTI, lists_of, relatives_of, write_relatives
from replayer.games.art_tcg.decks import as_listed, deck_of, listed_card
from replayer.games.art_tcg.syntax import OneArtwork
from replayer.games.art_tcg.table import GALLERIES, PLACES_OF, Artwork, Contender, Table
from replayer.kit.card_effects import effect_text
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed


def identify(table: Table, seat: int, mention: Mention, step: Step) -> tuple[Table, Artwork]:
    """A title's first declaration stays in force."""
    if not mention.title:
        return table, Artwork(mention.color, mention.medium)
    side = table.sides[seat]
    known = side.declared(mention.title)
    theirs = None if known else table.sides[1 - seat].declared(mention.title)
    if theirs and mention.color in ("", theirs.color) and table.holds(seat, theirs):
        return table, theirs  # An effect has brought it over.
    mention = mention if known else as_listed(mention, seat, step.setup)
    if not mention.color:
        return (table, known) if known else _unseen_title(table, seat, mention.title, step)
    if known and side.declarations[fold(known.title)][1] >= side.gaps:
        if known[:2] != mention[:2]:
            declared, stated = known.untitled, Artwork(*mention[:2])
            message = f"{cited(known.title)} was declared {declared}, not {stated}. That stays."
            step.flag(findings.REDECLARED, message)
        return table, known
    card = _as_declared(mention, known, seat, step)
    if card != known:
        step.record(Declared(seat, mention.title, " ".join(mention.declared)))
    check_relatives(mention, step)
    return _with_declaration(table, seat, card), card


def _as_declared(mention: Mention, known: Artwork | None, seat: int, step: Step) -> Artwork:
    if known:
        return known._replace(color=mention.color, medium=mention.medium)
    card = listed_card(mention.title, seat, step.setup)
    text = card_text(card) or effect_text(card) if card else ""
    return Artwork(mention.color, mention.medium, mention.title, mention.picture, text)


def _unseen_title(table: Table, seat: int, title: str, step: Step) -> tuple[Table, Artwork]:
    """A card that was declared in a gap has no known categories, so its gallery can't be counted."""
    refusal = _undeclared(table, seat, title, step)
    if not table.sides[seat].gaps:
        raise refusal
    step.flag(findings.UNSEEN_DECLARATION, f"{refusal} For now, it is taken as declared in the gap.")
    return table.put(GALLERIES[seat], table.gallery(seat).forgotten()), Artwork(title=title)


def _with_declaration(table: Table, seat: int, card: Artwork) -> Table:
    side = table.sides[seat]
    old = side.declared(card.title) or Artwork(title=card.title)
    if old.untitled in side.mixed_up:
        table = with_title(table, seat, old)
    for place in PLACES_OF[seat] if old.color or side.gaps else ():
        for _ in range(table.zones[place].count(old)):
            table = table.put(place, table.zones[place].swapped(old, card))
    return table.with_side(seat, side.with_declaration(card))


def with_title(table: Table, seat: int, card: Artwork) -> Table:
    """A titled card that is nowhere in sight may be one that hangs without a title."""
    gallery = table.gallery(seat)
    if not gallery.count(card.untitled) or table.holds(seat, card):
        return table
    return table.put(GALLERIES[seat], gallery.swapped(card.untitled, card))


def check_relatives(mention: Mention, step: Step) -> None:
    if not any(mention.unlisted):
        return
    relatives, lists = step.option("relatives"), lists_of(step.setup.options)
    for unlisted, category, names in zip(mention.unlisted, mention, lists, strict=False):
        if not unlisted or category in (closest := relatives_of(unlisted, names, relatives)):
            continue
        if category == MULTI:
            step.flag(findings.UNKNOWN_RELATIVE, f"That the {unlisted} card is multi is taken on trust.")
        elif not closest:
            message = f"No relatives of {unlisted} are known, so {category} is taken on trust."
            step.flag(findings.UNKNOWN_RELATIVE, message)
        else:
            widened = write_relatives({**relatives, unlisted: (*closest, category)})
            option = f"relatives={widened}" if unlisted in relatives and unlisted not in names else None
            allowed = listed(closest, "or")
            message = f"{unlisted.capitalize()} may be declared as {allowed}, not as {category}."
            step.flag(findings.NOT_A_RELATIVE, message, option=option)


def redeclare(table: Table, agreed: OneArtwork, step: Step) -> Table:
    """Where both players own the title, the one who speaks means their own."""
    mention = agreed.card
    owners = [seat for seat in (step.seat, 1 - step.seat) if table.sides[seat].declared(mention.title)]
    if not owners and not any(side.gaps for side in table.sides):
        raise _undeclared(table, step.seat, mention.title, step)
    if len(owners) != 1 and step.stated is None:
        named = listed((f"`{name}: redeclare`" for name in step.setup.players), "or")
        step.ambiguous(f"Either player could own {cited(mention.title)}. Write {named}.")
    seat = owners[0] if owners else step.seat
    old = table.sides[seat].declared(mention.title)
    card = _as_declared(mention, old, seat, step)
    card = card._replace(picture=mention.picture or card.picture)
    step.flag(findings.AGREED_DECLARATION, f"From here on, {cited(card.title)} counts as {card.untitled}.")
    step.record(Declared(seat, card.title, str(card.untitled)))
    if old:
        step.record(Said(f"It was {old.untitled}."))
    table = _with_declaration(table, seat, card)
    if not (old and table.challenge):
        return table

    def taken_along(contender: Contender) -> Contender:
        if (contender.seat, contender.card) != (seat, old):
            return contender
        category = card[contender.criterion]
        return contender._replace(card=card, category=contender.category if category == MULTI else category)

    challenge = table.challenge.between(map(taken_along, table.challenge.contenders))
    offense = tuple((seat, card) if added == (seat, old) else added for added in challenge.offense)
    return table._replace(challenge=challenge._replace(offense=offense))


def _undeclared(table: Table, seat: int, title: str, step: Step) -> Unreadable:
    declared = (card.title for card, _ in table.sides[seat].declarations.values())
    titles = {*declared, *map(title_of, deck_of(seat, step.setup))}
    near = "" if title in titles else did_you_mean(title, sorted(titles))
    advice = near or " Give its colour and medium the first time."
    return Unreadable(f"{step.name_of(seat)} has declared no {cited(title)}.{advice}")
