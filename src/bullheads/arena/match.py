"""A match between bots, cut into batches that can be played anywhere and in any order."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from os import PathLike
from random import Random

import numpy as np

from bullheads.arena.contest import Contest, Sitting
from bullheads.arena.match_result import ArenaResult, Seat
from bullheads.arena.seating import as_players, is_built_in
from bullheads.arena.settings import counted, keeping, made_ready, seed_from, single_deal, whole_game
from bullheads.arena.tally import Tally
from bullheads.engine.errors import InvalidSetup
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games import definition_of
from bullheads.games.simulator import Simulator
from bullheads.output.waiting import progress_bar
from bullheads.outside.making import MOVE_SECONDS, Player, name_of
from bullheads.text import Text

_USUAL_DEALS, _MOST = 1000, 10**11
_SIMULATED_SETS = 16_384
_PLAYED_SETS = 4


def run_arena(
    bots: Iterable[Player | PathLike[str]],
    *,
    variant: str = "classic",
    options: Mapping[str, object] | None = None,
    deals: int | None = None,
    games: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    move_seconds: float = MOVE_SECONDS,
    show_progress: bool = True,
) -> ArenaResult:
    """Play bots against each other, one seat each, with the seats rotated: 1,000 deals unless told.

    A bot is a name, or a class or an object with `choose`. If one fails or Ctrl-C is pressed,
    what has been played is the `result` of the exception.
    """
    players, options = as_players(bots), options or {}
    deals, games = counted("deals", deals, _MOST), counted("games", games, _MOST)
    if games and deals:
        raise InvalidSetup(Text("Give --deals or --games, not both."))
    if len(players) > MAX_PLAYERS:
        raise InvalidSetup(
            Text(
                "A match has a seat for each bot, and at most %(most)s. A league ranks more.",
                most=MAX_PLAYERS,
            )
        )
    if games:
        game = whole_game(variant, len(players), options)
    else:
        game = single_deal(variant, len(players), options, _needs_games)
    sets = -(-(games or deals or _USUAL_DEALS) // len(players))
    match = Match(players, game, seed_from(seed), move_seconds, sets=sets)
    ready = made_ready(match, workers, cluster, len(match.batches))
    tally: Tally | None = None
    seconds = 0.0
    with keeping(lambda: match.result(tally, seconds)), progress_bar(show_progress) as show:
        show(Text("Warming up"), 0, None)
        with ready as play:
            show(Text("Playing"), 0, sets)
            began = time.perf_counter()
            for batch in play(
                (partial(match.play_batch, index) for index in match.batches), len(match.batches)
            ):
                tally, seconds = tally + batch if tally else batch, time.perf_counter() - began
                show(Text("Playing"), tally.sets, sets)
    return match.result(tally, seconds)


def _needs_games(option: str) -> Text:
    return Text("The option “%(name)s” is about whole games, so it needs --games.", name=option)


@dataclass(frozen=True, slots=True, kw_only=True)
class Match(Contest):
    sets: int

    @property
    def simulator(self) -> Simulator | None:
        """The game's own, if it can play this match from shuffle to score."""
        rules = self.game.rules
        simple = all(bot == "random" for bot in self.bots) and rules.deals == 1 and rules.needs_shuffle(1)
        return definition_of(rules).simulator(rules) if simple else None

    @property
    def batch_size(self) -> int:
        if self.game.rules.deals != 1:
            return 1  # a set of whole games can take minutes
        return _SIMULATED_SETS if self.simulator else _PLAYED_SETS

    @property
    def batches(self) -> range:
        return range(-(-self.sets // self.batch_size))

    def warm_up(self) -> None:
        if simulator := self.simulator:
            simulator.random_deals(1, 0)
        Contest.warm_up(self)

    def get_ready(self) -> None:
        """Each bot with a process of its own makes a move that does not count, so its start is not timed."""
        self.warm_up()
        for place, bot in enumerate(self.bots):
            if isinstance(bot, str) and not is_built_in(bot):
                game = self.game.deal(Random())  # cards that come up nowhere else
                self.bot(place, 0).choose(game.view(game.waiting_for[0]))

    def play_batch(self, index: int) -> Tally:
        sets = min(self.batch_size, self.sets - index * self.batch_size)
        return (
            self._simulate(simulator, sets, index)
            if (simulator := self.simulator)
            else self._play(sets, index)
        )

    def result(self, tally: Tally | None, seconds: float) -> ArenaResult:
        sets, deals = (tally.sets, tally.deals) if tally else (0, 0)
        seats = (
            [Seat(name_of(bot), **tally.seat(place)) for place, bot in enumerate(self.bots)] if tally else []
        )
        games, variant = sets * len(self.bots), self.game.rules.variant
        return ArenaResult(deals, games, sets, seconds, self.seed, sets < self.sets, seats, variant)

    def _simulate(self, simulator: Simulator, sets: int, index: int) -> Tally:
        players, most_wins = len(self.bots), self.game.rules.variant.most_wins
        began, (scores, picks) = time.perf_counter(), simulator.random_deals(sets, self.seed, index)
        seconds = np.full(players, (time.perf_counter() - began) / players)
        moves = np.full(players, sets * players * picks)
        return Tally.of(scores, np.full(sets, players), most_wins, seconds, moves)

    def _play(self, sets: int, index: int) -> Tally:
        players, sitting = len(self.bots), Sitting(self, Random(f"{self.seed} {index}"))
        scores, deals = np.zeros((players, players, sets), np.int32), np.zeros(sets, np.int64)
        for number, game in enumerate(sitting.games(sets * players)):
            scores[sitting.rotation, :, number // players] = game.totals
            deals[number // players] += game.deal_number
        most_wins = self.game.rules.variant.most_wins
        return Tally.of(
            scores, deals, most_wins, np.array(sitting.seconds), np.array(sitting.moves, np.int64)
        )
