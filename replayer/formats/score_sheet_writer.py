"""A match as a score sheet that replays to the same numbers and findings."""

from typing import NamedTuple

from replayer.engine.options import options_by_key
from replayer.record.record import Record
from replayer.text.tokens import quote
from schemas import limits


class Sheet(NamedTuple):
    """`beside` holds the files that the header names, other than the card list, by name."""

    text: str
    beside: dict[str, str]


def write_sheet(record: Record, stem: str, cards_file: str, as_typed: bool = False) -> Sheet:
    """Moves are spelled out in full, unless `as_typed`."""
    header = record.match.written
    beside = {f"{stem}.rules": header.rules} if header.rules else {}
    keys = {
        "game": header.game,
        "rules": header.rules and f"{stem}.rules",
        "players": ", ".join(header.players),
        **{f"team {team.name}": ", ".join(team.players) for team in header.teams},
        "simulated": "yes" if header.simulated else "",
        "name": record.name,
        "id": header.id,
        "title": header.title,
        "date": header.date,
        "version": header.version,
        "cards": cards_file,
    }
    for place, (key, option) in enumerate(options_by_key(record.match.game, header.players).items(), 1):
        keys[key] = header.options.get(key, option.default or "")
        if option.from_file and keys[key] != option.default:
            file = f"{stem}.{option.key}-{place}.list"
            beside[file], keys[key] = keys[key] + "\n", file
    lines = [
        f"{key}: {quote(value) if _needs_quotes(value) else value}" for key, value in keys.items() if value
    ]
    if header.sample:
        lines.insert(0, "# The cards are invented stand-ins.")
    lines.append("")
    for event in record.events[1:]:
        entry = record.match.entry(event.n)
        # Whole names can make a move longer than a line may be; as it was typed, it fits.
        spelled_out = entry and not as_typed and len(entry.text) <= limits.LINE_LENGTH
        lines.append(f"@{event.n} {entry.text if entry and spelled_out else event.text}")
    return Sheet("\n".join(lines) + "\n", beside)


def _needs_quotes(value: str) -> bool:
    return "#" in value or value.startswith('"') or value.endswith(".")
