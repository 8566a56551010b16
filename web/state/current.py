"""What the app that serves this request works with."""

from flask import current_app, request

from recorder.files.match_files import Loaded
from recorder.store.read_model import ReadModel
from recorder.store.service import Service
from web.http.uploads import HeldUploads
from web.state.stores import Stores


def stores() -> Stores:
    shared: Stores = current_app.extensions["stores"]
    return shared


def service() -> Service:
    """That of the match in the request's path, or else the user's own."""
    match = (request.view_args or {}).get("name")
    return stores().holding(match) if match else stores().own


def loaded(match: str) -> Loaded:
    return stores().holding(match).load(match)


def read_model(of: Service) -> ReadModel:
    shared: dict[Service, ReadModel] = current_app.extensions["read_models"]
    return shared.setdefault(of, ReadModel(of))


def held_uploads() -> HeldUploads:
    shared: HeldUploads = current_app.extensions["held_uploads"]
    return shared
