"""A bot of another version of Bullheads, as a program that the arena can seat.

git worktree add ../released 38f67b9
bullheads arena expert:20ms "exec:python benchmarks/released.py ../released expert:20ms"
"""

import argparse
import json
import sys
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("checkout", type=Path)
parser.add_argument("bot")
args = parser.parse_args()
sys.path.insert(0, str(args.checkout / "src"))

from bullheads import from_position, make_bot  # noqa: E402

bot = make_bot(args.bot, 1)
for line in sys.stdin:
    position = json.loads(line)
    position.pop("known", None)  # which 0.1.0 works out from the moves
    best = bot.choose(from_position(position)).value
    print(json.dumps({"best": best if isinstance(best, int) else str(best)}), flush=True)
