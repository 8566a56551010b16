"""A player or a card that gets another name has it throughout the match. The events stay as written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from replayer.engine.columns import owned_by, renamed
from replayer.engine.moves import Move
from replayer.engine.reducer import Slot
from replayer.engine.shared_verbs import CARD, JOIN
from replayer.record.corrections import CarriesMove, Correction, Entry, HeaderFix
from replayer.record.header import RESPELLING, mended
from replayer.record.timeline import Timeline
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from replayer.text.tokens import check_name, items
from schemas.header import Card, Header
from schemas.moves import Setting

_NO_CARD_KEYS = ("player", "others", "team", "verb", "counter", "zone", "text", "key", "value", "type")


class Respelling:
    """What the respellings and renamings of a match come to. The header's are in `header`."""

    def __init__(self, written: Header, entries: Sequence[Entry], timeline: Timeline) -> None:
        self._players, self._last_respelling = _player_spellings(written, entries, timeline)
        candidates = ((n, it) for n, it in enumerate(entries, 2) if type(it) is not Move or it.verb is CARD)
        renaming = [n for n, entry in candidates if _renames_a_card(entry)]
        self._has_renamings = bool(renaming)
        self._cards = _card_names(renaming, entries, timeline)
        mends = (mend for mend in timeline.mends.values() if not mend.key.startswith(RESPELLING))
        header = mended(_with_players(written, self._players), map(self._mend, mends))
        self.header = header._replace(cards=tuple(map(self._card, header.cards))) if self._cards else header

    def outdated_by(self, entry: Entry) -> bool:
        """Apart from a change to the header's mends, which outdates everything."""
        return _renames_a_card(entry) or (self._has_renamings and isinstance(entry, Correction))

    def applied(self, slot: Slot) -> Slot:
        """A word is respelled only where it was typed before its respelling."""
        if not (self._players or self._cards):
            return slot
        move = slot.move

        def respell(word: str, key: str) -> str:
            if key not in _NO_CARD_KEYS and not _renames_a_card(move):
                name, last = self._cards.get(fold(word), (word, 0))
                if slot.source < last:
                    return name
            if word not in self._players or slot.source > self._last_respelling:
                return word
            is_card = key not in _NO_CARD_KEYS and any(card.name == word for card in self.header.cards)
            return word if is_card else self._players[word]

        args, player = _words_in(move.args, "", respell), move.player and respell(move.player, "player")
        if (args, player) == (move.args, move.player):
            return slot
        return slot._replace(move=Move.of(move.verb, args, player, move.reaction))

    def _card(self, card: Card) -> Card:
        return renamed(card, self._cards[fold(card.name)][0]) if fold(card.name) in self._cards else card

    def _mend(self, mend: Setting) -> Setting:
        if self._players and (mend.key == "players" or mend.key.startswith("team ")):
            return mend._replace(value=", ".join(self._players.get(name, name) for name in items(mend.value)))
        return mend._replace(key=_key_with_players(mend.key, self._players))


def _move_in(entry: Entry) -> Move | None:
    return entry if type(entry) is Move else entry.move if isinstance(entry, CarriesMove) else None


def _renames_a_card(entry: Entry) -> bool:
    move = _move_in(entry)
    return move is not None and move.verb is CARD and "name" in move.args.printed


def _card_names(
    renaming: Sequence[int], entries: Sequence[Entry], timeline: Timeline
) -> dict[str, tuple[str, int]]:
    """For each folded former name: today's, and the event that took the former one away."""
    names: dict[str, tuple[str, int]] = {}
    in_force = {slot.source for slot in timeline.corrected.values() if slot.n not in timeline.struck}
    for n in reversed(renaming):
        move = _move_in(entries[n - 2])
        untouched = move is entries[n - 2] and n not in timeline.corrected and n not in timeline.struck
        if move and (untouched or n in in_force):
            new = str(move.args.printed["name"])
            names[fold(move.args.name)] = names.get(fold(new), (new,))[0], n
    return names


def name_brought_in(entry: Entry) -> str | None:
    """The name of a player who joins, or a player's new spelling."""
    move = _move_in(entry)
    if move and move.verb is JOIN:
        return str(move.args.player)
    respelling = _respelling_in(entry)
    return respelling[1] if respelling else None


def _respelling_in(entry: Entry) -> tuple[str, str] | None:
    setting = entry.setting if isinstance(entry, HeaderFix) else None
    if setting and setting.key.startswith(RESPELLING):
        return setting.key.removeprefix(RESPELLING), setting.value
    return None


def _player_spellings(
    written: Header, entries: Sequence[Entry], timeline: Timeline
) -> tuple[dict[str, str], int]:
    """Today's name for each spelling, a struck one too; and the last event that changed a name."""
    first = {player: player for player in written.players}
    today: dict[str, str] = {}
    changes: set[int] = set()
    for n in timeline.threads.get(1, ()):
        entry = entries[n - 2]
        if respelling := _respelling_in(entry):
            old, new = respelling
            check_name(new)
            player = first.setdefault(old, old)
            if first.setdefault(new, player) != player:
                raise Unreadable(f"{new} was another player's name in this match. Choose one that is new.")
            if n in timeline.mends:
                today[player] = new
        if respelling or (isinstance(entry, Correction) and entry.target in changes):
            changes.add(n)
    names = {spelling: today.get(player, player) for spelling, player in first.items()}
    return {old: new for old, new in names.items() if old != new}, max(changes, default=0)


def _key_with_players(key: str, names: Mapping[str, str]) -> str:
    """As in `deck Ana`."""
    word, space, player = key.partition(" ")
    return f"{word}{space}{names.get(player, player)}"


def _with_players(header: Header, names: Mapping[str, str]) -> Header:
    def owned(card: Card) -> Card:
        return owned_by(card, names[card.word("owner")]) if card.word("owner") in names else card

    def spelled(players: Iterable[str]) -> tuple[str, ...]:
        return tuple(names.get(player, player) for player in players)

    return header._replace(
        players=spelled(header.players),
        cards=tuple(map(owned, header.cards)) if names else header.cards,
        teams=tuple(team._replace(players=spelled(team.players)) for team in header.teams),
        options={_key_with_players(key, names): value for key, value in header.options.items()},
    )


def _words_in(value: Any, key: str, respell: Callable[[str, str], str]) -> Any:
    """A move's arguments, with each word respelled by its key. A card's columns are left as they are."""
    if isinstance(value, str):
        return respell(value, key)
    if fields := value.__struct_fields__ if isinstance(value, Struct) else getattr(value, "_fields", ()):
        return value._replace(**{name: _words_in(getattr(value, name), name, respell) for name in fields})
    if type(value) is tuple:
        return tuple(_words_in(each, key, respell) for each in value)
    return value
