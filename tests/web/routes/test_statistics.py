import html
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from recorder.files.examples import examples_folder
from tests.web.stocking import example, said, start

GAMES = ("collectors", "art-tcg", "aether", "Guilds")
CELLS_TOO_NARROW = """[...document.querySelectorAll("td, tbody th")]
  .filter((cell) => cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.innerText)"""
HERD = {"Mule": 2, "Goat": 2, "Ram": 2, "Pony": 2, "Yak": 2, "Ox": 9}


@pytest.fixture
def examples(service):
    for log in sorted(examples_folder().glob("*.jsonl")):
        example(service, log.stem)


def race(service, name, *lines, **keys):
    start(service, name, *lines, game="freeform", **{"design": "Race", **keys})


def viewer(service, name):
    return f"/matches/{service.find(name).address}"


def links(response, start):
    return sorted(set(map(html.unescape, re.findall(rf'href="({start}[^"]*)"', response.text))))


def test_an_empty_store_says_how_to_start(client):
    assert "Start a match and log its moves" in said(client.get("/stats"))


@pytest.mark.slow
def test_the_most_played_game_comes_first_with_its_versions_side_by_side(client, examples):
    page = said(client.get("/stats"))
    assert "playtest 1 playtest 2 playtest 3" in page
    assert "art_discardoffonoff" in page
    assert "100% 1 of 1 likely 21–100%" in page
    assert "So few games prove little" in page


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_figure_leads_to_its_matches(client, examples, game):
    page = client.get("/stats", query_string={"game": game})
    one_of_each = {re.sub("&(version|label)=[^&]*", "", link): link for link in links(page, "/stats/matches")}
    assert len(one_of_each) > 12
    for link in one_of_each.values():
        behind = client.get(link)
        assert behind.status_code == 200
        assert links(behind, "/matches/") or "It happened in none" in said(behind)


def test_a_broken_rule_and_a_note_lead_to_their_moves(client, service):
    start(service, "short", "play Funding", "buy Grant", "note too dear")
    assert f"{viewer(service, 'short')}#4" in links(client.get("/stats"), "/matches/")
    behind = client.get("/stats/matches?figure=violations&label=not-enough-value")
    assert links(behind, "/matches/") == [f"{viewer(service, 'short')}#3"]


def test_a_match_is_named_where_it_is_left_out(client, service):
    race(service, "won", "rest", "winner Ana")
    race(service, "open", "rest")
    assert "Unfinished: open Not in first player wins" in said(client.get("/stats"))
    assert "Left out (unfinished): open" in said(client.get("/stats/matches?figure=first_player_wins"))


def test_filters_narrow_the_figures_and_stay_in_their_links(client, service):
    race(service, "early", "rest", "winner Ana", date="2025-03-01")
    race(service, "late", "rest", "winner Ana", date="2025-03-08")
    race(service, "others", "rest", "winner Cy", date="2025-03-08", players="Cy, Ben")
    page = client.get("/stats?since=2025-03-02&player=Ana")
    [turns] = [link for link in links(page, "/stats/matches") if "figure=turns" in link]
    assert links(client.get(turns), "/matches/") == [viewer(service, "late")]


@pytest.mark.parametrize(
    ("address", "status", "words"),
    [
        ("/stats?since=soon", 400, "soon"),
        ("/stats/matches?since=soon", 400, "soon"),
        ("/stats?player=Anna", 200, "No match has the player"),
        ("/stats/card?card=Mule", 404, "No counted match has this card"),
        ("/stats/matches?figure=luck", 404, "No match is behind this figure"),
        ("/stats/matches?figure=score_by_round&label=x", 200, "It happened in none"),
    ],
)
def test_an_address_with_no_answer_says_why(client, service, address, status, words):
    race(service, "won", "rest", "winner Ana")
    answer = client.get(address)
    assert answer.status_code == status
    assert words in said(answer)


@pytest.mark.slow
def test_a_long_list_opens_on_request(client, examples):
    assert "Show all 45" in said(client.get("/stats"))
    assert client.get("/stats?all=cards").text.count('<th scope="rowgroup" colspan="6">') == 45


def test_a_new_move_shows_at_once(client, service):
    race(service, "a", "rest")
    client.get("/stats")
    service.append("a", "winner Ben")
    assert "Ben 100% 1 of 1" in said(client.get("/stats"))


