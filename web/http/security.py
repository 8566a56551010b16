"""Who may ask, from which page, and how much they may send."""

import hmac
from datetime import timedelta
from ipaddress import ip_address

from flask import Flask, Response, abort, request, session
from flask_wtf.csrf import CSRFProtect
from werkzeug.exceptions import SecurityError

from web.http.access import Access

UPLOAD_BYTES = 1 << 30
"""A whole request: a log may come with all its photos. Each file is held to its own limit as it is read."""
TEXT_BYTES = 256 * 1024

_LOCAL_HOSTS = ("localhost", "127.0.0.1", "[::1]")
_COOKIE_LIFE = timedelta(days=365)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def protect(app: Flask, access: Access) -> None:
    app.config.update(
        SECRET_KEY=access.key,
        TRUSTED_HOSTS=[*_LOCAL_HOSTS, *access.lan_hosts],
        MAX_CONTENT_LENGTH=UPLOAD_BYTES,
        MAX_FORM_MEMORY_SIZE=TEXT_BYTES,
        SESSION_COOKIE_NAME=access.cookie_name("forms"),
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=_COOKIE_LIFE,
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_CHECK_DEFAULT=False,
    )
    csrf = CSRFProtect(app)

    @app.before_request
    def guard() -> None:
        if isinstance(request.routing_exception, SecurityError):
            raise request.routing_exception
        # The page that says so needs its styles, which hold nothing of any match.
        if not (_is_local() or _knows_secret(access) or request.endpoint == "static"):
            abort(403, "This recorder is private. Scan the QR code that `recorder serve --lan` prints.")
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            _refuse_other_sites()
            if request.mimetype != "multipart/form-data":
                request.max_content_length = TEXT_BYTES
            # The API takes only JSON, which a browser won't send for another site without asking us first.
            if request.blueprint != "api":
                csrf.protect()

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        if session.modified:
            session.permanent = True  # A phone may close its browser in the middle of a game.
        if _is_invited(access):
            cookie = access.cookie_name("network")
            response.set_cookie(cookie, access.secret, _COOKIE_LIFE, httponly=True, samesite="Lax")
        return response


def _is_local() -> bool:
    try:
        return ip_address(request.remote_addr or "").is_loopback
    except ValueError:
        return False


def _is_secret(given: str | None, access: Access) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), access.secret.encode())


def _is_invited(access: Access) -> bool:
    """The secret stays in the address, since a scanner's browser hands Safari the address and no cookie."""
    return bool(access.lan_hosts) and _is_secret(request.args.get("secret"), access)


def _knows_secret(access: Access) -> bool:
    bearer = request.authorization.token if request.authorization else None
    given = (request.args.get("secret"), request.cookies.get(access.cookie_name("network")), bearer)
    return bool(access.lan_hosts) and any(_is_secret(each, access) for each in given)


def _refuse_other_sites() -> None:
    if request.origin is not None and request.origin != request.host_url.rstrip("/"):
        abort(403, "Another site's page sent this, so nothing was stored.")
