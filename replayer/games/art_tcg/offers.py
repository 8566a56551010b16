"""The moves of art-tcg that are on offer now."""

from collections.abc import Iterator

from replayer.engine.state import State
from replayer.engine.view import Choice, Offer, Pick, with_choices
from replayer.games.art_tcg.categories import COLOR, CRITERIA, CRITERION_NAMES, MULTI, Lists, lists_of
from replayer.games.art_tcg.ladder import SWITCH_CARDS
from replayer.games.art_tcg.placing import clashes
from replayer.games.art_tcg.popularity import best_first, leader, tallies
from replayer.games.art_tcg.table import Artwork, Challenge, Contender, Table, Tally, points
from replayer.games.art_tcg.view import LADDER, gallery_key, owes_discard
from replayer.text.tokens import quote, show_points, write_points


def on_offer(state: State[Table]) -> list[Offer]:
    table = state.table
    moves = _in_challenge(state, table.challenge) if table.challenge else _in_turn(state)
    offers = (*_orders(state), *moves, *_redeclarations(state), *_syncs(state))
    return with_choices(offers)


def _lists(state: State[Table]) -> Lists:
    return lists_of(state.setup.options)


def _category(name: str, criterion: int, fits: bool = True, at: tuple[str, str] | None = None) -> Choice:
    return Choice(name, name, fits, name if criterion == COLOR else "", at)


def _categories(state: State[Table], prompt: str, criterion: int, many: bool = False) -> Pick:
    ladder = state.table.ladder
    listed = _lists(state)[criterion]
    names = sorted(listed, key=lambda name: ladder.rank(name) or 0)
    choices = (_category(name, criterion, at=(LADDER, name) if ladder.rank(name) else None) for name in names)
    return Pick(prompt, tuple(choices), many)


def _words(card: Artwork) -> str:
    """A title alone follows its card through a ruling on the declaration."""
    return quote(card.title) if card.title else str(card)


def _hung(seat: int, card: Artwork, more: str = "", label: str = "", at: bool = True) -> Choice:
    place = (gallery_key(seat), str(card)) if at else None
    return Choice(_words(card) + more, str(card) + label, True, card.color, place)


def _artwork(state: State[Table], seat: int | None, placed: tuple[Artwork, ...] = ()) -> tuple[Pick, ...]:
    """A colour, then a medium, for a card from that seat's hand."""
    rule = state.setup.options["multi_placement"]
    has_cards = seat is None or state.table.sides[seat].hand != 0

    def choice(name: str, criterion: int) -> Choice:
        new = not any(clashes(name, earlier[criterion], rule) for earlier in placed)
        return _category(name, criterion, has_cards and new)

    return tuple(
        Pick(CRITERION_NAMES[criterion].capitalize(), tuple(choice(n, criterion) for n in (*names, MULTI)))
        for criterion, names in enumerate(_lists(state))
    )


def _orders(state: State[Table]) -> Iterator[Offer]:
    ladder = state.table.ladder
    if ladder.ranks or not ladder.sure:
        return
    for criterion in CRITERIA:
        if ladder.criterion in (None, criterion):
            pick = _categories(state, "The ladder, top first", criterion, many=True)
            yield Offer(f"Order {CRITERION_NAMES[criterion]}s", "order {}", (pick,))


def _in_turn(state: State[Table]) -> Iterator[Offer]:
    table, seat = state.table, state.turn.seat
    if (winner := owes_discard(state)) is not None:
        yield from _discards(state, winner)
        return
    placed, raised, turns = table.turn.placed, table.turn.raised, table.sides[seat].turns
    if table.turn.counted:
        seat, placed, raised, turns = 1 - seat, (), False, table.sides[1 - seat].turns + 1
    yield Offer("Place", "place {} {}", _artwork(state, None if table.turn.counted else seat, placed))
    if turns > 1:
        picks = (_entrants(state, "Attack with", seat), _entrants(state, "Against", 1 - seat))
        yield Offer("Challenge", "challenge {} vs {}", picks)
    yield from _abilities(state, seat, may_raise=not raised)


def _entrants(state: State[Table], prompt: str, seat: int) -> Pick:
    """A multi card is offered in each category, and a tap on the card itself means its best."""
    table = state.table
    criterion = table.ladder.criterion or COLOR
    choices: list[Choice] = []
    for card in table.sides[seat].gallery:
        if card[criterion] != MULTI:
            choices.append(_hung(seat, card))
            continue
        names = best_first(table, Contender(seat, card, criterion, ""), _lists(state)[criterion])
        choices += (_hung(seat, card, f" in {name}", f" in {name}", at=name == names[0]) for name in names)
    if not table.sides[seat].sure:
        choices += (_category(name, criterion) for name in _lists(state)[criterion])
    return Pick(prompt, tuple(choices))


