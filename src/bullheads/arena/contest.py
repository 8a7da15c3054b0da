"""What a match and a league's table share: bots that play games with the seats rotated."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bullheads.arena.seating import is_built_in, seated
from bullheads.bots.bot import Bot
from bullheads.engine.game import Game
from bullheads.games.levels import level_of
from bullheads.outside.making import MOVE_SECONDS, Player


@dataclass(frozen=True, slots=True)
class Contest:
    bots: tuple[Player, ...]
    game: Game  # before its first deal
    seed: int
    move_seconds: float = MOVE_SECONDS  # for outside bots

    @property
    def has_outsiders(self) -> bool:
        return not all(map(is_built_in, self.bots))

    @property
    def has_objects(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    def warm_up(self) -> None:
        """Load or compile all that the built-in bots need, so that none of that is timed."""
        for name in {str(bot) for bot in self.bots if is_built_in(bot)}:
            level_of(self.game.rules, name).warm_up()

    def get_ready(self) -> None:
        """In each process that is going to play."""
        self.warm_up()

    def bot(self, place: int, seed: int) -> Bot:
        return seated(self.bots[place], place, seed, self.move_seconds, quiet=False)

    def shufflers(self, rng: Random) -> list[Random]:
        """One for each rotation of a set. The same cards cancel some luck, but only built-in bots get them:
        another could remember its hands, in its process or outside it, and so know the other seats'.
        """
        if self.has_outsiders:
            return [Random(rng.getrandbits(64)) for _ in self.bots]
        cards = rng.getrandbits(64)
        return [Random(cards) for _ in self.bots]


class Sitting:
    """Games among one making of a contest's bots. After a fault, `asked` and `game` say whose, and where."""

    def __init__(self, contest: Contest, rng: Random) -> None:
        self._contest, self._rng = contest, rng
        self.seconds, self.moves = [0.0] * len(contest.bots), [0] * len(contest.bots)
        self.asked, self.rotation, self.game = 0, 0, contest.game

    def games(self, count: int) -> Iterator[Game]:
        """Each as it ends. In it, the bot at a place has the seat `place + rotation`."""
        players, bots = len(self._contest.bots), []
        for place in range(players):
            self.asked = place
            bots.append(self._contest.bot(place, self._rng.getrandbits(64)))
        for first in range(0, count, players):
            for rotation, shuffler in enumerate(self._contest.shufflers(self._rng)[: count - first]):
                self.rotation = rotation
                yield self._played(bots, shuffler)

    def _played(self, bots: list[Bot], shuffler: Random) -> Game:
        game = self._contest.game
        while not game.finished:
            self.game = game = game.deal(shuffler) if game.needs_deal else game
            seat = game.waiting_for[0]
            self.asked = place = (seat - self.rotation) % len(bots)
            view, began = game.view(seat), time.perf_counter()
            move = bots[place].choose(view)
            self.seconds[place] += time.perf_counter() - began
            self.moves[place] += 1
            game = game.play(move)
        return game