def test_the_page_opens_with_what_stands_out_and_leads_to_the_cards_page(client, service):
    for name in "ab":
        plays = (f"ride {card}; points +{points}" for card, points in HERD.items())
        race(service, name, *plays, "Ben: rate 2 the Ox is too good", "note time for tea")
    page = client.get("/stats")
    assert "What stands out Ox is far stronger than its peers: it gave 9 points a play" in said(page)
    [link] = [link for link in links(page, "/stats/card") if link.endswith("Ox")]
    card = said(client.get(link))
    assert "the Ox is too good b · rated 2 · Ben" in card
    assert "time for tea" not in card


def test_the_plot_has_a_dot_for_each_card_that_has_a_cost(client, service):
    for cost, card in enumerate(HERD, 1):
        race(service, card, f"card {card} cost={cost}", f"ride {card}; points +{cost}")
    dots = re.findall(
        r'<circle[^>]* cx="([\d.]+)%" cy="([\d.]+)%"[^>]*><title>(\w+)', client.get("/stats").text
    )
    across = sorted(dots, key=lambda dot: float(dot[0]))
    assert [card for _, _, card in across] == list(HERD)
    assert across == sorted(dots, key=lambda dot: -float(dot[1]))


def test_simulated_matches_have_a_page_of_their_own(client, service):
    race(service, "real", "rest", "winner Ana")
    race(service, "made up", "rest", "winner Ben", simulated="yes")
    page = said(client.get("/stats"))
    assert "Simulated matches are counted apart" in page
    assert "Ana 100% 1 of 1" in page
    assert "Ben 100% 1 of 1" in said(client.get("/stats?simulated=yes"))


def test_every_page_rounds_a_half_up(client, service):
    race(service, "a", "points +29", players="Ana, Ben, Cy, Dee")
    assert "round 1 7.3 1 match" in said(client.get("/stats/matches?figure=score_by_round"))
    assert "7.2" not in said(client.get("/stats"))


def test_renaming_and_archiving_show_at_once(client, service, recorder):
    race(service, "a", "rest")
    race(service, "b", "rest")
    client.get("/stats")
    recorder("rename", "a", "c")
    recorder("archive", "b")
    assert re.findall(r'href="/matches/[^"]*">([^<]*)', client.get("/stats/matches").text) == ["c"]


def test_an_unreadable_match_is_named_and_the_rest_are_counted(client, service, db):
    race(service, "good", "winner Ana")
    race(service, "damaged", "rest", "rest")
    with closing(sqlite3.connect(db)) as store, store:
        for (trigger,) in store.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            store.execute(f"DROP TRIGGER {trigger}")
        store.execute("UPDATE events SET type = 'dance' WHERE n = 3")
    page = said(client.get("/stats"))
    assert "damaged is damaged or can't be replayed, so it is left out" in page
    assert "Ana 100% 1 of 1" in page


def test_peoples_words_stay_words(client, service):
    odd = "<i>a&b=c</i>"
    race(service, odd, f'ride "{odd}"', f"note {odd}", "winner Ana", design=odd, version=odd)
    page = client.get("/stats")
    [played] = [link for link in links(page, "/stats/matches") if "figure=played" in link]
    for answer in (page, client.get(played)):
        assert odd in said(answer)
        assert "<i>" not in answer.text


def test_a_designer_follows_a_figure_to_its_move(page, examples, check_page):
    page.goto("/")
    page.get_by_role("link", name="Statistics").click()
    page.get_by_text("Filter by version").click()
    page.get_by_label("playtest 2", exact=True).check()
    page.get_by_role("button", name="Count these").click()
    page.wait_for_url("**version=playtest+2**")
    check_page(page)
    page.locator("#biggest_comeback").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Biggest comeback")
    check_page(page)
    page.get_by_role("link", name="game2").click()
    expect(page).to_have_url(re.compile(r"/matches/@\w+#\d+$"))


@pytest.mark.parametrize(("screen", "theme"), [("phone", "dark"), ("desktop", "light")])
def test_every_games_page_is_accessible_and_fits_its_screen(
    open_page, service, examples, check_page, screen, theme
):
    for n in range(5):
        lines = (f"ride {'Mule' * 15}", "score Ben 1", "gap", f"note {'z' * 90}")
        race(service, "W" * 90 + str(n), *lines, players=f"{'A' * 60}, Ben", version="v" * 60 + str(n))
    page = open_page(screen, color_scheme=theme)
    for game in (*GAMES, "Race"):
        page.goto(f"/stats?game={game}")
        check_page(page)
    page.goto("/stats/card?game=collectors&card=Mona+Lisa")
    check_page(page)
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto("/stats?game=collectors")
    assert page.evaluate(CELLS_TOO_NARROW) == []
