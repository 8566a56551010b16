"""Playing simulated matches on all cores. Each is written as a score sheet, and refereed from that.

Nothing here touches the store.
"""

from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple

from recorder.files.cards.card_files import write_cards
from recorder.files.header_files import HeaderFiles
from recorder.files.starters import starter_names, starter_text
from recorder.store.all_cores import on_all_cores
from replayer.analysis.simulation.playing import played_lines
from replayer.analysis.statistics.digest import Digest, Edition
from replayer.analysis.statistics.match_figures import digest_of
from replayer.formats.score_sheet import read_sheet
from replayer.formats.score_sheet_writer import write_sheet
from replayer.record.hash_chain import seal
from replayer.record.header import decode_header, encode_header
from replayer.record.record import header_event, replay_events
from replayer.text.errors import Unreadable
from schemas.header import Header


class Plan(NamedTuple):
    """So many games of each version. Game n of every version is dealt from the same seed."""

    versions: Sequence[Header]
    games: int
    seed: int
    random_seats: Collection[int] = ()
    """The others look ahead."""

    @property
    def matches(self) -> int:
        return self.games * len(self.versions)


class Simulated(NamedTuple):
    version: int
    digest: Digest
    files: dict[str, bytes]
    """Its sheet, and those that the sheet names."""


class _Job(NamedTuple):
    """What another process needs to play one match."""

    version: int
    encoded_header: str
    seed: str
    random_seats: Collection[int]
    stem: str
    name: str


def has_rules(game: str, rules: str) -> bool:
    """Its own, or those of the starter of its name."""
    return bool(rules) or game in starter_names()


def check_rules(game: str, rules: str) -> None:
    if not has_rules(game, rules):
        raise Unreadable(
            f"{game} can't be simulated: only a rules file says which moves there are, and what each card "
            "does. Write its rules in one, starting from `recorder rules --template NAME`."
        )


def simulate(plan: Plan) -> Generator[Simulated, None, None]:
    """In order, and the same whatever the number of cores. Closing it stops the work."""
    editions: dict[int, Edition] = {}
    for result in on_all_cores(_played, list(_jobs(plan)), chunk=1):
        shared = editions.setdefault(result.version, result.digest.edition)
        yield result._replace(digest=result.digest._replace(edition=shared))


def by_version(results: Iterable[Simulated]) -> list[list[Digest]]:
    versions: dict[int, list[Digest]] = {}
    for result in results:
        versions.setdefault(result.version, []).append(result.digest)
    return list(versions.values())


def _jobs(plan: Plan) -> Iterator[_Job]:
    """The versions take turns, so that a simulation which is stopped has as many of each."""
    headers = list(map(encode_header, plan.versions))
    for game in range(1, plan.games + 1):
        for version, header in enumerate(headers):
            stem = f"simulated-{'changed-' * version}{plan.seed}"
            yield _Job(version, header, f"{plan.seed} {game}", plan.random_seats, stem, f"{stem}-{game:04}")


def _played(job: _Job) -> Simulated:
    version, encoded_header, seed, random_seats, stem, name = job
    header = decode_header(encoded_header)
    with_rules = header._replace(rules=header.rules or starter_text(header.game))
    lines = played_lines(with_rules, random_seats, Random(seed), Random(f"{seed} players"))
    identity = sha256(repr((encoded_header, seed, lines)).encode()).hexdigest()[:32]
    opening, files = _opening(header._replace(id=identity), stem)
    sheet = opening + "".join(f"{line}\n" for line in lines)
    record = read_sheet(sheet, HeaderFiles.uploaded(files))._replace(name=name)
    return Simulated(version, digest_of(record), {**files, f"{name}.txt": sheet.encode()})


def _opening(header: Header, stem: str) -> tuple[str, dict[str, bytes]]:
    """A sheet's header, and the files that it names, which all the sheets of a version share."""
    cards = tuple(card._replace(picture="") for card in header.cards)
    header = header._replace(cards=cards, simulated=True, title="", date="")
    record = replay_events(seal([header_event(header)], ""))
    cards_file = f"{stem}.cards.csv" if cards else "none"
    text, beside = write_sheet(record, stem, cards_file)
    if cards:
        beside[cards_file] = write_cards(cards, record.match.game, "")
    return text, {name: content.encode() for name, content in beside.items()}
