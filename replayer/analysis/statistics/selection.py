"""Which matches to count."""

from collections.abc import Sequence
from typing import NamedTuple

from replayer.analysis.statistics.digest import Digest
from replayer.text.dates import read_date
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, fold, listed
from schemas.header import Header

NO_VERSION = "none"


class Selection(NamedTuple):
    """A blank part narrows nothing. `game` may be a design's name, and a version may be NO_VERSION."""

    game: str = ""
    players: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()
    since: str = ""
    until: str = ""

    @property
    def narrows_a_game(self) -> bool:
        return bool(self.players or self.versions or self.since or self.until)

    def checked(self) -> "Selection":
        since, until = (day and read_date(day) for day in (self.since, self.until))
        if since and until and since > until:
            raise Unreadable(f"No day is both from {since} and up to {until}. Swap the two dates.")
        return self._replace(since=since, until=until)

    def chosen(self, digests: Sequence[Digest]) -> list[Digest]:
        return [digest for digest in digests if self._fits(digest) and self._in_time(digest.summary.date)]

    def undated(self, digests: Sequence[Digest]) -> list[Digest]:
        """Those left out only because nobody wrote down their date."""
        return [d for d in digests if not d.summary.date and not self._in_time("") and self._fits(d)]

    def why_none(self, digests: Sequence[Digest]) -> str:
        """Advice, where it chooses none of these."""
        games = (self.game,) if self.game else ()
        asked = (
            ("game", games, [it for d in digests for it in (d.subject, d.edition.game)]),
            ("player", self.players, [player for d in digests for player in d.summary.players]),
            ("version", self.versions, [d.summary.version or NO_VERSION for d in digests]),
        )
        for what, wanted, found in asked:
            known = dict.fromkeys(found)
            for name in wanted:
                if as_key(name) not in map(as_key, known):
                    advice = did_you_mean(name, known) or f" They have {listed(known)}."
                    return f"No match has the {what} {cited(name)}.{advice}"
        return "No match fits all the filters. Try fewer."

    def _fits(self, digest: Digest) -> bool:
        summary = digest.summary
        versions = {fold(version) or NO_VERSION for version in self.versions}
        return (
            as_key(self.game) in ("", as_key(summary.game), as_key(digest.edition.design))
            and set(map(fold, self.players)) <= set(map(fold, summary.players))
            and (not versions or (fold(summary.version) or NO_VERSION) in versions)
        )

    def _in_time(self, date: str) -> bool:
        return not (self.since or self.until) or (bool(date) and self.since <= date <= (self.until or date))


def real_matches_like(header: Header, digests: Sequence[Digest]) -> list[Digest]:
    """Of its game and version."""
    alike = Selection(header.game, versions=(header.version or NO_VERSION,)).chosen(digests)
    return [digest for digest in alike if not digest.summary.simulated]
