"""What to bear in mind before believing a game's figures."""

from collections.abc import Iterator, Sequence

from replayer.analysis.statistics.differences import Difference
from replayer.analysis.statistics.groups import Group
from replayer.text.spelling import listed, plural

LIMITS_OF_SIMULATION = (
    "Simulated matches are played by a program, and are never counted with real ones. Its players don't "
    "plan, bluff, learn, read hints or get bored. They can show a broken number or an endless game, but not "
    "whether the game is fun, or what good players would find."
)

# With this many, an even win rate is still only known to within 17 points.
_ENOUGH_MATCHES = 30


def cautions(groups: Sequence[Group], differences: Sequence[Difference]) -> Iterator[str]:
    matches = [match for group in groups for match in group.matches]
    fewest = min((group.finished for group in groups if group.finished), default=0)
    if not fewest:
        yield "No match is finished, so none counts toward wins yet."
    elif fewest < _ENOUGH_MATCHES:
        few = plural(fewest, "finished match", "finished matches")
        whose = "A version here rests" if len(groups) > 1 else "This rests"
        yield f"{whose} on only {few}. So few games prove little: take the figures as hints."
    if any(row.within_a_version for row in differences):
        yield (
            "Some matches of one version differ in their options or cards. To see them side by side, "
            "give each a version of its own with `fix 1 version: LABEL`."
        )
    if any(group.simulated for group in groups):
        yield LIMITS_OF_SIMULATION
    by_identity: dict[str, list[str]] = {}
    for match in matches:
        by_identity.setdefault(match.summary.identity, []).append(match.name)
    for identity, names in by_identity.items():
        if identity and len(names) > 1:
            yield f"{listed(names)} are copies of one match, and each is counted."
    if any(match.edition.sample for match in matches):
        yield "The sample cards are invented stand-ins."
