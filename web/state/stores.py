"""The stores that one server reads: the user's own, the demo's examples, and the scratch tables."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from recorder.store.errors import NoSuchMatch
from recorder.store.service import Service


class Stores:
    """Whatever is made or imported goes into `own`, in the demo too."""

    def __init__(self, own: Service, examples: Service | None = None) -> None:
        self.own, self.examples = own, examples
        self._folder = TemporaryDirectory(prefix="recorder-scratch-", ignore_cleanup_errors=True)
        self.scratch = Service(Path(self._folder.name, "scratch.db"))
        """For trying rules out. Its matches are in no list, and go when the server stops."""

    @cached_property
    def listed(self) -> list[Service]:
        """Those that the front page shows, in its order."""
        return [self.own, self.examples] if self.examples else [self.own]

    @property
    def counted(self) -> Service:
        """For the statistics. The examples are simulated, so they give way to the first real match."""
        return self.examples if self.examples and not self.own.store().matches() else self.own

    def is_scratch(self, match: str) -> bool:
        return self.scratch.path.exists() and match.isprintable() and bool(self.scratch.store().at(match))

    def holding(self, match: str) -> Service:
        """The user's own where none does, since its refusal is the one to give."""
        if self.is_scratch(match):
            return self.scratch
        for service in self.listed if self.examples else ():
            with suppress(NoSuchMatch):
                service.find(match)
                return service
        return self.own

    def photo(self, digest: str) -> bytes | None:
        return next(filter(None, (each.store().photo(digest) for each in (*self.listed, self.scratch))), None)
