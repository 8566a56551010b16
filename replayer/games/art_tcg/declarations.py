"""Which card a mention means, and whether it may be declared so."""

from replayer.engine.facts import Declared, Said
from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.arguments import OneArtwork
from replayer.games.art_tcg.artwork_syntax import Mention
from replayer.games.art_tcg.categories import CRITERIA, MULTI, lists_of, relatives_of, write_relatives
from replayer.games.art_tcg.table import Artwork, Cards, Contender, Side, Table
from replayer.kit.piles import minus, plus
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed


def identify(side: Side, seat: int, mention: Mention, step: Step) -> tuple[Side, Artwork]:
    """A title's first declaration stays in force."""
    stated = Artwork(mention.color, mention.medium, mention.title)
    if not mention.title:
        return side, stated
    key = fold(mention.title)
    known = side.titles.declared.get(key)
    if not mention.color:
        return (side, known) if known else (_with_unseen_title(side, seat, mention.title, step), stated)
    if known is None:
        step.record(Declared(seat, mention.title))
    if known is None or key in side.titles.doubted:
        check_relatives(mention, step)
        return _with_declaration(side, stated), stated
    if known.untitled != stated.untitled:
        message = f"{cited(known.title)} was declared {known.untitled}, not {stated.untitled}. That stays."
        step.flag(findings.REDECLARED, message)
    return side, known


def _with_unseen_title(side: Side, seat: int, title: str, step: Step) -> Side:
    """A card that was declared in a gap has no known categories, so its gallery can't be counted."""
    refusal = _undeclared(side, seat, title, step)
    if side.titles.complete:
        raise refusal
    step.flag(findings.UNSEEN_DECLARATION, f"{refusal} For now, it is taken as declared in the gap.")
    return side._replace(sure=False)


def _with_declaration(side: Side, card: Artwork) -> Side:
    key, titles = fold(card.title), side.titles
    old = titles.declared.get(key) or Artwork(title=card.title)

    def relabelled(cards: Cards) -> Cards:
        return plus(minus(cards, old, cards[old]), card, cards[old]) if old in cards else cards

    gallery = with_title(side, old).gallery if old.untitled in titles.mixed_up else side.gallery
    titles = titles._replace(declared={**titles.declared, key: card}, doubted=titles.doubted - {key})
    return side._replace(gallery=relabelled(gallery), basement=relabelled(side.basement), titles=titles)


def with_title(side: Side, card: Artwork) -> Side:
    """A titled card that is nowhere in sight may be one that hangs without a title."""
    if card in side.gallery or card in side.basement or card.untitled not in side.gallery:
        return side
    return side._replace(gallery=plus(minus(side.gallery, card.untitled), card))


def check_relatives(mention: Mention, step: Step) -> None:
    if not (mention.unlisted_color or mention.unlisted_medium):
        return
    relatives = step.option("relatives")
    for criterion, unlisted in zip(CRITERIA, mention.unlisted, strict=True):
        category = mention[criterion]
        names = lists_of(step.setup.options)[criterion]
        closest = relatives_of(unlisted, names, relatives)
        if not unlisted or category in closest:
            continue
        if category == MULTI:
            step.flag(findings.UNKNOWN_RELATIVE, f"That the {unlisted} card is multi is taken on trust.")
        elif not closest:
            message = f"No relatives of {unlisted} are known, so {category} is taken on trust."
            step.flag(findings.UNKNOWN_RELATIVE, message)
        else:
            widened = write_relatives({**relatives, unlisted: (*closest, category)})
            message = (
                f"{unlisted.capitalize()} may be declared as {listed(closest, 'or')}, not as {category}."
            )
            option = f"relatives={widened}" if unlisted in relatives and unlisted not in names else None
            step.flag(findings.NOT_A_RELATIVE, message, option=option)


def redeclare(table: Table, agreed: OneArtwork, step: Step) -> Table:
    """Where both players own the title, the one who speaks means their own."""
    mention = agreed.card
    key = fold(mention.title)
    owners = [seat for seat in (step.seat, 1 - step.seat) if key in table.sides[seat].titles.declared]
    if not owners and all(side.titles.complete for side in table.sides):
        raise _undeclared(table.sides[step.seat], step.seat, mention.title, step)
    if len(owners) != 1 and step.stated is None:
        named = listed((f"`{name}: redeclare`" for name in step.setup.players), "or")
        step.ambiguous(f"Either player could own {cited(mention.title)}. Write {named}.")
    seat = owners[0] if owners else step.seat
    old = table.sides[seat].titles.declared.get(key)
    card = Artwork(mention.color, mention.medium, old.title if old else mention.title)
    step.flag(findings.AGREED_DECLARATION, f"From here on, {cited(card.title)} counts as {card.untitled}.")
    step.record(Said(f"It was {old.untitled}.") if old else Declared(seat, card.title))
    return _in_challenge_too(
        table.with_side(seat, _with_declaration(table.sides[seat], card)), seat, old, card
    )


def _in_challenge_too(table: Table, seat: int, old: Artwork | None, card: Artwork) -> Table:
    """A named card takes its challenge along into its new category."""
    if not table.challenge:
        return table

    def redeclared(contender: Contender) -> Contender:
        if old is None or (contender.seat, contender.card) != (seat, old):
            return contender
        category = card[contender.criterion]
        return contender._replace(card=card, category=contender.category if category == MULTI else category)

    attacker, defender = map(redeclared, table.challenge.contenders)
    offense = tuple((seat, card) if added == (seat, old) else added for added in table.challenge.offense)
    return table.with_challenge(
        table.challenge._replace(attacker=attacker, defender=defender, offense=offense)
    )


def _undeclared(side: Side, seat: int, title: str, step: Step) -> Unreadable:
    near = did_you_mean(title, (card.title for card in side.titles.declared.values()))
    advice = near or " Give its colour and medium the first time."
    return Unreadable(f"{step.name_of(seat)} has declared no {cited(title)}.{advice}")
