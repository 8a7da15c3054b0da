"""A match between bots, cut into batches that can be played anywhere and in any order."""

import time
from dataclasses import dataclass
from random import Random

import numpy as np

from bullheads.arena.tally import Tally
from bullheads.bots.bot import Bot
from bullheads.engine.game import Game
from bullheads.games import definition_of
from bullheads.games.levels import built_in_bot, level_of
from bullheads.games.simulator import Simulator
from bullheads.outside.names import outsider
from bullheads.outside.process_bot import outside_bot

_SIMULATED_SETS = 16_384
_PLAYED_SETS = 4


@dataclass(frozen=True, slots=True)
class Match:
    bots: tuple[str, ...]
    game: Game  # before its first deal
    sets: int
    seed: int
    move_seconds: float = 10  # for outside bots

    @property
    def simulator(self) -> Simulator | None:
        """The game's own, if it can play this match from shuffle to score."""
        rules = self.game.rules
        simple = set(self.bots) == {"random"} and rules.deals == 1 and rules.needs_shuffle(1)
        return definition_of(rules).simulator(rules) if simple else None

    @property
    def has_outsiders(self) -> bool:
        return any(map(outsider, self.bots))

    @property
    def batch_size(self) -> int:
        if self.game.rules.deals != 1:
            return 1  # a set of whole games can take minutes
        return _SIMULATED_SETS if self.simulator else _PLAYED_SETS

    @property
    def batches(self) -> range:
        return range(-(-self.sets // self.batch_size))

    def warm_up(self) -> None:
        """Load or compile all that the built-in bots need, so that none of that is timed."""
        if simulator := self.simulator:
            simulator.random_deals(1, 0)
        for name in set(self.bots):
            if not outsider(name):
                level_of(self.game.rules, name).warm_up()

    def get_ready(self) -> None:
        """In a worker. Each outside bot makes a move that does not count, so its start is not timed."""
        self.warm_up()
        for place, name in enumerate(self.bots):
            if outsider(name):
                game = self.game.deal(Random())  # cards that come up nowhere else
                self._bot(place, 0).choose(game.view(game.waiting_for[0]))

    def play_batch(self, index: int) -> Tally:
        sets = min(self.batch_size, self.sets - index * self.batch_size)
        return (
            self._simulate(simulator, sets, index)
            if (simulator := self.simulator)
            else self._play(sets, index)
        )

    def _bot(self, place: int, seed: int) -> Bot:
        if not (entrant := outsider(self.bots[place])):
            return built_in_bot(self.bots[place], seed)
        bot = outside_bot(entrant, place, self.move_seconds)
        bot.begin_batch(seed)
        return bot

    def _shufflers(self, rng: Random) -> list[Random]:
        """One for each rotation of a set. The same cards cancel some luck, but only built-in bots get them:
        another could remember its hands, in its process or outside it, and so know the other seats'.
        """
        if self.has_outsiders:
            return [Random(rng.getrandbits(64)) for _ in self.bots]
        cards = rng.getrandbits(64)
        return [Random(cards) for _ in self.bots]

    def _simulate(self, simulator: Simulator, sets: int, index: int) -> Tally:
        players, most_wins = len(self.bots), self.game.rules.variant.most_wins
        began, (scores, picks) = time.perf_counter(), simulator.random_deals(sets, self.seed, index)
        seconds = np.full(players, (time.perf_counter() - began) / players)
        moves = np.full(players, sets * players * picks)
        return Tally.of(scores, np.full(sets, players), most_wins, seconds, moves)

    def _play(self, sets: int, index: int) -> Tally:
        players, rng = len(self.bots), Random(f"{self.seed} {index}")
        scores, deals = np.zeros((players, players, sets), np.int32), np.zeros(sets, np.int64)
        seconds, moves = np.zeros(players), np.zeros(players, np.int64)
        bots = [self._bot(place, rng.getrandbits(64)) for place in range(players)]
        for number in range(sets):
            for rotation, shuffler in enumerate(self._shufflers(rng)):
                game = self.game
                while not game.finished:
                    game = game.deal(shuffler) if game.needs_deal else game
                    seat = game.waiting_for[0]
                    bot, view, began = (seat - rotation) % players, game.view(seat), time.perf_counter()
                    move = bots[bot].choose(view)
                    seconds[bot] += time.perf_counter() - began
                    moves[bot] += 1
                    game = game.play(move)
                scores[rotation, :, number] = game.totals
                deals[number] += game.deal_number
        return Tally.of(scores, deals, game.rules.variant.most_wins, seconds, moves)
