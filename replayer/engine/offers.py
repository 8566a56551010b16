"""How a game describes the moves that could be made now, so that no screen needs to know its rules."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple


class Choice(NamedTuple):
    """`text` goes into the line. One that doesn't fit is dimmed, but can still be chosen."""

    text: str
    label: str
    fits: bool = True
    tint: str = ""
    at: tuple[str, str] | None = None
    """The keys of the zone and the face that a tap on the table picks. `text` names that very copy."""
    reason: str = ""
    """Why it doesn't fit, in the rule's own sentence."""
    card: str = ""
    """The listed card that it stands for. A long pick is grouped and searched by that card's columns."""
    group: str = ""
    """The heading that it stands under, in place of its card's columns."""
    picture: str = ""
    """As `Face.picture`."""
    table_only: bool = False
    """It has no button, and is picked by a tap on its card."""


class Pick(NamedTuple):
    """One tap. Choices are shown in this order, which should be the same from move to move."""

    prompt: str
    choices: tuple[Choice, ...]
    many: bool = False
    """Several taps, joined by commas, and one more to go on."""
    most: int = 0
    """With `many`: so many taps go on by themselves."""
    typed: Literal["", "number", "name", "photo"] = ""
    """What may be given in place of a choice. A name is quoted, and a photo is written as its digest."""

    @classmethod
    def of(cls, prompt: str, choices: Iterable[Choice | str], **how: Any) -> "Pick":
        """Plain text is its own label."""
        return cls(prompt, tuple(Choice(it, it) if isinstance(it, str) else it for it in choices), **how)


class CounterButton(NamedTuple):
    """The + or − beside a counter, which is known by its seat and its label. No label means the score."""

    seat: int | None
    counter: str
    amount: int


class Offer(NamedTuple):
    """A move that could be made now: `template` with each `{}` filled by a pick. Its last tap logs it.

    Offers with one label, group and player share a tab, where their first picks are shown as one. So what
    is picked next can depend on what was picked first: one spell takes a target, and another none.
    """

    label: str
    template: str
    picks: tuple[Pick, ...] = ()
    group: str = ""
    """The tab that a rare move is filed under, such as `Effect`. It never lies open unasked."""
    player: str = ""
    """Who makes it, where the line must say so. If several players have offers, the form asks whose."""
    button: CounterButton | None = None
    """Where it is drawn on the table, in place of a tab."""
    fits: bool = True
    reason: str = ""

    def line(self, *picked: str) -> str:
        first, *rest = self.template.split("{}", len(picked))
        words = first + "".join(text + after for text, after in zip(picked, rest, strict=True))
        return f"{self.player}: {words}" if self.player else words


def with_choices(offers: Iterable[Offer]) -> list[Offer]:
    """Without those in which a pick has nothing to choose from."""
    return [offer for offer in offers if all(pick.choices or pick.typed for pick in offer.picks)]
