"""The form without JavaScript: a row of menus for each offer, and the line that a posted row makes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from replayer.engine.offers import Offer, Pick
from replayer.text.errors import Unreadable
from replayer.text.tokens import quote

_MOST_IN_A_MENU = 60
_MOST_IN_ORDER = 8
_SEVERAL = 5


class Menus(NamedTuple):
    """A pick's fields. Several choices take a field each, so that their order is the user's."""

    pick: Pick
    fields: tuple[str, ...]
    suggestions: str
    """For a pick that is typed, or too long for a menu: the id of the list that its boxes share."""

    @property
    def may_be_empty(self) -> bool:
        return any(not choice.text for choice in self.pick.choices)


class Row(NamedTuple):
    """`key` names the offer from one page to the next."""

    key: str
    label: str
    offer: Offer
    menus: tuple[Menus, ...]

    def picked(self, form: Mapping[str, str]) -> list[str]:
        return [", ".join(_given(menus, form)) for menus in self.menus]


def rows_of(offers: Sequence[Offer]) -> list[Row]:
    """A photo can't be taken here, so an offer that needs one is left out."""
    return [_row(offer) for offer in offers if all(pick.typed != "photo" for pick in offer.picks)]


def picked_line(rows: Sequence[Row], form: Mapping[str, str]) -> str:
    """The line of the row whose button was pressed, if any. What is picked in another row holds it back."""
    pressed = next((row for row in rows if row.key == form.get("offer")), None)
    if waiting := next((row for row in rows if row is not pressed and any(row.picked(form))), None):
        raise Unreadable(f"Something is picked beside {waiting.label}. Log that first, or clear its menus.")
    if not form.get("offer"):
        return ""
    if not pressed:
        raise Unreadable("That move is no longer on offer.")
    picked = pressed.picked(form)
    if not all(text or menus.may_be_empty for text, menus in zip(picked, pressed.menus, strict=True)):
        raise Unreadable(f"Pick from each menu beside {pressed.label} first.")
    return pressed.offer.line(*picked)


def _row(offer: Offer) -> Row:
    # Offers that share a tab differ in their first choices.
    first = [pick.choices[:1] and pick.choices[0].text for pick in offer.picks[:1]]
    key = f"{crc32(ascii((offer.group, offer.label, offer.line(), first)).encode()):x}"
    label = ": ".join(filter(None, (offer.player, offer.group, offer.label)))
    return Row(key, label, offer, tuple(_menus(pick, f"{key}-{at}") for at, pick in enumerate(offer.picks)))


def _menus(pick: Pick, name: str) -> Menus:
    choices = len(pick.choices)
    count = (pick.most or (choices if 0 < choices <= _MOST_IN_ORDER else _SEVERAL)) if pick.many else 1
    suggestions = f"pick-{id(pick)}" if pick.typed or choices > _MOST_IN_A_MENU else ""
    return Menus(pick, tuple(f"{name}-{place}" for place in range(count)), suggestions)


def _given(menus: Menus, form: Mapping[str, str]) -> list[str]:
    texts = filter(None, (form.get(field, "").strip() for field in menus.fields))
    if menus.pick.typed != "name":
        return list(texts)
    listed = {choice.text for choice in menus.pick.choices}
    return [text if text in listed else quote(text) for text in texts]
