"""A child process's line to its parent."""

import os
from io import BufferedReader, BufferedWriter


def take_over_pipes() -> tuple[BufferedReader, BufferedWriter]:
    """Standard input and output, moved out of reach of `input` and `print`, which goes to standard error."""
    reading, writing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return reading, writing
