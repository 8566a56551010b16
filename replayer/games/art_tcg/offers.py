"""The moves of art-tcg that are on offer now."""

from collections.abc import Callable, Iterator
from functools import partial

from replayer.engine.columns import title_of
from replayer.engine.offers import Choice, Offer, Pick, with_choices
from replayer.engine.state import State
from replayer.games.art_tcg.artworks import Mention
from replayer.games.art_tcg.categories import COLOR, CRITERIA, CRITERION_NAMES, MULTI, lists_of
from replayer.games.art_tcg.decks import as_listed, deck_of
from replayer.games.art_tcg.facts import points
from replayer.games.art_tcg.findings import CATEGORY_TWICE, HAND_TOO_SMALL, NOT_IN_HAND
from replayer.games.art_tcg.ladder import SWITCH_CARDS
from replayer.games.art_tcg.placing import clashes
from replayer.games.art_tcg.popularity import best_first, count_of
from replayer.games.art_tcg.syntax import kinds
from replayer.games.art_tcg.table import GALLERIES, HANDS, ZONES, Artwork, Challenge, Contender, Table
from replayer.games.art_tcg.view import LADDER, owes_discard
from replayer.games.art_tcg.zones import why_not_in
from replayer.kit.places import Place
from replayer.kit.requirements import dimmed
from replayer.kit.zone_offers import lying_in, move_offers, sync_offers
from replayer.text.spelling import fold
from replayer.text.tokens import quote, show_points, write_points


def on_offer(state: State[Table]) -> list[Offer]:
    return with_choices(_Offers(state).all())


def _card(card: Artwork, more: str = "", label: str = "", place: Place | None = None) -> Choice:
    """A title alone follows its card through a ruling on the declaration."""
    words, at = quote(card.title) if card.title else str(card), place and (place.key, str(card))
    return Choice(words + more, card.name + label, tint=card.color, at=at, picture=card.picture)


