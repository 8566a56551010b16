"""The slips that could lie at one place in the record. There are many, so they are spelled out lazily.

The odds are rough, and only their ratios matter: a move logged twice in a row is a far likelier slip than
one that was never made.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from replayer.analysis.slips import offered
from replayer.analysis.slips.arguments import is_call, parts, with_part
from replayer.analysis.slips.edits import Edit, Slip
from replayer.analysis.slips.priors import Priors
from replayer.analysis.slips.variants import Variant, variants
from replayer.engine.moves import Move
from replayer.engine.offers import Offer
from replayer.engine.reducer import is_own_turn, try_out
from replayer.engine.shared_verbs import END
from replayer.engine.state import Setup, Side, State
from replayer.engine.winning import side_score
from replayer.entry.corrections import read_one_move
from replayer.text.errors import Unreadable
from schemas.fields import Points
from schemas.moves import Nothing, Total, Totals

# Without one of these, the record would check less or mean something else, rather than fit better.
_LEFT_ALONE = ("note", "card", "set", "gap", "rate")


class Candidate(NamedTuple):
    """Edits that are yet to be listed. `odds` is about that of the best, and `work` what listing costs."""

    at: int
    odds: float
    work: float
    list_edits: "Callable[[], Iterable[Candidate | Edit]]"


class Candidates:
    def __init__(self, priors: Priors) -> None:
        self._priors, self._violation = priors, priors.violation
        self._game = priors.violation.match.game
        self._read: dict[tuple[str, int], Move | None] = {}
        self._telling = priors.telling_moves()
        self._disputed = {dispute.target for dispute in self._violation.match.open_disputes}
        state = self._violation.before(self._violation.at)
        choices = sum(len(pick.choices) for offer in state.setup.game.offers(state) for pick in offer.picks)
        self._work_of_offers = 15 + (choices + len(state.setup.cards)) / 5

    def read(self, text: str, setup: Setup) -> Move | None:
        key = (text, id(setup))
        if key not in self._read:
            try:
                self._read[key] = read_one_move(text, setup)
            except Unreadable:
                self._read[key] = None
        return self._read[key]

    def at(self, at: int) -> Iterator[Candidate | Edit]:
        violation, near = self._violation, self._priors.nearness(at)
        logged = violation.frames[at]
        move = logged.slot.move
        yield from self._missed(at, near)
        if logged.slot.n in self._disputed or move.verb.name in _LEFT_ALONE:
            return
        near *= 3 if at == violation.at else 1
        if not is_call(move, self._game):
            yield self._struck(at, near)
            for player in logged.state.setup.players if logged.player else ():
                if player != logged.player:
                    yield Edit(Slip.WRONG_PLAYER, at, move._replace(player=player).text, 0.03 * near)
            yield self.varied(move, at, near, self._priors.suspects)
        elif at == violation.at:
            yield Edit(Slip.STRAY, at, "", 0.01)
            yield from self._recalled(at)

    def varied(
        self, move: Move, at: int, odds: float, suspects: Mapping[str, float], slip: Slip | None = None
    ) -> Candidate:
        def written(variant: Variant) -> Iterator[Edit]:
            yield Edit(slip or variant.slip, at, variant.of(move).text, odds * variant.odds)

        def listed() -> Iterator[Candidate]:
            for variant in variants(move, self._priors, suspects):
                yield Candidate(at, odds * variant.odds, 0.5, partial(written, variant))

        return Candidate(at, odds, 8, listed)

    def made_to_measure(self, edit: Edit, move: Move, shift: Sequence[Points]) -> Iterator[Edit]:
        """A missed move that changes the right score by the wrong amount is tried with the right one."""
        pairs = [pair for pair in zip(shift, self._priors.miscount or (), strict=False) if any(pair)]
        if len(pairs) == 1 and pairs[0][0] * pairs[0][1] > 0:
            moved, miscount = pairs[0]
            for part in parts(move.args):
                if part.is_number and abs(part.value) == abs(moved):
                    args = with_part(move.args, part.path, miscount if part.value == moved else -miscount)
                    yield edit._replace(text=Move.of(move.verb, args, move.player).text)

    def _struck(self, at: int, near: float) -> Edit:
        *earlier, logged = self._violation.frames[max(0, at - 3) : at + 1]
        same = [f.slot.move.words == logged.slot.move.words and f.seat == logged.seat for f in earlier]
        if same[-1:] == [True] or (earlier and earlier[-1].slot.move == logged.slot.move):
            return Edit(Slip.DOUBLED, at, "", 5 * near)
        return Edit(Slip.DOUBLED, at, "", 0.1 * near) if any(same) else Edit(Slip.STRAY, at, "", 0.01 * near)

    def _recalled(self, at: int) -> Iterator[Candidate | Edit]:
        """The call as the moves give it."""
        logged = self._violation.frames[at]
        move, state = logged.slot.move, logged.state
        if isinstance(move.args, Totals):
            sides = (Side(name, tuple(state.setup.seats_of(name))) for name, _ in move.args.totals)
            totals = Totals(
                tuple(Total(it.name, side_score(state.setup, it, state.standing.scores)) for it in sides)
            )
            yield Edit(Slip.WRONG_CALL, at, Move.of(move.verb, totals).text, 10)
            return
        yield self.varied(move, at, 10, {}, Slip.WRONG_CALL)
        for offer in state.setup.game.offers(self._violation.before(at)):
            if offer.template.startswith(move.verb.name):
                yield from self._lines(offer, at, 10, "", Slip.WRONG_CALL)

    def _missed(self, at: int, near: float) -> Iterator[Candidate | Edit]:
        state, logged = self._violation.before(at), self._violation.frames[at]
        fits = self._priors.fits_between
        # Each name that a missed move may have had, and the odds. The next player's also ended the turn.
        movers = {"": near}
        if END in self._game.all_verbs:
            next_player = try_out(state, Move.of(END, Nothing())).state.turn.seat
            opens = 1.0
            if logged.turn.seat == state.turn.seat:
                opens = 0.05 if logged.slot.move.player else 0.3
            name, ends = state.setup.players[next_player], near * (0.3 + fits(END.name, at))
            movers[name] = near * opens
            yield Edit(Slip.MISSED_END, at, "end", ends)
            yield Edit(Slip.MISSED_END, at, f"{name}: end", ends / 4)
        for player, odds in movers.items():
            for move, share in self._telling:
                share *= odds * fits(move.verb.name, at)
                if is_own_turn(move, state.table):
                    yield Edit(Slip.MISSED, at, move._replace(player=player or None).text, share)
                elif not player:
                    yield Edit(Slip.MISSED, at, move.text, share)
            yield Candidate(
                at, odds / 2, self._work_of_offers, partial(self._offered, state, at, odds, player)
            )

    def _offered(self, state: State[Any], at: int, odds: float, player: str) -> Iterator[Candidate]:
        """With `player`, the moves that open that player's turn."""
        if player:
            state = try_out(state, Move.of(END, Nothing())).state
        for offer in state.setup.game.offers(state):
            if not all(pick.choices for pick in offer.picks) or (player and offer.player):
                continue
            sample = self.read(offer.line(*(pick.choices[0].text for pick in offer.picks)), state.setup)
            verb = sample.verb.name if sample else offer.template.split()[0]
            if verb.startswith("sync") or (sample and is_call(sample, self._game)):
                continue
            if player and sample and not is_own_turn(sample, state.table):
                continue
            share = odds * self._priors.fits_between(verb, at)
            list_edits = partial(self._lines, offer, at, share, f"{player}: " if player else "", Slip.MISSED)
            yield Candidate(at, share * offered.best_share(offer, self._priors.weight), 2, list_edits)

    def _lines(self, offer: Offer, at: int, odds: float, named: str, slip: Slip) -> Iterator[Edit]:
        for line, share in offered.lines(offer, self._priors.weight):
            yield Edit(slip, at, named + line, odds * share)
