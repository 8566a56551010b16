"""Asking at a terminal: the prompt of `recorder log`, and the questions of `recorder new`."""
