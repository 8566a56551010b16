"""How an artwork is typed, written back and stored."""

import re
from functools import lru_cache
from typing import NamedTuple

from marshmallow import validate
from marshmallow.fields import String

from replayer.engine.columns import DIGEST
from replayer.games.art_tcg.categories import COLOR, MEDIUM, Lists, meanings, what_is_listed
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import is_quoted, quote, unquote
from schemas.fields import Shape, Text

_MOST_WORDS = 16
_PICTURED = re.compile(r'(.*".*) picture ([0-9a-f]{64})')


class Mention(NamedTuple):
    """What was said of one card. In `purple as red drawing`, purple is the unlisted colour."""

    color: str = ""
    medium: str = ""
    title: str = ""
    unlisted_color: str = ""
    unlisted_medium: str = ""
    picture: str = ""

    @property
    def unlisted(self) -> tuple[str, str]:
        return self.unlisted_color, self.unlisted_medium

    @property
    def declared(self) -> list[str]:
        """The colour and the medium, as they are typed."""
        pairs = zip(self.unlisted, (self.color, self.medium), strict=True)
        return [f"{unlisted} as {category}" if unlisted else category for unlisted, category in pairs]

    def declared_as(self, criterion: int, category: str) -> "Mention":
        return self._replace(color=category) if criterion == COLOR else self._replace(medium=category)


UNSEEN = Mention()
MENTION = Shape(
    Mention,
    **{key: Text() for key in Mention._fields[:-1]},
    picture=String(validate=validate.Regexp(rf"{DIGEST.pattern}\Z")),
)


@lru_cache(maxsize=4096)
def read_mention(text: str, lists: Lists) -> Mention:
    if text == "?":
        return UNSEEN
    if pictured := _PICTURED.fullmatch(text):
        return read_mention(pictured[1], lists)._replace(picture=pictured[2])
    title, words = _split_title(text)
    if title and not words:
        return Mention(title=title)
    if not words:
        raise Unreadable("An artwork is missing. Give a colour and a medium, or a title in quotes.")
    cuts = range(1, len(words)) if len(words) <= _MOST_WORDS else ()
    readings = {found for cut in cuts if (found := _pair(words[:cut], words[cut:], lists))}
    if cuts and not readings and "as" in words:
        # `purple drawing as red`
        at = words.index("as")
        pairs = ((words[:cut] + words[at:], words[cut:at]) for cut in range(1, at))
        readings = {found for first, second in pairs if (found := _pair(first, second, lists))}
    # In `oil paint purple as red`, "paint" belongs to the listed medium, not to the unlisted colour.
    least = min((len("".join(found.unlisted)) for found in readings), default=0)
    readings = {found for found in readings if len("".join(found.unlisted)) == least}
    if len(readings) != 1:
        raise Unreadable(f"{_why_no_artwork(words, lists)} {what_is_listed(lists)}")
    return readings.pop()._replace(title=title)


@lru_cache(maxsize=4096)
def write_mention(mention: Mention) -> str:
    title, picture = mention.title and quote(mention.title), mention.picture and f"picture {mention.picture}"
    return " ".join(filter(None, (title, *mention.declared, picture))) or "?"


def _split_title(text: str) -> tuple[str, list[str]]:
    found = re.search('".*"', text)
    if not found:
        return "", fold(text).split()
    if not is_quoted(found[0]) or not fold(unquote(found[0])):
        raise Unreadable(f"{cited(text)} needs one title in quotes. Put a comma between two artworks.")
    return unquote(found[0]), fold(f"{text[: found.start()]} {text[found.end() :]}").split()


def _pair(first: list[str], second: list[str], lists: Lists) -> Mention | None:
    """Colour first, where the words would do either way round."""
    for color_words, medium_words in ((first, second), (second, first)):
        unlisted_color, color = _term(color_words, COLOR, lists)
        unlisted_medium, medium = _term(medium_words, MEDIUM, lists)
        if color and medium:
            # `purple drawing as red drawing` says the medium twice.
            return Mention(color, medium, "", unlisted_color.removesuffix(f" {medium}"), unlisted_medium)
    return None


def _term(words: list[str], criterion: int, lists: Lists) -> tuple[str, str]:
    *unlisted, declared = " ".join(words).split(" as ")
    category = meanings(declared, lists).get(criterion, "") if len(unlisted) <= 1 else ""
    return "".join(unlisted), category


def _why_no_artwork(words: list[str], lists: Lists) -> str:
    unknown = [word for word in words if not meanings(word, lists)]
    if len(words) == 2 and len(unknown) == 1:
        known = meanings(next(word for word in words if word not in unknown), lists)
        example = lists[COLOR if MEDIUM in known else MEDIUM][0]
        return (
            f"{cited(unknown[0])} is not one listed category. "
            f"If it is unlisted, declare its closest relative, as in `{unknown[0][:60]} as {example}`."
        )
    color, medium = (names[0] for names in lists)
    return (
        f"{cited(' '.join(words))} is not one colour and one medium. "
        f'Write `{color} {medium}`, `purple as {color} {medium}` or `"A title" {color} {medium}`.'
    )
