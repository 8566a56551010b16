"""Boiling a replayed match down to its digest."""

import re
from collections.abc import Iterable, Iterator, Sequence

from replayer.analysis.statistics.counting.results import tally_of
from replayer.analysis.statistics.digest import Digest, Edition, Figures, ListedCard, Remark, Setting
from replayer.analysis.statistics.summary import summary_of
from replayer.engine.columns import all_columns, title_of
from replayer.engine.facts import Rated
from replayer.engine.measures import PLAYED, RATING
from replayer.engine.options import options_by_key
from replayer.engine.shared_verbs import NOTE
from replayer.engine.state import Setup
from replayer.kit.measures import cost_of
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, fold
from replayer.text.tokens import write_printed
from schemas.header import Card

_WORD = re.compile(r"\w+")


def digest_of(record: Record) -> Digest:
    """A match whose chain is broken has none, since any of its figures may be false."""
    if record.broken:
        raise Unreadable(record.broken.message, code=record.broken.code)
    match, tally = record.match, tally_of(record)
    played_with = tally.counted.last_played.setup
    names = (*map(title_of, match.state.setup.cards), *tally.counts.get(PLAYED.key, ()))
    remarks = tuple(_remarks(match, names))
    for remark in remarks:
        if remark.rating:
            tally.add(RATING, remark.rating, at=remark.event)
    figures = Figures(
        tally.counts,
        tally.courses,
        tally.left_out,
        tally.moments,
        _options(match.opening.setup, played_with),
        remarks,
        {finding.code: finding.rule for finding in match.findings if finding.severity == "violation"},
    )
    return Digest(record.name, record.address, summary_of(record), _edition(match, played_with), figures)


def _edition(match: Match, setup: Setup) -> Edition:
    game, header, measures = match.game, match.header, match.game.measures
    words = ("type", "kind", *(column.key for column in game.columns if column.kind == "word"))
    return Edition(
        game.name,
        game.title,
        game.design(match.opening.setup.options),
        setup.wins == "lowest",
        header.rules,
        tuple(_listed(card, words) for card in setup.cards),
        bool(header.cards),
        header.sample,
        dict(measures.own),
        measures.idle,
    )


def _listed(card: Card, family_columns: Sequence[str]) -> ListedCard:
    written = ((key, value) for key, value in all_columns(card).items() if value is not None and value != "")
    columns = tuple((key, write_printed(value)) for key, value in written)
    families = (value for wanted in family_columns for key, value in columns if as_key(key) == wanted)
    title, was = title_of(card), tuple(title_of(card._replace(name=old)) for old in card.was)
    return ListedCard(
        title, next(families, ""), cost_of(card), card.copies != 0, title != card.name, columns, was
    )


def _options(first: Setup, last: Setup) -> dict[str, Setting]:
    settings = {}
    for key, option in options_by_key(first.game, first.players).items():
        value = " then ".join(dict.fromkeys(option.write(setup.options[key]) for setup in (first, last)))
        of_the_rules = not (option.per_player or option.by_seat)
        settings[key] = Setting(value, of_the_rules, option.from_file and value != option.default)
    return settings


def _remarks(match: Match, card_names: Iterable[str]) -> Iterator[Remark]:
    """Also those after the end. Of a player's ratings only the last counts, and the others' words stay."""
    rated = {frame.slot.n: fact for frame in match.frames for fact in frame.facts if type(fact) is Rated}
    latest = {fact.seat: event for event, fact in rated.items()}
    said = [frame for frame in match.frames if frame.slot.move.verb is NOTE or frame.slot.n in rated]
    by_words = {_words(name): name for name in card_names if not name.isdigit()} if said else {}
    longest = max(map(len, by_words), default=0)
    for frame in said:
        event, rating = frame.slot.n, None
        if fact := rated.get(event):
            player, text = frame.state.setup.players[fact.seat], fact.text
            rating = fact.rating if latest[fact.seat] == event else None
        else:
            player, text = frame.player or "", frame.slot.move.args.text
        if text or rating:
            cards = tuple(dict.fromkeys(_named(_words(text), by_words, longest)))
            yield Remark(event, frame.turn.number, player or None, text, cards, rating)


def _named(words: tuple[str, ...], cards: dict[tuple[str, ...], str], longest: int) -> Iterator[str]:
    """The longest name wins, so that `Gold Mine` doesn't name Gold too."""
    start = 0
    while start < len(words):
        runs = (words[start : start + size] for size in range(longest, 0, -1))
        name = next((run for run in runs if run in cards), ())
        if name:
            yield cards[name]
        start += len(name) or 1


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))
