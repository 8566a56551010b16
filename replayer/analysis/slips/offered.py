"""The lines that an offer can be filled in to, each with its share of the odds."""

from collections.abc import Callable
from heapq import nlargest
from itertools import combinations, islice
from math import prod
from operator import itemgetter

from replayer.engine.offers import Offer, Pick

Weight = Callable[[str], float]

_MOST_LINES = 120
_MOST_CHOICES = 40
_GROUP_SIZES = (2, 3, 4, 5)


def best_share(offer: Offer, weight: Weight) -> float:
    return prod(max(_singles(pick, weight).values(), default=0) for pick in offer.picks)


def lines(offer: Offer, weight: Weight) -> list[tuple[str, float]]:
    filled: list[tuple[tuple[str, ...], float]] = [((), 1.0)]
    for pick in offer.picks:
        shares = _groups(pick, weight) if pick.many else _singles(pick, weight)
        likeliest = nlargest(
            2 * _MOST_CHOICES if pick.many else _MOST_CHOICES, shares.items(), key=itemgetter(1)
        )
        longer = (((*texts, text), odds * share) for texts, odds in filled for text, share in likeliest)
        filled = nlargest(_MOST_LINES, longer, key=itemgetter(1))
    return [(offer.line(*texts), odds) for texts, odds in filled]


def _singles(pick: Pick, weight: Weight) -> dict[str, float]:
    fitting = [choice.text for choice in pick.choices if choice.fits]
    return {text: weight(text) / len(fitting) for text in fitting}


def _groups(pick: Pick, weight: Weight) -> dict[str, float]:
    """Small groups, and the whole lot. Any other is reached by varying one that nearly fits."""
    singles = _singles(pick, weight)
    texts = sorted(singles, key=lambda text: -singles[text])
    shares = {text: share / 2 for text, share in singles.items()}
    for size in _GROUP_SIZES:
        groups = list(islice(combinations(texts, size), _MOST_CHOICES))
        shares |= {", ".join(group): weight(group[0]) / size / (len(groups) + 2) for group in groups}
    return shares | {", ".join(texts): 0.3} if texts else {}
