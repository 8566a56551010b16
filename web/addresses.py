"""A match's name in an address. It always comes last, so no name can be taken for another page."""

from urllib.parse import quote

from werkzeug.routing import BaseConverter


class MatchName(BaseConverter):
    """Slashes are escaped too, or a browser would tidy a name such as `a/../b` away."""

    regex = ".+"
    part_isolating = False

    def to_url(self, value: str) -> str:
        return quote(value, safe="")
