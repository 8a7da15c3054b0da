"""What the tests of the arena share."""

import json
import shlex
import sys
from collections import Counter

# As a class or a program, it writes down the opening rows of every deal in which its process gets a hand.
_SPY = """
import json, os, pathlib, sys
def note(rows):
    with open(pathlib.Path(__file__).with_name(f"seen-{os.getpid()}"), "a") as file:
        print([row[0] for row in rows], file=file)
class Spy:
    def choose(self, view):
        if view.decision == "play" and len(view.hand) == 10:
            note(view.rows)
        return view.choices[0]
if __name__ == "__main__":
    for position in map(json.loads, sys.stdin):
        if position["decision"] == "play" and len(position["hand"]) == 10:
            note(position["rows"])
        print(json.dumps({"best": position["choices"][0]}))
"""


def spies(folder):
    """Three seats: one class twice, and a program."""
    (path := folder / "spy.py").write_text(_SPY)
    return [f"{path}:Spy", f"{path}:Spy", shlex.join([sys.executable, str(path)])]


def assert_no_spy_saw_a_deal_twice(folder, deals):
    seen = [path.read_text().splitlines() for path in folder.glob("seen-*")]
    assert all(len(set(lines)) == len(lines) for lines in seen)
    # Nor could processes pool what they know: each deal came up once, and each warm-up in one process.
    assert Counter(Counter(line for lines in seen for line in lines).values()) == {3: deals, 1: len(seen)}


def untimed(done):
    """The result of a match that ended well, without the figures that differ from run to run."""
    assert (done.returncode, done.stderr) == (0, "")
    result = json.loads(done.stdout)
    return result | {"seconds": 0, "seats": [seat | {"ms_per_move": 0} for seat in result["seats"]]}
