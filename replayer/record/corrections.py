"""What an event can say about an earlier one: a correction, a dispute, a ruling or a photo."""

from typing import ClassVar

from replayer.engine.moves import Move
from replayer.engine.shared_verbs import write_value
from schemas.frozen import Frozen
from schemas.moves import Setting


class _Aimed(Frozen, kw_only=True):
    """`kind` is the verb that is typed, and the event's type. `player` is who speaks."""

    kind: ClassVar[str]
    target: int
    player: str | None = None
    reason: str = ""

    @property
    def words(self) -> str:
        return f"{self._claim} because {self.reason}" if self.reason else self._claim

    @property
    def text(self) -> str:
        return f"{self.player}: {self.words}" if self.player else self.words

    @property
    def _claim(self) -> str:
        return f"{self.kind} {self.target}"


class _OfLastMove(_Aimed):
    @property
    def _claim(self) -> str:
        return self.kind


class _WithMove(_Aimed):
    move: Move

    @property
    def _claim(self) -> str:
        return f"{self.kind} {self.target} {self.move.text}"


class _Spoken(_Aimed):
    """`reason` is all that was said."""

    @property
    def words(self) -> str:
        return f"{self._claim} {self.reason}"


class Undo(_OfLastMove):
    kind = "undo"


class Takeback(_OfLastMove):
    kind = "takeback"


class Void(_Aimed):
    kind = "void"


class Fix(_WithMove):
    kind = "fix"


class HeaderFix(_Aimed):
    kind = "fix"
    setting: Setting

    @property
    def _claim(self) -> str:
        return f"fix 1 {self.setting.key}: {write_value(self.setting.value)}"


class Insert(_WithMove):
    kind = "insert"


class Allow(_Aimed):
    kind = "allow"


class Objection(_Spoken):
    """It opens a dispute."""

    kind = "dispute"


class Reply(_Spoken):
    kind = "reply"


class Uphold(_Aimed):
    kind = "uphold"


class Overturn(_Aimed):
    """With no move to take its place, the disputed one is struck."""

    kind = "overturn"
    move: Move | None = None

    @property
    def _claim(self) -> str:
        return f"overturn {self.target} {self.move.text}" if self.move else f"overturn {self.target}"


class Settle(_WithMove):
    kind = "settle"


class Photo(_Aimed):
    kind = "attach"
    sha256: str

    @property
    def _claim(self) -> str:
        return f"attach {self.target} {self.sha256}"


Strike = Undo | Takeback | Void
Statement = Objection | Reply
Ruling = Uphold | Overturn | Settle
Correction = Strike | Fix | HeaderFix | Insert | Allow | Statement | Ruling | Photo
OfDispute = Reply | Ruling
"""It needs an open dispute on its move."""
Evidence = Statement | Photo
"""It changes no move."""
AddedMove = Insert | Settle
"""Its move goes by its own number, and is a move like any other."""
CarriesMove = Fix | Overturn | AddedMove

Entry = Move | Correction | None
"""What an event after the header says; None where a damaged log lacks that event."""

BY_KIND: dict[str, type[Correction]] = {
    each.kind: each
    for each in (Undo, Takeback, Void, Fix, Insert, Allow, Objection, Reply, Uphold, Overturn, Settle, Photo)
}
"""In the order of the help. `fix 1` is a HeaderFix."""
