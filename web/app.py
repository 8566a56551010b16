"""The Flask app, put together."""

import mimetypes

from flask import Flask

from recorder.store.service import Service
from replayer.text.spelling import plural
from replayer.text.tokens import show_points
from schemas import limits
from web.http.access import Access, key_beside
from web.http.error_pages import explain_refusals, on_a_page
from web.http.security import UPLOAD_BYTES, protect
from web.http.uploads import HeldUploads
from web.http.urls import MatchName
from web.routes import (
    api,
    disputes,
    importing,
    log_form,
    manage,
    matches,
    new_match,
    rules_editor,
    statistics,
    viewer,
)
from web.state import current
from web.state.stores import Stores

_BLUEPRINTS = (
    matches.blueprint,
    new_match.blueprint,
    rules_editor.blueprint,
    importing.blueprint,
    manage.blueprint,
    disputes.blueprint,
    viewer.blueprint,
    log_form.blueprint,
    statistics.blueprint,
    api.blueprint,
)
# Windows takes these from its registry, where another program may have made scripts plain text.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(service: Service, access: Access | None = None, examples: Service | None = None) -> Flask:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__)
    app.extensions.update(stores=Stores(service, examples), read_models={}, held_uploads=HeldUploads())
    app.url_map.converters["match"] = MatchName
    app.url_map.merge_slashes = False
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(on_a_page=on_a_page, plural=plural, points=show_points)
    app.jinja_env.globals.update(file_bytes=limits.FILE_BYTES, upload_bytes=UPLOAD_BYTES)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.context_processor(lambda: {"at_scratch_table": current.stores().is_scratch(current.asked_match())})
    protect(app, access or Access(key_beside(service.path)))
    explain_refusals(app)
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
