"""Keeping Python's garbage collections short.

A full one stops every table while it walks all the objects of every socket: a quarter of a second with 2,000
players. Python starts one whenever enough objects have been replaced, which steady play does all the
time without leaving any cycles behind. This waits until memory has really grown.
"""

import asyncio
import gc
import sys

_GROWTH = 2
_NEVER = 2**30


async def collect_when_grown(pause: float = 0.2) -> None:
    gc.freeze()  # the imported modules
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(pause)
        # Replacing objects does not count towards a young collection, so left alone these grow long too.
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        least = min(least, blocks)
        if blocks > _GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
