"""The forms that a move could take now: the game's offers first, then whatever its verbs allow."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from replayer.engine.moves import AGAIN, Blank, Move, Verb
from replayer.engine.offers import Choice, Offer, Pick
from replayer.engine.reducer import is_own_turn, try_out
from replayer.engine.shared_verbs import END
from replayer.engine.state import State
from replayer.entry.completion.matching import Form, words_of
from replayer.text.spelling import fold
from replayer.text.tokens import unquote, write_name
from schemas.moves import Nothing

_SPEAKER = re.compile(r'[^:"]+: ')
# No game offers `end`, yet it is likelier than all but the first few of their offers.
_RANK_OF_END = 3


def offered_forms(state: State[Any], speaker: str | None) -> list[Form]:
    """A line that names another player may end the turn, so the own-turn moves are those of the next."""
    if END not in state.setup.game.all_verbs:
        return list(_offered(state, speaker))
    theirs = _at_turn_of(speaker, state)
    forms = list(_offered(theirs, speaker))
    if theirs is not state:
        now = list(_offered(state, speaker))
        replies = [form for form in now if not _is_own_turn(form, state)]
        own = [form for form in forms if _is_own_turn(form, theirs)]
        forms = replies + own if replies[:1] == now[:1] else own + replies
    forms.insert(_RANK_OF_END, Form((END.name,)))
    return forms


def verb_forms(state: State[Any], first_word: str) -> Iterator[Form]:
    """From each verb's pattern, with every card: what happened at the table need not be on offer."""
    game = state.setup.game

    @cache
    def pick(blank: Blank) -> Pick:
        return Pick(
            "", tuple(Choice(text, unquote(text), blank.likely) for text in blank.choices(state.setup))
        )

    for verb in game.all_verbs:
        if verb.silent or not verb.name.startswith(fold(first_word)):
            continue
        name, fits = verb.name.split(), verb in game.shared_verbs or not verb.of_play
        if not verb.syntax.forms:
            yield Form(tuple(name), fits, goes_on=bool(verb.usage))
        for form in verb.syntax.forms:
            parts = (pick(it) if isinstance(it, Blank) else it for it in form if it is not AGAIN)
            yield Form((*name, *parts), fits, len(name) + form.index(AGAIN) if AGAIN in form else None)


def aliases(state: State[Any]) -> list[Choice]:
    return [
        Choice(f"{word} ", word) for verb in state.setup.game.verbs for word in verb.aliases if verb.usage
    ]


def loose_words(forms: Sequence[Form], state: State[Any], first_word: str) -> list[Choice]:
    """For what no form covers: single words on offer or in the verb's example; cards, after any verb."""
    words: list[str] = []
    for part in (part for form in forms for part in form.parts[1:]):
        words += [part] if isinstance(part, str) else (choice.text for choice in part.choices)
    for verb in state.setup.game.verbs:
        if verb.name.split()[0] == fold(first_word):
            words += (word for word in verb.example.replace(",", "").split()[1:] if word.islower())
    open_ended = any(verb.silent for verb in state.setup.game.verbs)
    cards = (Choice(write_name(card.name), card.name) for card in state.setup.cards if open_ended)
    return [*cards, *(Choice(word, word) for word in dict.fromkeys(words) if word.isalpha())]


def _offered(state: State[Any], speaker: str | None) -> Iterator[Form]:
    mover = state.setup.players[state.turn.seat]
    for offer in state.setup.game.offers(state):
        if speaker and offer.player not in ("", speaker):
            continue
        form = _form_of(offer, state)
        if offer.template.startswith(f"{mover} "):
            yield form._replace(parts=form.parts[len(mover.split()) :])
        yield form


def _form_of(offer: Offer, state: State[Any]) -> Form:
    speaker = _SPEAKER.match(offer.template)
    start = speaker.end() if speaker else 0
    picks = iter(offer.picks[offer.template.count("{}", 0, start) :])
    words = (word.text for word in words_of(offer.template, start) if word.text)
    parts = tuple(next(picks, word) if word == "{}" else word for word in words)
    form = Form(parts, offer.fits and all(it.typed or any(c.fits for c in it.choices) for it in offer.picks))
    places = [(not part.many, at) for at, part in enumerate(parts) if isinstance(part, Pick)]
    verb = _verb_of(form, state)
    takes_a_list = (
        not verb or any(AGAIN in it for it in verb.syntax.forms) or any(it.many for it in offer.picks)
    )
    return form._replace(again=min(places)[1]) if places and takes_a_list else form


def _verb_of(form: Form, state: State[Any]) -> Verb[Any, Any] | None:
    verbs: Mapping[str, Verb[Any, Any]] = state.setup.game.verbs_by_word
    words = [part for part in form.parts[:2] if isinstance(part, str)]
    return verbs.get(" ".join(words)) or verbs.get("".join(words[:1]))


def _is_own_turn(form: Form, state: State[Any]) -> bool:
    verb = _verb_of(form, state)
    if verb is None:
        return not state.setup.game.refereed
    return is_own_turn(Move(verb, None, None, False, ""), state.table)


def _at_turn_of(player: str | None, state: State[Any]) -> State[Any]:
    for _ in state.setup.players:
        if player not in (None, state.setup.players[state.turn.seat]):
            state = try_out(state, Move.of(END, Nothing())).state
    return state
