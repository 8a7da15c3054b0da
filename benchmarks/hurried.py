"""An outside bot for the arena: `expert` as it plays on a server that has no time left for searching."""

from bullheads.bots.budget import Budget
from bullheads.games.levels import NamedBot


class HurriedExpert(NamedBot):
    def __init__(self, seed: int) -> None:
        super().__init__("expert", Budget(), seed)
