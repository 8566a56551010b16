"""What the app that serves this request works with."""

from flask import current_app

from recorder.store.service import Service
from web.http.uploads import HeldUploads
from web.state.digests import Digests
from web.state.summaries import Summaries


def service() -> Service:
    shared: Service = current_app.extensions["service"]
    return shared


def summaries() -> Summaries:
    shared: Summaries = current_app.extensions["summaries"]
    return shared


def digests() -> Digests:
    shared: Digests = current_app.extensions["digests"]
    return shared


def held_uploads() -> HeldUploads:
    shared: HeldUploads = current_app.extensions["held_uploads"]
    return shared
