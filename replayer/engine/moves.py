"""Verbs, and the moves that are made with them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from replayer.engine.state import Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from replayer.text.tokens import read_player
from schemas import moves
from schemas.fields import Shape
from schemas.frozen import Frozen

if TYPE_CHECKING:
    from replayer.engine.step import Step

T = TypeVar("T")
A = TypeVar("A")


class Blank(NamedTuple):
    """The place of a stored key in a move. Choices that are not `likely` are dimmed unless on offer."""

    key: str
    choices: Callable[[Setup], Iterable[str]] = lambda _: ()
    likely: bool = True


class Again(Enum):
    AGAIN = auto()


AGAIN = Again.AGAIN
"""In a form, the place where the next item of a list begins after a comma."""

Form = tuple[str | Blank | Again, ...]
"""One way to type what follows a verb."""


class Maker(Enum):
    """Who makes a move with a verb."""

    MOVER = auto()
    """The player whose turn it is. Another's name ends the turn first."""
    ANYONE = auto()
    """Whoever is named, else the mover, unless the rule knows better. It ends no turn."""
    EITHER = auto()
    """As ANYONE, but usual in another's turn, so that a line which opens with it leaves the turn unclear."""
    TABLE = auto()
    """Nobody: it is a call or bookkeeping, and may follow the end of the match."""


class Syntax(NamedTuple, Generic[A]):
    """How the words after a verb are read, written and stored. Reading settles spelling only."""

    shape: Shape[A]
    read: Callable[[str, Setup], A]
    write: Callable[[A], str]
    forms: tuple[Form, ...] = ()
    """For completion and offers."""


@dataclass(frozen=True, eq=False, repr=False)
class Verb(Generic[T, A]):
    """A name has one word or two (`effect draw`). With a hyphen for the space, it is the event's type."""

    name: str
    syntax: Syntax[A]
    rule: "Callable[[T, A, Step], T]"
    usage: str
    about: str
    example: str
    aliases: tuple[str, ...] = ()
    own_turn: bool | Callable[[T], bool] = False
    of_play: bool = True
    """False for calls and bookkeeping, which may follow the end of the match."""
    interrupts: bool = False
    """It can be made in the other player's turn, so a line that opens with it leaves the turn unclear."""
    silent: bool = False
    """Its name is not typed: `Game.read_other` recognises it, and `write` gives the whole move."""

    @property
    def type(self) -> str:
        return self.name.replace(" ", "-")

    @property
    def form(self) -> str:
        """As help shows it: `buy CARD, ...`."""
        return self.usage if self.silent else f"{self.name} {self.usage}".strip()

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Move(Frozen):
    """What the logger said: `player` only where it was stated. `words` is the move spelled out in full."""

    verb: Verb[Any, Any]
    args: Any
    player: str | None
    reaction: bool
    words: str

    @classmethod
    def of(cls, verb: Verb[Any, A], args: A, player: str | None = None, reaction: bool = False) -> "Move":
        written = verb.syntax.write(args)
        return cls(
            verb, args, player, reaction, written if verb.silent else f"{verb.name} {written}".rstrip()
        )

    @property
    def text(self) -> str:
        if self.player is None:
            return self.words
        return f"{self.player}{'!' if self.reaction else ':'} {self.words}"


def _read_nothing(text: str, _: Setup) -> moves.Nothing:
    if text:
        raise Unreadable(f"Nothing follows this verb, but {cited(text)} does. Put `;` between two moves.")
    return moves.Nothing()


A_PLAYER = Blank("player", lambda setup: setup.players)

NOTHING = Syntax(moves.NOTHING, _read_nothing, lambda _: "", ((),))
PLAYER = Syntax(
    moves.PLAYER,
    lambda text, setup: moves.Player(read_player(text, setup.players)),
    lambda it: it.player,
    ((A_PLAYER,),),
)
