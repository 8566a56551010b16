"""Every link of every page leads somewhere, however odd the match, and names stay text."""

import html
import re
from urllib.parse import urldefrag, urljoin

import pytest

from tests.web.stocking import start

pytestmark = pytest.mark.slow

ODD = "é/../ <x-y>?#%"
GAMES = {"collectors": {}, "aether": {}, "art-tcg": {"target": "5"}, "freeform": {"design": ODD}}
STRETCHES = {
    "no moves": (),
    "only a result": ("result Ana 3, Ben 3",),
    "a gap": ("gap", "end", f"note {ODD}", f"dispute 2 {ODD}"),
    "abandoned": ("abandon",),
}


def crawl(client):
    waiting, seen = {"/"}, set()
    while waiting:
        address = waiting.pop()
        seen.add(address)
        with client.get(address, follow_redirects=True) as page:
            assert page.status_code == 200, address
            if page.mimetype != "text/html":
                continue
            assert "<x-y>" not in page.text, address
            links = map(html.unescape, re.findall(r'href="([/?][^"]*)"', page.text))
        waiting |= {urldefrag(urljoin(address, link)).url for link in links} - seen
    return {address.split("/")[1].partition("?")[0] for address in seen}


@pytest.mark.parametrize("game", GAMES)
def test_the_links_of_odd_matches(service, client, game):
    for name, lines in STRETCHES.items():
        start(service, f"{name} {ODD}", *lines, game=game, version=ODD, title=ODD, **GAMES[game])
    assert crawl(client) >= {"matches", "log", "review", "manage", "export", "published", "stats", "new"}


def test_the_links_of_a_match_for_one(service, client):
    start(service, ODD, 'play "<x-y>" to board', "winner <x-y>", game="freeform", players="<x-y>", design=ODD)
    assert "published" in crawl(client)
