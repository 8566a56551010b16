"""A short, seeded taste of `tools/fuzz.py`."""

from random import Random

import pytest

from tools.fuzz import accepts
from tools.fuzz_targets import READERS


@pytest.mark.slow
@pytest.mark.parametrize("name", READERS)
def test_garbled_input_is_refused_or_reads_back_the_same(name):
    reader, chance = READERS[name], Random(1)
    seeds = reader.seeds()
    accepted = sum(accepts(reader, reader.garble(chance.choice(seeds), chance)) for _ in range(25))
    assert accepted, "nothing got as far as the checks"
