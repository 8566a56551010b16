import random

import pytest

from replayer.kit.paged_map import PagedMap


@pytest.mark.parametrize("seed", range(3))
def test_it_behaves_as_a_dict_does_and_keeps_its_order(seed):
    chance, paged, plain = random.Random(seed), PagedMap(), {}
    for value in range(1500):
        key = chance.randrange(300)
        if chance.random() < 0.3:
            paged = paged.without(key)
            plain.pop(key, None)
        else:
            paged, plain[key] = paged.put(key, value), value
        assert (paged.get(key), len(paged)) == (plain.get(key), len(plain))
    assert list(paged.items()) == list(plain.items())
    assert paged == PagedMap.of(plain)


def test_a_change_leaves_the_old_map_as_it_was():
    old = PagedMap.of({"a": 1, "b": 2})
    assert list(old.put("a", 5).rekeyed("a", "z").items()) == [("z", 5), ("b", 2)]
    assert dict(old) == {"a": 1, "b": 2}


def test_mapping_a_grown_map_does_only_its_last_page_again():
    calls = []

    def doubled(key, value):
        calls.append(key)
        return 2 * value

    large = PagedMap.of({n: n for n in range(1000)})
    large.mapped(doubled)
    assert large.put(1000, 1000).mapped(doubled) == tuple(range(0, 2002, 2))
    assert len(calls) < 1100


@pytest.mark.parametrize("size", [3, 64, 200])
def test_every_way_of_reading_a_dict_sees_all_its_pages(size):
    plain = {n: n + 1 for n in range(size)}
    paged = PagedMap.of(plain)
    assert dict(paged) == {**paged} == dict(PagedMap.of(paged)) == plain == paged
    assert (list(paged.keys()), list(reversed(paged))) == (list(plain), list(reversed(plain)))
    assert (bool(paged), size - 1 in paged, size in paged, paged != {}) == (True, True, False, True)
    assert sum(paged.values()) == sum(plain.values())
