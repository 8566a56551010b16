"""Suggested corrections, as a terminal shows them."""

from collections.abc import Sequence

from replayer.slips import Suggestion


def advice_lines(suggestions: Sequence[Suggestion]) -> list[str]:
    """Plain text, not indented; nothing where there is no suggestion."""
    if not suggestions:
        return []
    heading = "This would make it fit:" if len(suggestions) == 1 else "Any one of these would make it fit:"
    width = max(len(line) for line, _ in suggestions)
    return [heading, *(f"  {line:<{width}}  # {why}" for line, why in suggestions)]
