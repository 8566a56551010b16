"""The terminal that questions are drawn on."""

from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.application import create_app_session
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output


@contextmanager
def on_the_terminal() -> Iterator[None]:
    """Standard error serves where standard output is redirected."""
    output = create_output(always_prefer_tty=True)
    if isinstance(output, Vt100_Output):
        # Nothing of ours needs the cursor's position, and some terminals never tell it.
        output.enable_cpr = False
    with create_app_session(output=output):
        yield
