"""The slips that could lie at one place in the record. There are many, so they are spelled out lazily."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import combinations, islice, permutations, product
from math import prod
from typing import Any, NamedTuple

from replayer.corrections import read_one_move
from replayer.errors import Unreadable
from replayer.moves import Move
from replayer.reducer import Slot, is_own_turn, reduce
from replayer.shared_verbs import END
from replayer.slips.clues import Clues, is_call
from replayer.slips.edits import Edit, Slip
from replayer.slips.parts import words_in
from replayer.slips.variants import Variant, variants
from replayer.state import Setup, State
from replayer.view import Offer, Pick
from schemas.moves import Nothing, Total, Totals

_MOST_LINES = 150


class Lead(NamedTuple):
    """Edits that are yet to be listed. `odds` is about that of the best, and `work` what listing costs."""

    at: int
    odds: float
    work: float
    follow: "Callable[[], Iterable[Lead | Edit]]"


class Leads:
    def __init__(self, clues: Clues) -> None:
        self.clues, self.trouble = clues, clues.trouble
        self._read: dict[tuple[str, int], Move | None] = {}
        self._telling = self._telling_moves()

    def read(self, text: str, setup: Setup) -> Move | None:
        key = (text, id(setup))
        if key not in self._read:
            try:
                self._read[key] = read_one_move(text, setup)
            except Unreadable:
                self._read[key] = None
        return self._read[key]

    def at(self, at: int) -> Iterator[Lead | Edit]:
        trouble, clues = self.trouble, self.clues
        match, near, logged = trouble.match, clues.nearness(at), trouble.frames[at]
        move = logged.slot.move
        disputed = any(dispute.target == logged.slot.n for dispute in match.open_disputes)
        # A move that a correction put in can only be voided, and nothing can be put before it.
        own_event = isinstance(match.entry(logged.slot.n), Move)
        if own_event:
            yield from self._missed(at, near)
        if disputed or move.verb.name in ("note", "card", "set", "gap"):
            return
        if is_call(move):
            if own_event and at == trouble.at:
                yield from self._recalled(at)
            return
        near *= 3 if at == trouble.at else 1
        earlier = trouble.frames[max(0, at - 3) : at]
        if earlier and earlier[-1].slot.move.words == move.words:
            yield Edit(Slip.DOUBLED, at, "", 5 * near)
        elif any(f.slot.move.words == move.words and f.turn.number == logged.turn.number for f in earlier):
            yield Edit(Slip.DOUBLED, at, "", 0.2 * near)
        else:
            yield Edit(Slip.STRAY, at, "", 0.01 * near)
        if own_event:
            for player in match.header.players:
                if player != logged.player:
                    yield Edit(Slip.WRONG_PLAYER, at, move._replace(player=player).text, 0.03 * near)
            yield Lead(at, near, 8, partial(self.varied, move, at, near, clues.suspects))

    def varied(
        self, move: Move, at: int, odds: float, suspects: Mapping[str, float], slip: Slip | None = None
    ) -> Iterator[Lead]:
        def written(variant: Variant) -> Iterator[Edit]:
            yield Edit(slip or variant.slip, at, variant.of(move).text, odds * variant.odds)

        for variant in variants(move, self.clues, suspects):
            yield Lead(at, odds * variant.odds, 0.3, partial(written, variant))

    def _recalled(self, at: int) -> Iterator[Lead | Edit]:
        """The call as the moves give it, or no call at all."""
        logged = self.trouble.frames[at]
        move, state = logged.slot.move, logged.state
        yield Edit(Slip.STRAY, at, "", 1)
        if isinstance(move.args, Totals):
            scores = dict(zip(state.setup.players, state.standing.scores, strict=True))
            totals = Totals(tuple(Total(player, scores[player]) for player, _ in move.args.totals))
            yield Edit(Slip.WRONG_CALL, at, Move.of(move.verb, totals).text, 10)
            return
        yield from self.varied(move, at, 1, {}, Slip.WRONG_CALL)
        for offer in state.setup.game.offers(self.trouble.before(at)):
            if offer.template.startswith(move.verb.name):
                yield from self._lines(offer, at, 10, "", Slip.WRONG_CALL)

    def _missed(self, at: int, near: float) -> Iterator[Lead | Edit]:
        state, logged = self.trouble.before(at), self.trouble.frames[at]
        players, fits = state.setup.players, self.clues.fits_between
        yield Edit(Slip.MISSED_END, at, "end", near * (0.1 + fits("end", at)))
        # A missed move that named the next player also ended the turn.
        next_player = players[(state.turn.seat + 1) % len(players)]
        opens = 1 if logged.turn.seat != state.turn.seat else 0.02 if logged.slot.move.player else 0.3
        for move, odds in self._telling:
            odds *= near * fits(move.verb.name, at)
            yield Edit(Slip.MISSED, at, move.words if move.verb.own_turn else move.text, odds)
            if is_own_turn(move, state.table):
                yield Edit(Slip.MISSED, at, f"{next_player}: {move.words}", odds * opens)
        yield Lead(at, near / 2, 25, partial(self._offered, state, at, near, ""))
        yield Lead(at, near * opens / 2, 25, partial(self._offered, state, at, near * opens, next_player))

    def _telling_moves(self) -> list[tuple[Move, float]]:
        """Moves logged elsewhere in the record that name a suspect, or score just what is astray."""
        trouble, clues = self.trouble, self.clues
        found: dict[str, tuple[Move, float]] = {}
        for at, frame in enumerate(trouble.frames):
            move = frame.slot.move
            if move.verb.of_play:
                scores = zip(frame.state.standing.scores, trouble.before(at).standing.scores, strict=True)
                pull = clues.pull(move.words) / max(1, len(words_in(move.args)))
                odds = 0.02 * pull * clues.explains(new - old for new, old in scores) ** 0.5
                found[move.words] = (move, odds + found.get(move.words, (move, 0))[1] / 2)
        return sorted(found.values(), key=lambda pair: -pair[1])[:8]

    def _offered(self, state: State[Any], at: int, odds: float, player: str) -> Iterator[Lead]:
        """With `player`, the moves that open that player's turn."""
        if player:
            state = reduce(state, Slot(0, Move.of(END, Nothing()), 0)).state
        for offer in state.setup.game.offers(state):
            sample = self.read(offer.line(*(pick.choices[0].text for pick in offer.picks)), state.setup)
            verb = sample.verb.name if sample else offer.template.split()[0]
            if verb.startswith("sync") or (sample and is_call(sample)):
                continue
            if player and not (sample and is_own_turn(sample, state.table)):
                continue
            share = odds * self.clues.fits_between(verb, at)
            best = prod(max(self._shares(pick).values(), default=0) for pick in offer.picks)
            follow = partial(self._lines, offer, at, share, f"{player}: " if player else "", Slip.MISSED)
            yield Lead(at, share * best, 1, follow)

    def _shares(self, pick: Pick) -> dict[str, float]:
        fitting = [choice.text for choice in pick.choices if choice.fits]
        return {text: self.clues.pull(text) / len(fitting) for text in fitting}

    def _lines(self, offer: Offer, at: int, odds: float, named: str, slip: Slip) -> Iterator[Edit]:
        for picked in islice(product(*map(self._fillings, offer.picks)), _MOST_LINES):
            line = offer.line(*(text for text, _ in picked))
            yield Edit(slip, at, named + line, odds * prod(share for _, share in picked))

    def _fillings(self, pick: Pick) -> list[tuple[str, float]]:
        shares = self._shares(pick)
        if pick.many:
            texts = sorted(shares, key=lambda text: -shares[text])
            singles, shares = shares, {text: share / 2 for text, share in shares.items()}
            for size in (2, 3, 4, 5):
                groups = list(islice(combinations(texts, size), 40))
                for group in groups:
                    pull = max(singles[text] for text in group) * len(texts)
                    shares[", ".join(group)] = pull / size / (len(groups) + 2)
            for order in islice(permutations(texts), 1):
                shares[", ".join(order)] = 0.3
        return sorted(shares.items(), key=lambda pair: -pair[1])
