"""Some batches of a match, played as one task of a cluster.

A cluster's workers outlive the match. So a shift with outside bots gets a process of its own, which is
this module, and ends with all its family.
"""

import operator
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import reduce

from bullheads.arena.errors import MatchStopped
from bullheads.arena.families import end_family, found_family
from bullheads.arena.match import Match
from bullheads.arena.tally import Tally
from bullheads.text import Text

_EXIT_SECONDS = 5


def play_shift(match: Match, batches: range) -> Tally:
    if not match.has_outsiders:
        return _played(match, batches)
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-P", "-m", __name__], stdin=pipe, stdout=pipe) as process:
        assert process.stdin and process.stdout
        try:
            pickle.dump((match, batches), process.stdin)
            process.stdin.flush()
            outcome: Tally | MatchStopped = pickle.load(process.stdout)
            with suppress(subprocess.TimeoutExpired):
                process.wait(_EXIT_SECONDS)  # for the bots to see the end of their input
        except (EOFError, BrokenPipeError):
            outcome = MatchStopped(Text("A worker process was killed, so the match cannot go on."))
        finally:
            end_family(process.pid)
    if isinstance(outcome, MatchStopped):
        raise outcome
    return outcome


def _played(match: Match, batches: range) -> Tally:
    tally: Tally = reduce(operator.add, map(match.play_batch, batches))
    return tally


def _main() -> None:
    match, batches = pickle.load(sys.stdin.buffer)
    found_family(until=lambda: os.read(0, 1))  # which ends when the worker does
    outcome: Tally | MatchStopped
    try:
        match.warm_up()
        match.start_outsiders()
        outcome = _played(match, batches)
    except MatchStopped as fault:
        outcome = fault
    pickle.dump(outcome, sys.stdout.buffer)
    sys.stdout.flush()


if __name__ == "__main__":
    _main()
