"""From the text of a rules file to its game."""

from functools import lru_cache

from replayer.language.compiler.file import compile_file
from replayer.language.game import RulesGame
from replayer.language.syntax.mistakes import RulesError as RulesError
from replayer.language.syntax.parser import parse


# Every match freezes its own copy of the text, and a designer has few versions.
@lru_cache(maxsize=32)
def game_from(text: str) -> RulesGame:
    """Raises RulesError with every mistake."""
    return RulesGame(compile_file(parse(text)))
