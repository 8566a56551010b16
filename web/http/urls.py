"""A match's address or name in a URL. It always comes last, so no name can be taken for another page."""

import re
from urllib.parse import quote

from werkzeug.routing import BaseConverter

_NOT_IN_A_FILE_NAME = re.compile(r"[^\w -]+")
_LONGEST_STEM = 60


class MatchName(BaseConverter):
    """Slashes are escaped too, or a browser would tidy a name such as `a/../b` away."""

    regex = ".+"
    part_isolating = False

    def to_url(self, value: str) -> str:
        return quote(value, safe="@")


def file_stem(name: str) -> str:
    """What the match's downloads are called."""
    return _NOT_IN_A_FILE_NAME.sub("-", name)[:_LONGEST_STEM].strip(" -") or "match"
