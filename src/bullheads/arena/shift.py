"""Some batches of a match, played as one task of a cluster.

A cluster's workers outlive the match. So a shift with outside bots gets a process of its own, which is
this module, and ends with all its family.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from bullheads.arena.errors import MatchStopped
from bullheads.arena.families import end_family, found_family
from bullheads.arena.match import Match
from bullheads.arena.tally import Tally
from bullheads.text import Text

_EXIT_SECONDS, _LOOK_SECONDS = 5, 0.2


def play_shift(match: Match, batches: range, unwanted: Callable[[], bool]) -> Tally:
    if not match.has_outsiders:
        return _played(match, batches, unwanted)
    pipe = subprocess.PIPE
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process, ThreadPoolExecutor(1) as reader:
        assert process.stdin and process.stdout
        try:
            pickle.dump((match, batches), process.stdin)
            process.stdin.flush()
            answer = reader.submit(pickle.load, process.stdout)
            while not wait([answer], _LOOK_SECONDS).done:
                _go_on(unwanted)
            outcome: Tally | MatchStopped = answer.result()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_EXIT_SECONDS)  # for the bots to see the end of their input
        except (EOFError, BrokenPipeError):
            outcome = MatchStopped(Text("A worker process was killed, so the match cannot go on."))
        finally:
            end_family(process.pid)
            process.kill()  # it may be too young to have a family
    if isinstance(outcome, MatchStopped):
        raise outcome
    return outcome


def _go_on(unwanted: Callable[[], bool]) -> None:
    if unwanted():
        raise MatchStopped(Text("Stopped early."))


def _played(match: Match, batches: range, unwanted: Callable[[], bool] = lambda: False) -> Tally:
    tally = match.play_batch(batches[0])
    for batch in batches[1:]:
        _go_on(unwanted)
        tally += match.play_batch(batch)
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
