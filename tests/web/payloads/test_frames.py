import json

import pytest

from recorder.files.examples import examples_folder
from replayer.engine.view import Face, View, Zone
from tests.web.tabletop import collectors, example, played, start
from web.payloads.frames import frames_of
from web.payloads.score_graph import score_graphs
from web.payloads.table_patches import patch_between

SHEETS = sorted(f"sheets/{path.name}" for path in (examples_folder() / "sheets").glob("*.txt"))


def tables_in(sent):
    """Each frame's zones as (key, backs, names), put together as the page does it."""
    contents, keys = {}, []
    for table in (frame["table"] for frame in sent["frames"] if "table" in frame):
        if "headings" in table:
            keys = [sent["headings"][index]["key"] for index in table["headings"]]
            contents = {key: contents[key] for key in keys if key in contents}
        for key, backs, gone, put in table.get("zones", ()):
            names = [name for at, name in enumerate(contents.get(key, (0, []))[1]) if at not in gone]
            for at, face in put:
                names.insert(at, sent["faces"][face]["name"])
            contents[key] = (backs, names)
        yield [(key, *contents[key]) for key in keys]


def tables_of(match):
    for state in (match.opening, *(frame.state for frame in match.frames)):
        yield [(z.key, z.backs, [face.name for face in z.faces]) for z in match.game.view(state).zones]


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_patches_add_up_to_the_table_after_every_move(service, sheet):
    record = example(service, sheet)
    assert list(tables_in(frames_of(record))) == list(tables_of(record.match))


def test_a_correction_redraws_the_moves_after_it(service):
    collectors(service, "play Funding x3", "buy Judith", "end")
    frames_of(service.load("m").record)
    for line in ("fix 4 buy Patron", "undo", "fix 1 players: Ben, Ana"):
        record = service.append("m", line).after
        assert list(tables_in(frames_of(record))) == list(tables_of(record.match))


def test_cards_that_only_change_places_are_redrawn():
    a, b = Face("a", "a"), Face("b", "b")
    before, after = (View((Zone("z", "", None, faces),)) for faces in ((a, b), (b, a)))
    (patch,) = patch_between(before, after).zones
    assert (patch.gone, patch.put) == ((0, 1), ((0, b), (1, a)))


def test_a_growing_zone_costs_the_same_at_every_move():
    def size(moves):
        lines = (f'play "Card {n}" to board' for n in range(moves))
        return len(json.dumps(frames_of(played("freeform", *lines))))

    assert size(200) < 2.2 * size(100)


def test_the_page_of_the_longest_playtest_is_under_200_kb(service, client):
    example(service, "game3.jsonl")
    assert len(client.get("/matches/m").data) < 200_000


def test_a_move_carries_its_corrections_and_a_struck_one_keeps_its_place(service):
    lines = (
        "points +1",
        "points +2",
        "fix 2 points +3",
        "takeback",
        "insert 2 end",
        "void 4",
        "fix 1 version: b",
    )
    start(service, "freeform", *lines)
    rows = frames_of(service.load("m").record)["frames"]
    assert [(row["event"], row.get("struck")) for row in rows] == [
        (1, None),
        (6, None),
        (2, None),
        (3, "taken back"),
    ]
    assert [[remark["event"] for remark in row["remarks"]] for row in rows] == [[8], [6], [4, 7], [5]]
    assert rows[2]["remarks"][0]["struck"]


def lines_of(graph):
    return {line.name: line.path for line in graph.lines}


def test_graphs_side_by_side_share_one_scale():
    graph, _ = score_graphs(
        [played("freeform", f"points +{n}", "Ben points -1").match for n in (1, 3)], mark=3
    )
    assert (graph.bottom, graph.top, graph.width, graph.mark) == ("-1", "3", 2, 2)
    assert lines_of(graph) == {"Ana": "M0 75H0L1 50H2", "Ben": "M0 75H1L2 100H2"}


def test_a_match_with_no_moves_has_a_flat_graph():
    assert lines_of(*score_graphs([played("freeform").match])) == {"Ana": "M0 100H1", "Ben": "M0 100H1"}


def test_a_team_has_one_line_a_late_player_a_short_one_and_a_round_its_mark():
    lines = ("Ana points +1", "round 2", "Cy points +1", "Dee joins")
    [graph] = score_graphs(
        [played("freeform", *lines, players="Ana, Ben, Cy", **{"team Us": "Ana, Cy"}).match]
    )
    assert lines_of(graph) == {"Us": "M0 100H0L1 50H2L3 0H4", "Ben": "M0 100H4", "Dee": "M4 100H4"}
    assert graph.rounds == (2,)


def test_a_cooperating_table_has_one_line():
    match = played("freeform", "shared saved +2", wins="together", shared="saved").match
    assert lines_of(*score_graphs([match])) == {"Everyone": "M0 100H0L1 0H1"}


def test_a_score_carries_the_cards_behind_it(service):
    rows = frames_of(example(service, "game3.jsonl"))["frames"]
    [credit] = next(row for row in rows if row["event"] == 132)["credits"]
    assert credit["sums"] == ["Rainy Day 2 + Water Lilies 4"]
