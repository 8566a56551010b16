"""Messages are written for a terminal. This fits them to a page."""

import re

from markupsafe import Markup

_FLAG_OR_KEY = re.compile(r"`--[^`]*` \(in a score sheet, (`[^`]*`)\)")
_CODE = re.compile(r"`([^`]+)`")


def on_a_page(message: str) -> Markup:
    """Advice loses its command-line flags, and what is in backticks is set as code. The rest stays text."""
    parts = _CODE.split(_FLAG_OR_KEY.sub(r"\1", message).replace(", with --as NAME", ""))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if place % 2 else part for place, part in enumerate(parts)
    )
