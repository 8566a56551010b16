"""What the app that serves this request works with."""

from flask import current_app

from recorder.service import Service


def service() -> Service:
    shared: Service = current_app.extensions["service"]
    return shared
