"""A league: any number of bots at mixed tables. One that fails forfeits, and its deals are struck out."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from random import Random

from bullheads.arena.contest import Contest
from bullheads.arena.errors import CannotSave, MatchStopped
from bullheads.arena.field import check_present, field_of, short_names
from bullheads.arena.league_records import LeagueRecords
from bullheads.arena.league_result import LeagueResult, Standing, ranked
from bullheads.arena.league_table import Forfeit, LeagueTable, Played
from bullheads.arena.running import Play
from bullheads.arena.schedule import DEALS_EACH, MOVE_SECONDS, LineUp, line_ups, table_length
from bullheads.arena.seating import as_players, is_built_in
from bullheads.arena.settings import counted, keeping, made_ready, seed_from, single_deal
from bullheads.arena.standings import TableScores, figures_of
from bullheads.engine.errors import InvalidSetup
from bullheads.output.plain import plain
from bullheads.output.waiting import ShowProgress, progress_bar
from bullheads.outside.classes import EXAMPLES
from bullheads.outside.making import Player, name_of
from bullheads.text import Plural, Text

_MOST_DEALS = 10**7
_FEWEST_EACH = 2  # for an interval
_SPARRING = -1  # in a line-up, a `random` that is not in the league


def run_league(
    bots: Iterable[Player | PathLike[str]] | str | PathLike[str] = (),
    *,
    examples: bool = False,
    players: int = 4,
    variant: str = "classic",
    options: Mapping[str, object] | None = None,
    deals: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    move_seconds: float = MOVE_SECONDS,
    records: str | PathLike[str] | None = None,
    show_progress: bool = True,
) -> LeagueResult:
    """Rank bots at mixed tables of `players`. `deals` counts all tables' together: 500 a bot unless told.

    A bot is a name, a folder of Python files, or a class or an object with `choose`. `examples` adds
    the 20 example bots. After Ctrl-C, what has been played is the `result` of the exception.
    """
    game = single_deal(variant, players, options or {}, _plays_single_deals)
    deals = counted("deals", deals, _MOST_DEALS)
    field = field_of([*as_players(bots), *([str(EXAMPLES)] if examples else [])])
    if cluster is None:
        check_present(field.bots)
    if len(field.bots) < 2:
        raise InvalidSetup(Text("A league needs at least two bots. Add one, such as random or casual."))
    contest = Contest(field.bots, game, seed_from(seed), move_seconds)
    ready = made_ready(contest, workers, cluster, deals or _MOST_DEALS)
    league = _League(contest, field.left_out, None if records is None else LeagueRecords(Path(records)))
    with keeping(league.result), progress_bar(show_progress) as show:
        show(Text("Warming up"), 0, None)
        try:
            with ready as play:
                league.try_out(play, show)
                league.play_out(play, show, deals)
        finally:
            league.finish_records()
    return league.result()


def _plays_single_deals(option: str) -> Text:
    return Text("The option “%(name)s” is about whole games, and a league plays single deals.", name=option)


class _League:
    def __init__(self, contest: Contest, left_out: list[str], records: LeagueRecords | None) -> None:
        self._contest, self._left_out, self._records = contest, left_out, records
        self._seats, self._names = contest.game.rules.players, short_names(contest.bots)
        self._tables: dict[int, TableScores] = {}  # those that count, by their numbers
        self._forfeits: dict[int, Forfeit] = {}  # by bot
        self._last_deals: dict[int, str | None] = {}  # of those bots, once they are saved
        self._scheduled = self._deals = 0
        self._seconds, self._complete = 0.0, False

    def try_out(self, play: Play, show: ShowProgress) -> None:
        """Each outside bot plays a set against `random`. Most faults show here, and spoil no one's table."""
        tried = [number for number, bot in enumerate(self._contest.bots) if not is_built_in(bot)]
        jobs = (self._table(0, (bot, *[_SPARRING] * (self._seats - 1)), self._seats) for bot in tried)
        show(Text("Trying each bot"), 0, len(tried))
        for done, outcome in enumerate(play(jobs, len(tried)), 1):
            if isinstance(outcome, Forfeit):
                self._strike_out(outcome)
            show(Text("Trying each bot"), done, len(tried))

    def play_out(self, play: Play, show: ShowProgress, wanted: int | None) -> None:
        """Until enough deals count. What forfeits have cost is scheduled anew among the bots that remain."""
        began, bots = time.perf_counter(), max(len(self._remaining), 1)
        at_a_table = min(self._seats, bots)
        wanted = max(wanted or DEALS_EACH * bots // at_a_table, -(-_FEWEST_EACH * bots // at_a_table))
        length = table_length(wanted, bots, self._seats)
        while len(self._remaining) > 1 and (missing := wanted - self._deals):
            show(self._doing, self._deals, wanted)
            for outcome in play(self._jobs(missing, length), -(-missing // length)):
                if isinstance(outcome, Forfeit):
                    self._strike_out(outcome)
                elif self._all_remain(outcome.scores.line_up):
                    self._count(outcome)
                self._seconds = time.perf_counter() - began
                show(self._doing, self._deals, wanted)
        self._complete = True

    def finish_records(self) -> None:
        if records := self._records:
            with self._recording():
                self._last_deals = {bot: records.add_forfeit(each) for bot, each in self._forfeits.items()}
                records.write_index()

    def result(self) -> LeagueResult:
        variant = self._contest.game.rules.variant
        tables = [self._tables[number] for number in sorted(self._tables)]  # so that sums round alike
        figures = figures_of(tables, variant.most_wins)
        standings = []
        for number, (bot, name) in enumerate(zip(self._contest.bots, self._names, strict=True)):
            if forfeit := self._forfeits.get(number):
                record = self._last_deals.get(number)
                standings.append(Standing.forfeited(name_of(bot), name, forfeit.fault, record))
            else:
                standings.append(Standing.of(name_of(bot), name, figures.get(number)))
        return LeagueResult(
            deals=sum(table.deals for table in tables),
            tables=len(tables),
            players=self._seats,
            seconds=self._seconds,
            seed=self._contest.seed,
            interrupted=not self._complete,
            standings=ranked(standings),
            left_out=self._left_out,
            _variant=variant,
        )

    @property
    def _remaining(self) -> list[int]:
        return [bot for bot in range(len(self._names)) if bot not in self._forfeits]

    @property
    def _doing(self) -> Text:
        if not self._forfeits:
            return Text("Playing")
        return Plural(
            "Playing, after %(num)s forfeit", "Playing, after %(num)s forfeits", len(self._forfeits)
        )

    def _all_remain(self, line_up: LineUp) -> bool:
        return self._forfeits.keys().isdisjoint(line_up)

    def _jobs(self, deals: int, length: int) -> Iterator[Callable[[], Played | Forfeit]]:
        """A forfeit only drops tables from these, so the others are the same whenever it comes to light."""
        earlier = [table.line_up for table in self._tables.values()]
        rng = Random(f"{self._contest.seed} schedule {self._scheduled}")
        schedule = line_ups(self._remaining, self._seats, earlier, rng)
        for first, line_up in zip(range(0, deals, length), schedule, strict=False):
            self._scheduled += 1
            if self._all_remain(line_up):
                yield self._table(self._scheduled, line_up, min(length, deals - first))

    def _table(self, number: int, line_up: LineUp, deals: int) -> Callable[[], Played | Forfeit]:
        contest = self._contest
        return LeagueTable(
            tuple("random" if bot == _SPARRING else contest.bots[bot] for bot in line_up),
            contest.game,
            contest.seed,
            contest.move_seconds,
            number=number,
            line_up=line_up,
            names=tuple("random" if bot == _SPARRING else plain(self._names[bot]) for bot in line_up),
            deals=deals,
            recorded=self._records is not None,
        ).play

    def _count(self, table: Played) -> None:
        self._tables[table.number] = table.scores
        self._deals += table.scores.deals
        if self._records:
            with self._recording():
                self._records.add(table)

    def _strike_out(self, forfeit: Forfeit) -> None:
        known = self._forfeits.get(forfeit.bot)
        if not known or forfeit.number < known.number:  # its first, whichever worker was the quickest
            self._forfeits[forfeit.bot] = forfeit
        struck = [number for number, table in self._tables.items() if forfeit.bot in table.line_up]
        self._deals -= sum(self._tables.pop(number).deals for number in struck)
        if self._records:
            with self._recording():
                self._records.remove(struck)

    @contextmanager
    def _recording(self) -> Iterator[None]:
        """A full disk must not cost the standings too."""
        try:
            yield
        except CannotSave as error:
            self._records = None
            raise MatchStopped(error.text) from None
