import subprocess
import sys

SCRIPT = """
import asyncio, gc, sys, weakref
from bullheads.web.garbage import collect_when_grown

class Knot:
    def __init__(self):
        self.itself = self

async def main():
    chore = asyncio.create_task(collect_when_grown(pause=0))
    await asyncio.sleep(0)
    knot = Knot()
    alive = weakref.ref(knot)
    gc.collect(1)  # now only a full collection can free it
    del knot
    for _ in range(5):
        await asyncio.sleep(0)
    assert alive(), "collected although memory had not grown"
    ballast = [[] for _ in range(2 * sys.getallocatedblocks())]
    for _ in range(5):
        await asyncio.sleep(0)
    assert not alive()

asyncio.run(main())
"""


def test_old_garbage_is_collected_once_memory_has_doubled():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
