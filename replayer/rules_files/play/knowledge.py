"""What the record proves about unseen cards: finding a named card, and weighing and learning claims."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from replayer.engine.findings import Rule
from replayer.kit.piles import plus
from replayer.kit.places import Place
from replayer.rules_files.play import findings
from replayer.rules_files.play.dealing import BLANK, LOST, POOL
from replayer.rules_files.play.values import Claim, Held, Hidden, Maybe, Partly, Truth
from replayer.rules_files.play.work import Work
from replayer.text.spelling import listed


class Lesson(NamedTuple):
    """A move that kept this rule only if a hand lacked something."""

    event: int
    rule: Rule
    move: str


def find(work: Work, name: str, place: Place, taken: Collection[Held] = ()) -> Held:
    """A copy that is known to lie there, else one of the unseen cards. It is found even where it can't be."""
    for card in work.zones[place].seen:
        if card.name == name and card not in taken:
            return card
    return turn_up(work, name, place)


def turn_up(work: Work, name: str, place: Place) -> Held:
    """One of the zone's unseen cards is this one."""
    work.spend_on_matching()
    blurred, has_blanks = work.is_blurred(place), BLANK in work.box.unseen.copies
    lessons = _reveal(work, name, POOL if blurred else place)
    if lessons is not None:
        if lessons and place not in work.unchecked:
            what = f"{name} can't be in {place.tell(work.setup.players)}"
            work.flag(lessons[0].rule, f"{what}, {_given(lessons)}", (name,))
        return work.name_one(name, place)
    has_room = work.zones[place].unseen != 0
    is_new = not (name in work.listed or has_blanks) or (blurred and work.book.makes_cards)
    if place not in work.unchecked and not (has_room and (is_new or _reveal(work, name, LOST) is not None)):
        message = _why_not_in(work, name, place)
        work.flag(findings.not_in(place.zone), message + stop_checking(work, place, name), (name,))
    _lose_a_card(work, place)
    return work.name_one(name, place)


def stop_checking(work: Work, place: Place, name: str = "") -> str:
    """An impossible card was mistyped, or misdealt, or taken from elsewhere, and each would leave other
    cards in the zone. So its owner's cards go unchecked, as do those of a hand that was said to hold it.
    """
    if work.is_blurred(place) or not (work.is_hidden(place) or work.zones[place].unseen):
        return ""
    holders = (it.seat for it in work.places() if work.is_hidden(it) and work.zones[it].named(name))
    seats = {place.seat, *holders} - {None}
    places = {place, *(it for it in work.places() if it.seat in seats)}
    for each in filter(work.is_hidden, places):
        work.hide(each)
    work.unchecked |= places
    return (
        f" The cards in {place.tell(work.setup.players)} are not checked again until a new deal or a `sync`."
    )


def _reveal(work: Work, name: str, holder: Place) -> Sequence[Lesson] | None:
    """A card that was defined as it turned up is one of the blanks, as long as it has copies left."""
    unseen, lessons = work.unseen.revealing(holder, name)
    if unseen is None and name not in work.listed:
        copies = work.card(name).copies
        if copies is None or copies > work.written_in.get(name, 0):
            unseen, lessons = work.unseen.revealing(holder, BLANK)
            work.written_in = plus(work.written_in, name) if unseen else work.written_in
    if unseen is None:
        return None
    work.unseen = unseen
    return lessons


def _lose_a_card(work: Work, place: Place) -> None:
    """Some card did leave a hand, and it may have been any. So its size stays right for the next deal."""
    if work.is_hidden(place):
        work.hide(place)
    if work.zones[place].unseen:
        work.unseen = work.unseen.moving(place, LOST, 1).forgetting((), LOST)


def _why_not_in(work: Work, name: str, place: Place) -> str:
    players, contents = work.setup.players, work.zones[place]
    where = place.tell(players)
    if contents.unseen == 0:
        holds = listed(card.name for card in contents.seen)
        return f"{name} is not in {where}, which {f'holds {holds}' if holds else 'is empty'}."
    if work.unseen.cards & work.unseen.copies.get(name, 0):
        return f"No shuffle puts {name} in {where} here."
    places = [it.tell(players) for it in work.places() if work.zones[it].named(name)]
    there = f"it is in {listed(places)}" if places else "no copy of it is left"
    return f"{name} can't be in {where}: {there}."


def _given(lessons: Sequence[Lesson]) -> str:
    moves = listed((f"move {it.event} ({it.move})" for it in sorted(lessons)), most=6)
    sentences = " ".join(dict.fromkeys(lesson.rule.sentence for lesson in lessons))
    slip = "Either move may be the slip." if len(lessons) == 1 else "Any of these moves may be the slip."
    return f"given {moves}. {sentences} {slip}"


def as_a_whole(work: Work, cards: Any) -> Any:
    """For a sum or a count: nobody may know which cards are in a hand and which in its deck, and yet all
    know what the two hold together.
    """
    if type(cards) is not Partly or not all(work.is_followed(part.place) for part in cards.unseen):
        return cards
    work.spend_on_matching()
    could_be = {part.place: set(work.unseen.names(part.place)) for part in cards.unseen}
    wanted = [could_be[part.place] if part.names is None else part.names for part in cards.unseen]
    names = sorted(set().union(*wanted))
    is_one_question = [each.intersection(names) for each in could_be.values()] == wanted
    found = work.unseen.shared_by(could_be, names) if is_one_question and BLANK not in names else None
    return cards if found is None else (*cards.seen, *map(Held, found))


def _names(work: Work, claim: Claim) -> Collection[str]:
    return work.unseen.copies if claim.cards.names is None else claim.cards.names


def _could_hold(work: Work, claim: Claim) -> bool:
    place = claim.cards.place
    return any(work.unseen.could_hold(place, name) for name in _names(work, claim))


def _is_possible(work: Work, claims: Sequence[Claim]) -> bool:
    for claim in claims:
        if work.is_followed(claim.cards.place):
            work.spend_on_matching()
            names = _names(work, claim)
            if not (
                _could_hold(work, claim) if claim.some else work.unseen.could_lack(claim.cards.place, names)
            ):
                return False
    return True


def weighed(work: Work, truth: Truth) -> Truth:
    """True or false, where every deal that fits the record agrees."""
    if not isinstance(truth, Maybe):
        return truth
    if not _is_possible(work, truth.if_true):
        return False
    return truth if _is_possible(work, truth.if_false) else True


def decided(work: Work, truth: Truth) -> bool:
    if isinstance(truth, Maybe) and isinstance(truth := weighed(work, truth), Maybe):
        raise Hidden(truth.place)
    return truth


def require(work: Work, rule: Rule, truth: Truth, about: tuple[str, ...], values: str = "") -> None:
    """The rule is broken only if it is false in every deal. Otherwise the record shows that it held."""
    if truth is False:
        work.flag(rule, f"{work.describe()}{values}. {rule.sentence}", about)
    for claim in truth.if_true if isinstance(truth, Maybe) else ():
        place = claim.cards.place
        if not work.is_followed(place):
            continue
        work.spend_on_matching()
        earlier: Sequence[Lesson] | None
        if claim.some:
            earlier = None if _could_hold(work, claim) else ()
        else:
            lesson = Lesson(work.step.event, rule, work.describe())
            work.unseen, earlier = work.unseen.lacking(place, _names(work, claim), lesson)
        if earlier is not None:
            why = f", {_given(earlier)}" if earlier else f". {rule.sentence}"
            work.flag(rule, f"{work.describe()}: no deal allows that{why}", about)
            return
