"""Bots that give everyone the same reply to the same position, on any server and under any load."""

import asyncio
from random import Random

from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.levels import built_in_bot
from bullheads.tables.state.table import Solo

# It neither searches nor needs compiled code, so nothing can cut it short or has to stand in for it.
LEVEL = "casual"


async def set_reply(solo: Solo, level: str, view: View) -> Move:
    if script := solo.deals[view.deal_number - 1].get("moves"):
        kind = view.legal_moves[0].kind
        own = [move[kind] for move in script if move["seat"] == view.seat and kind in move]
        made = sum(move.seat == view.seat and move.kind == kind for move in view.moves)
        if made < len(own):
            return next(move for move in view.legal_moves if move.value == own[made])
    return await seeded_reply(solo.seed, level, view)


async def seeded_reply(seed: int, level: str, view: View) -> Move:
    bot = built_in_bot(level, seed_for(seed, view))
    return await asyncio.to_thread(bot.choose, view)


def seed_for(seed: int, view: View) -> int:
    """Each decision has its own, so that neither a restart nor the order of picks changes a reply."""
    return Random(f"{seed} {view.seat} {view.deal_number} {view.turn} {view.decision}").getrandbits(63)
