"""What the app that serves this request works with."""

from flask import current_app, request

from recorder.files.match_files import Loaded
from recorder.store.service import Service
from web.http.uploads import HeldUploads
from web.state.digests import Digests
from web.state.stores import Stores
from web.state.summaries import Summaries


def stores() -> Stores:
    shared: Stores = current_app.extensions["stores"]
    return shared


def service() -> Service:
    """That of the match in the request's path, or else the user's own."""
    match = (request.view_args or {}).get("name")
    return stores().holding(match) if match else stores().own


def loaded(match: str) -> Loaded:
    return stores().holding(match).load(match)


def summaries(of: Service | None = None) -> Summaries:
    shared: dict[Service, Summaries] = current_app.extensions["summaries"]
    of = of or service()
    return shared.setdefault(of, Summaries(of))


def digests() -> Digests:
    shared: dict[Service, Digests] = current_app.extensions["digests"]
    counted = stores().counted
    return shared.setdefault(counted, Digests(counted))


def held_uploads() -> HeldUploads:
    shared: HeldUploads = current_app.extensions["held_uploads"]
    return shared