def _abilities(state: State[Table], seat: int, may_raise: bool = True) -> Iterator[Offer]:
    table = state.table
    side = table.sides[seat]
    coming_draw = 1 if table.turn.counted else 0
    hand = SWITCH_CARDS if side.hand is None else side.hand + coming_draw
    choices = []
    for card, copies in side.gallery.items():
        most = 1 if card.title else min(copies, SWITCH_CARDS)
        choices.append(_hung(seat, card, " from gallery"))
        choices += (_hung(seat, card, f" x{n} from gallery", f" ×{n}", at=False) for n in range(2, most + 1))
    choices += (Choice(f"? x{n} from hand", f"{n} from hand", n <= hand) for n in range(1, SWITCH_CARDS + 1))
    if may_raise and table.ladder.criterion is not None:
        category = _categories(state, "Raise", table.ladder.criterion)
        yield Offer("Raise", "raise {} with {}", (category, Pick("Pay cards worth 2", tuple(choices), True)))
    yield Offer("Switch", "switch with {}", (Pick(f"Pay {SWITCH_CARDS} cards", tuple(choices), True),))


def _in_challenge(state: State[Table], challenge: Challenge) -> Iterator[Offer]:
    attacker, defender = challenge.attacker, challenge.defender
    if not (attacker.category and defender.category):
        yield Offer("Count", "count {} vs {}", (_meets(state, attacker), _meets(state, defender)))
        return
    may_answer = not (challenge.defended or challenge.offense)
    if may_answer:
        yield Offer("Defend", "defend {} {}", _artwork(state, defender.seat))
    if not challenge.offense:
        yield Offer("Offense", "offense {} {}", _artwork(state, attacker.seat))
    counts = tallies(state.table, challenge)
    yield from _discards(state, leader(*counts).seat)
    yield Offer("Resolve", "resolve")
    if may_answer:
        yield from _abilities(state, defender.seat)
    yield Offer("Call popularity", "popularity {} vs {}", tuple(_near(state, side) for side in counts))


def _meets(state: State[Table], contender: Contender) -> Pick:
    pick = _categories(state, f"{state.setup.players[contender.seat]} counts in", contender.criterion)
    fitting = (choice._replace(fits=contender.category in ("", choice.text)) for choice in pick.choices)
    return pick._replace(choices=tuple(fitting))


def _near(state: State[Table], side: Tally) -> Pick:
    calls = (points(halves) for halves in range(max(side.halves - 4, 0), side.halves + 5))
    choices = (Choice(write_points(n), show_points(n), 2 * n == side.halves) for n in calls)
    return Pick(f"{state.setup.players[side.seat]}'s popularity", tuple(choices))


def _discards(state: State[Table], seat: int) -> Iterator[Offer]:
    side = state.table.sides[seat]
    choices = [_hung(seat, card) for card in side.gallery]
    if state.setup.options["winner_discard"] == "gallery_or_hand":
        choices.append(Choice("? from hand", "a card from the hand", side.hand != 0))
    yield Offer("Discard", "discard {}", (Pick(f"{state.setup.players[seat]} discards", tuple(choices)),))
    if not side.sure:
        yield Offer("Discard another", "discard {} {}", _artwork(state, None))


def _redeclarations(state: State[Table]) -> Iterator[Offer]:
    for seat, name in enumerate(state.setup.players):
        titled = tuple(_hung(seat, card) for card in state.table.sides[seat].gallery if card.title)
        picks = (Pick("Redeclare", titled), *_artwork(state, None))
        yield Offer(f"Redeclare {name}'s", f"{name}: redeclare {{}} {{}} {{}}", picks)


def _syncs(state: State[Table]) -> Iterator[Offer]:
    table = state.table
    for criterion in () if table.ladder.sure else CRITERIA:
        pick = _categories(state, "The ladder, top first", criterion, many=True)
        yield Offer(f"Sync {CRITERION_NAMES[criterion]} ladder", "sync ladder {}", (pick,))
    colors, mediums = ((*names, MULTI) for names in _lists(state))
    for side, name in zip(table.sides, state.setup.players, strict=True):
        if not side.sure:
            kinds = tuple(Choice(f"{c} {m}", f"{c} {m}", tint=c) for c in colors for m in mediums)
            yield Offer(
                f"Sync {name}'s gallery", f"sync gallery {name} {{}}", (Pick("Gallery", kinds, True),)
            )
            yield Offer(f"{name}'s gallery is empty", f"sync gallery {name} none")
        if side.hand is None and not state.turn.mover_unsure:
            sizes = tuple(Choice(str(size), str(size)) for size in range(13))
            yield Offer(f"Sync {name}'s hand", f"sync hand {name} {{}}", (Pick("Cards in hand", sizes),))
