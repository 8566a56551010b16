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


def asked_match() -> str:
    """The address or name in the request's path, if it has one."""
    return str((request.view_args or {}).get("name", ""))


def service() -> Service:
    """That of the match that is asked for, or else the user's own."""
    return stores().holding(asked_match()) if asked_match() else stores().own


def loaded(match: str) -> Loaded:
    return stores().holding(match).load(match)


def read_model(of: Service) -> ReadModel:
    shared: dict[Service, ReadModel] = current_app.extensions["read_models"]
    return shared.setdefault(of, ReadModel(of))


def held_uploads() -> HeldUploads:
    shared: HeldUploads = current_app.extensions["held_uploads"]
    return shared
