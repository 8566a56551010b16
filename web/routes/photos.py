"""Photos of a disputed card: taking them in, serving them, and the hint at their colours."""

import threading
from functools import lru_cache
from typing import NamedTuple

from flask import Response, abort

from recorder.files.color_hint import Hint, color_hint
from recorder.files.photos import attach_line, prepare_photo
from replayer.analysis.disputes.review import Review
from replayer.record.corrections import Photo
from replayer.text.errors import Unreadable
from web.http.uploads import chosen
from web.state.current import service, stores

# A decoded photo can take 256 MB, so only one is open at a time.
decoding = threading.Lock()


class Exhibit(NamedTuple):
    event: int
    attached: Photo
    is_there: bool
    hint: Hint | None


def attach(name: str, n: int, caption: str, key: str | None) -> None:
    uploads = chosen("photo")
    if not uploads:
        raise Unreadable("Take or choose a photo first.")
    with decoding:
        photo = prepare_photo(uploads[0].name, uploads[0].content)
    line = attach_line(n, photo) + (f" because {caption}" if caption else "")
    service().append(name, line, key=key, photo=photo)


def serve_photo(digest: str) -> Response:
    """Its address is its hash, so a browser may keep it for good."""
    photo = stores().photo(digest) or abort(404, "There is no such photo.")
    return Response(
        photo, mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=31536000, immutable"}
    )


def exhibits(review: Review) -> list[Exhibit]:
    found = ((n, photo, service().store().has_photo(photo.sha256)) for n, photo in review.photos.items())
    colors = tuple(review.colors)
    return [Exhibit(n, p, there, _hint(p.sha256, colors) if there else None) for n, p, there in found]


@lru_cache(maxsize=64)
def _hint(digest: str, colors: tuple[str, ...]) -> Hint | None:
    with decoding:
        return color_hint(service().store().photo(digest) or b"", colors)
