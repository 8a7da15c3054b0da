"""What "Play against bots" starts. A cookie remembers the choice."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from starlette.requests import HTTPConnection

from bullheads.bots.levels import LADDER
from bullheads.engine.rules import Rules
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.games.levels import nearest_level
from bullheads.tables.errors import Refused
from bullheads.tables.state.command import Command
from bullheads.tables.state.lobby import AddBot, Configure, Start
from bullheads.text import BullheadsError, Text

COOKIE = "bullheads_bots"
OPPONENTS = range(MIN_PLAYERS - 1, MAX_PLAYERS)


@dataclass(frozen=True)
class QuickPlay:
    variant: str = "classic"
    opponents: int = 3
    level: str = LADDER[0]  # three of the next would beat someone who has only just learned the rules

    @classmethod
    def remembered(cls, request: HTTPConnection) -> Self:
        with suppress(BullheadsError):  # it may name a game that is gone
            return cls().changed(*request.cookies.get(COOKIE, "").split(".", 2))
        return cls()

    def changed(self, variant: str = "", opponents: str = "", level: str = "") -> Self:
        """With what a form has filled in, as far as the game has the seats and the level for it."""
        rules = Rules.new(variant or self.variant, MIN_PLAYERS, {})
        if opponents and opponents not in map(str, OPPONENTS):
            facts = {"low": OPPONENTS[0], "high": OPPONENTS[-1], "count": opponents}
            raise Refused(Text("You can have %(low)s to %(high)s opponents, not %(count).40r.", **facts))
        if level and level not in LADDER:
            names = ", ".join(LADDER)
            raise Refused(
                Text("There is no bot %(name).40r. Choose from: %(names)s.", name=level, names=names)
            )
        seated = min(int(opponents or self.opponents), rules.most_players - 1)
        return type(self)(rules.variant.name, seated, nearest_level(rules, level or self.level))

    @property
    def cookie(self) -> str:
        return f"{self.variant}.{self.opponents}.{self.level}"

    @property
    def commands(self) -> list[Command]:
        return [Configure(self.variant, {"deals": 1}), *[AddBot(self.level)] * self.opponents, Start()]
