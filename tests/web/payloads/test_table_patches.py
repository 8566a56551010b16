from hypothesis import given
from hypothesis import strategies as st

from replayer.engine.view import Face, View, Zone
from web.payloads.table_patches import Parts, patch_between

NAMES = st.lists(st.sampled_from("abcdefg"), unique=True)


@given(NAMES, NAMES)
def test_a_patch_turns_any_zone_into_any_other(was, now):
    before, after = (View((Zone("z", "", None, tuple(Face(n, n) for n in names)),)) for names in (was, now))
    for patch in patch_between(before, after).zones:
        was = [name for at, name in enumerate(was) if at not in patch.gone]
        for at, face in patch.put:
            was.insert(at, face.name)
    assert was == now


def test_one_more_of_very_many_zones_costs_one_heading():
    zones = tuple(Zone(str(n), str(n), None) for n in range(500))
    patch = patch_between(View(zones[:7] + zones[8:]), View(zones))
    assert Parts().written(patch) == {"headings_edit": [(), [(7, 0)]], "zones": [["7", 0, (), []]]}