class _Offers:
    def __init__(self, state: State[Table]) -> None:
        self.state, self.table, self.setup = state, state.table, state.setup
        self.lists, self.ladder = lists_of(state.setup.options), state.table.ladder

    def all(self) -> Iterator[Offer]:
        for criterion in () if self.ladder.ranks or not self.ladder.sure else CRITERIA:
            if self.ladder.criterion in (None, criterion):
                yield Offer(f"Order {CRITERION_NAMES[criterion]}s", "order {}", (self.ranks(criterion),))
        if self.table.challenge:
            yield from self.in_challenge(self.table.challenge)
        elif (winner := owes_discard(self.state)) is not None:
            yield from (offer._replace(player=self.setup.players[winner]) for offer in self.discards(winner))
        elif self.table.turn.counted:
            # The next tap opens the other player's turn.
            seat = 1 - self.state.turn.seat
            yield from (offer._replace(player=self.setup.players[seat]) for offer in self.in_turn(seat))
        else:
            yield from self.in_turn(self.state.turn.seat)
        lying = lying_in(ZONES, self.state, self.table.zones.__getitem__, _card)
        yield from move_offers(ZONES, self.state, lying, self.any_artwork())
        yield from self.redeclarations()
        yield from self.syncs()

    def categories(self, prompt: str, criterion: int) -> Pick:
        def choice(name: str) -> Choice:
            on_the_ladder = (LADDER, name) if name in self.ladder.ranks else None
            return Choice(name, name, tint=name if criterion == COLOR else "", at=on_the_ladder)

        return Pick.of(prompt, map(choice, self.lists[criterion]))

    def ranks(self, criterion: int) -> Pick:
        pick = self.categories("The ladder, top first", criterion)
        return pick._replace(many=True, most=len(pick.choices))

    def declaration(self, placed: tuple[Artwork, ...] = ()) -> tuple[Pick, ...]:
        """A colour, then a medium."""

        def choice(name: str, by: int) -> Choice:
            used = CATEGORY_TWICE if self.is_used(name, by, placed) else None
            return dimmed(Choice(name, name, tint=name if by == COLOR else ""), used)

        return tuple(
            Pick.of(CRITERION_NAMES[by].capitalize(), [choice(name, by) for name in (*self.lists[by], MULTI)])
            for by in CRITERIA
        )

    def is_used(self, category: str, criterion: int, placed: tuple[Artwork, ...]) -> bool:
        rule = self.setup.options["multi_placement"]
        return any(clashes(category, card[criterion], rule) for card in placed)

    def titled(self, seat: int) -> list[Artwork]:
        """The player's deck in its own order, then the titles that it doesn't list."""
        titles = map(title_of, deck_of(seat, self.setup))
        listed = (as_listed(Mention(title=title), seat, self.setup) for title in titles)
        cards = {fold(each.title): Artwork(*each[:3], each.picture) for each in listed}
        cards |= {title: card for title, (card, _) in self.table.sides[seat].declarations.items()}
        return list(cards.values())

    def from_hand(self, verb: str, seat: int, placed: tuple[Artwork, ...] = ()) -> Iterator[Offer]:
        """A card of the deck is one tap. Any other is declared, and may get a title and a photo."""
        label, declaration = verb.capitalize(), self.declaration(placed)
        empty = self.table.zones[HANDS[seat]].size == 0 and not self.table.turn.counted

        def choice(card: Artwork) -> Choice:
            used = any(self.is_used(card[by], by, placed) for by in CRITERIA)
            gone = why_not_in(self.table, HANDS[seat], card)
            return dimmed(_card(card), NOT_IN_HAND if gone else CATEGORY_TWICE if used else None)

        def offer(name: str, *picks: Pick, group: str = "") -> Offer:
            blanks = ("picture {}" if pick.typed == "photo" else "{}" for pick in picks)
            return Offer(name, " ".join((verb, *blanks)), picks, group)

        titled = self.titled(seat)
        title, photo = Pick("Title", (), typed="name"), Pick("Photo", (), typed="photo")
        offers = (
            offer(label, Pick.of(label, (choice(card) for card in titled if card.color))),
            offer(label, Pick.of(label, (choice(card) for card in titled if not card.color)), *declaration),
            offer(label, *declaration),
            offer(f"{verb} with a photo", title, *declaration, photo, group="New card"),
            offer(f"{verb} with a title", title, *declaration, group="New card"),
        )
        return (it._replace(fits=not empty, reason=HAND_TOO_SMALL.sentence * empty) for it in offers)

    def in_turn(self, seat: int) -> Iterator[Offer]:
        begun = not self.table.turn.counted
        yield from self.from_hand("place", seat, self.table.turn.placed if begun else ())
        if self.table.sides[seat].turns > begun:
            picks = (self.entrants("Attack with", seat), self.entrants("Against", 1 - seat))
            yield Offer("Challenge", "challenge {} vs {}", picks)
        yield from self.abilities(seat, may_raise=not (begun and self.table.turn.raised))

    def entrants(self, prompt: str, seat: int) -> Pick:
        """A multi card is offered in each category, and a tap on the card itself means its best."""
        criterion, place = self.ladder.criterion or COLOR, GALLERIES[seat]
        best, *others = best_first(self.table, Contender(seat, None, criterion, ""), self.lists[criterion])
        choices: list[Choice] = []
        for card in self.table.gallery(seat).seen:
            counted_in = f" in {best}" if card[criterion] == MULTI else ""
            choices.append(_card(card, counted_in, counted_in, place))
            choices += (_card(card, f" in {name}", f" in {name}") for name in others if counted_in)
        if not self.table.gallery(seat).known:
            choices += (choice._replace(at=None) for choice in self.categories("", criterion).choices)
        return Pick.of(prompt, choices)

    def payable(self, seat: int, fits: Callable[[Artwork], object], place: Place | None) -> list[Choice]:
        """The gallery's cards, and unseen ones from the hand."""
        size = self.table.zones[HANDS[seat]].size
        most = SWITCH_CARDS if size is None else size + bool(self.table.turn.counted)
        choices = []
        for card, copies in self.table.gallery(seat).seen.items():
            several = range(2, 2 if card.title else min(copies, SWITCH_CARDS) + 1)
            ways = (
                _card(card, " from gallery", place=place),
                *(_card(card, f" x{n} from gallery", f" ×{n}") for n in several),
            )
            choices += [way._replace(group="From the gallery", fits=bool(fits(card))) for way in ways]
        unseen = ((n, f"{n} from hand") for n in range(1, SWITCH_CARDS + 1))
        return [*choices, *(Choice(words, words, n <= most, group="Unseen") for n, words in unseen)]

    def abilities(self, seat: int, may_raise: bool = True) -> Iterator[Offer]:
        if may_raise and (criterion := self.ladder.criterion) is not None:
            held = [it for it in self.titled(seat) if not why_not_in(self.table, HANDS[seat], it)]
            held += (Artwork(*kind[:2]) for kind in kinds(self.setup))
            for category in self.categories("Raise", criterion).choices:
                worth = partial(Artwork.worth, criterion=criterion, category=category.text)
                seen = (_card(it, " from hand")._replace(group="From the hand") for it in held if worth(it))
                payable = (*self.payable(seat, worth, GALLERIES[seat]), *seen)
                paid = Pick("Pay cards worth 2", payable, many=True)
                yield Offer("Raise", "raise {} with {}", (Pick("Raise", (category,)), paid))
        # With its place on the table, each card there would get a Switch button.
        paid = Pick.of(f"Pay {SWITCH_CARDS} cards", self.payable(seat, any, None), many=True)
        yield Offer("Switch", "switch with {}", (paid,))

    def in_challenge(self, challenge: Challenge) -> Iterator[Offer]:
        players, (attacker, defender) = self.setup.players, challenge.contenders
        if not (attacker.category and defender.category):
            yield Offer("Count", "count {} vs {}", (self.meets(attacker), self.meets(defender)))
            return
        may_answer = not (challenge.defended or challenge.offense)
        yield from self.from_hand("defend", defender.seat) if may_answer else ()
        yield from self.from_hand("offense", attacker.seat) if not challenge.offense else ()
        count = count_of(self.table, challenge)
        yield from self.discards(count.winner.seat)
        yield Offer("Resolve", "resolve")
        yield from self.abilities(defender.seat) if may_answer else ()
        calls = []
        for side in (count.attack, count.defense):
            near = map(points, range(max(side.halves - 4, 0), side.halves + 5))
            choices = (Choice(write_points(n), show_points(n), 2 * n == side.halves) for n in near)
            calls.append(Pick.of(f"{players[side.seat]}'s popularity", choices))
        yield Offer("Call popularity", "popularity {} vs {}", tuple(calls))

    def meets(self, contender: Contender) -> Pick:
        pick = self.categories(f"{self.setup.players[contender.seat]} counts in", contender.criterion)
        fitting = (choice._replace(fits=contender.category in ("", choice.text)) for choice in pick.choices)
        return pick._replace(choices=tuple(fitting))

    def discards(self, seat: int) -> Iterator[Offer]:
        choices = [_card(card, place=GALLERIES[seat]) for card in self.table.gallery(seat).seen]
        if self.setup.options["winner_discard"] == "gallery_or_hand":
            has_cards = self.table.zones[HANDS[seat]].size != 0
            choices.append(Choice("? from hand", "a card from the hand", has_cards))
        yield Offer("Discard", "discard {}", (Pick.of(f"{self.setup.players[seat]} discards", choices),))
        if not self.table.gallery(seat).known:
            yield Offer("Discard another", "discard {} {}", self.declaration())

    def any_artwork(self) -> list[Choice]:
        return [_card(Artwork(*kind[:2])) for kind in kinds(self.setup)]

    def redeclarations(self) -> Iterator[Offer]:
        for seat, name in enumerate(self.setup.players):
            titled = tuple(_card(card) for card in self.table.gallery(seat).seen if card.title)
            picks = (Pick("Redeclare", titled), *self.declaration())
            yield Offer(f"{name}'s", f"{name}: redeclare {{}} {{}} {{}}", picks, "Redeclare")

    def syncs(self) -> Iterator[Offer]:
        def cards(place: Place) -> list[Choice]:
            return [_card(card) for card in self.titled(place.seat or 0) if card.color] + self.any_artwork()

        for by in () if self.ladder.sure else CRITERIA:
            yield Offer(f"the {CRITERION_NAMES[by]} ladder", "sync ladder {}", (self.ranks(by),), "Sync")
        if any(side.gaps for side in self.table.sides) or not self.table.sure:
            yield from sync_offers(ZONES, self.state, self.table.zones.__getitem__, cards)
