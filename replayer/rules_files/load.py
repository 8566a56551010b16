"""From the text of a rules file to its game."""

from functools import lru_cache

from replayer.rules_files.compiler.file import compile_file
from replayer.rules_files.game import RulesGame
from replayer.rules_files.syntax.mistakes import RulesError as RulesError
from replayer.rules_files.syntax.parser import parse


# Every match freezes its own copy of the text, and a designer has few versions.
@lru_cache(maxsize=32)
def game_from(text: str) -> RulesGame:
    """Raises RulesError with every mistake."""
    return RulesGame(compile_file(parse(text)))
