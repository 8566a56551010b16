import io
from contextlib import contextmanager

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output


@pytest.fixture
def keyboard():
    """`with keyboard(keys) as (pipe, screen)`: a terminal on which these keys have been pressed."""

    @contextmanager
    def pressing(keys, columns=200, rows=24):
        screen = io.StringIO()
        output = Vt100_Output(screen, lambda: Size(rows=rows, columns=columns), enable_cpr=False)
        with create_pipe_input() as pipe, create_app_session(pipe, output):
            pipe.send_text(keys)
            yield pipe, screen

    return pressing
