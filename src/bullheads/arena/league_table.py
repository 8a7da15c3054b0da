"""One table of a league: a few of its bots, which play some deals together. It can be played anywhere."""

from dataclasses import dataclass, replace
from random import Random

from bullheads.arena.contest import Contest, Sitting
from bullheads.arena.running import cores
from bullheads.arena.schedule import LineUp
from bullheads.arena.seating import make_room, seated
from bullheads.arena.standings import TableScores
from bullheads.bots.bot import Bot
from bullheads.engine.game import Game
from bullheads.formats.record_file import record_bytes
from bullheads.outside.errors import BotFailed

_PROCESSES = 40  # of bots, that a machine's workers keep between them unless their tables need more


@dataclass(frozen=True, slots=True)
class SavedDeal:
    names: tuple[str, ...]  # by seat
    bulls: tuple[int, ...]
    record: bytes


@dataclass(frozen=True, slots=True)
class Played:
    number: int
    scores: TableScores
    saved: list[SavedDeal]


@dataclass(frozen=True, slots=True)
class Forfeit:
    number: int  # of the table
    bot: int
    fault: BotFailed
    record: bytes | None  # of the deal up to the fault


@dataclass(frozen=True, slots=True, kw_only=True)
class LeagueTable(Contest):
    number: int
    line_up: LineUp
    names: tuple[str, ...]
    deals: int
    recorded: bool

    def bot(self, place: int, seed: int) -> Bot:
        # What a whole class prints would bury the progress bar. Its end is shown if the bot fails.
        return seated(self.bots[place], self._places[place], seed, self.move_seconds, quiet=True)

    def play(self) -> Played | Forfeit:
        make_room(self._places, _PROCESSES // cores())
        seats, sitting = len(self.bots), Sitting(self, Random(f"{self.seed} table {self.number}"))
        bulls, wins, saved = [0] * seats, [0.0] * seats, []
        try:
            for game in sitting.games(self.deals):
                winners = game.winners
                for seat, total in enumerate(game.totals):
                    place = (seat - sitting.rotation) % seats
                    bulls[place] += total
                    wins[place] += (seat in winners) / len(winners)
                if self.recorded:
                    saved.append(self._saved(game, sitting.rotation))
        except BotFailed as fault:
            record = self._saved(sitting.game, sitting.rotation).record if fault.position else None
            return Forfeit(self.number, self.line_up[sitting.asked], fault, record)
        scores = TableScores(self.line_up, self.deals, bulls, wins, sitting.seconds, sitting.moves)
        return Played(self.number, scores, saved)

    @property
    def _places(self) -> list[tuple[int, int]]:
        """Each bot's number, and which of its seats this is."""
        return [(bot, self.line_up[:place].count(bot)) for place, bot in enumerate(self.line_up)]

    def _saved(self, game: Game, rotation: int) -> SavedDeal:
        # A bot's further seats are marked, as a review tells its players by their names.
        by_place = [
            f"{name} [{copy + 1}]" if copy else name
            for name, (_, copy) in zip(self.names, self._places, strict=True)
        ]
        names = tuple(by_place[seat - rotation] for seat in range(len(by_place)))
        return SavedDeal(names, game.totals, record_bytes(replace(game, players=names)))
