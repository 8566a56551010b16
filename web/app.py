"""The Flask app, put together."""

from flask import Flask

from recorder.service import Service
from replayer.notation import show_points
from replayer.spelling import plural
from schemas import limits
from web import api, disputes, form, importing, matches, new_match, shelf, statistics, viewer
from web.access import Access, key_beside
from web.addresses import MatchName
from web.digests import Digests
from web.refusals import explain_refusals
from web.security import UPLOAD_BYTES, protect
from web.summaries import Summaries
from web.uploads import HeldUploads
from web.wording import on_a_page

_BLUEPRINTS = (
    matches.blueprint,
    new_match.blueprint,
    importing.blueprint,
    shelf.blueprint,
    disputes.blueprint,
    viewer.blueprint,
    form.blueprint,
    statistics.blueprint,
    api.blueprint,
)


def create_app(service: Service, access: Access | None = None) -> Flask:
    app = Flask(__name__)
    app.extensions.update(
        service=service, summaries=Summaries(service), digests=Digests(service), held_uploads=HeldUploads()
    )
    app.url_map.converters["match"] = MatchName
    app.url_map.merge_slashes = False
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(on_a_page=on_a_page, plural=plural, points=show_points)
    app.jinja_env.globals.update(file_bytes=limits.FILE_BYTES, upload_bytes=UPLOAD_BYTES)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    protect(app, access or Access(key_beside(service.path)))
    explain_refusals(app)
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
