"""Checking what a match or a league is asked for, and starting it there."""

import secrets
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from bullheads.arena.contest import Contest
from bullheads.arena.errors import MatchStopped
from bullheads.arena.running import Play, cores, ready_to_play
from bullheads.engine.errors import InvalidSetup
from bullheads.engine.game import Game
from bullheads.engine.options import OPTIONS
from bullheads.engine.rules import Rules
from bullheads.engine.variants import variant_name
from bullheads.engine.whole_numbers import whole_number
from bullheads.output.report import Report
from bullheads.outside.errors import BotFailed
from bullheads.outside.names import check_bot, outsider
from bullheads.outside.process_bot import checked_move_seconds
from bullheads.text import Text

_MOST_WORKERS = 256


def counted(name: str, value: object, most: int) -> int | None:
    """A setting that may be left out."""
    if value is None:
        return None
    if (number := whole_number(value)) is None or not 1 <= number <= most:
        facts = {"name": name, "most": most, "value": value}
        raise InvalidSetup(
            Text("“%(name)s” is a whole number from 1 to %(most)s, not %(value).40r.", **facts)
        )
    return number


def seed_from(seed: object) -> int:
    if seed is None:
        return secrets.randbelow(10**9)
    if (number := whole_number(seed)) is None:
        raise InvalidSetup(Text("A seed is a whole number, not %(value).40r.", value=seed))
    return number


def whole_game(variant: str, players: int, options: Mapping[str, object]) -> Game:
    Rules.new(variant_name(variant), players, options)  # which also refuses an option named "players"
    return Game.new(variant, players, **options)


def single_deal(
    variant: str, players: int, options: Mapping[str, object], refusal: Callable[[str], Text]
) -> Game:
    """`refusal` is for an option that is about whole games."""
    whole_game(variant, players, options)
    for name in sorted(options):
        if OPTIONS[name].excludes or not OPTIONS[name].changes:
            raise InvalidSetup(refusal(name))
    return Game.new(variant, players, **options, deals=1)


def made_ready(
    contest: Contest, workers: int | None, cluster: str | None, batches: int
) -> AbstractContextManager[Play]:
    """It checks the contest at once, and starts nothing until it is entered."""
    checked_move_seconds(contest.move_seconds)
    for name in (bot for bot in contest.bots if isinstance(bot, str)):
        check_bot(name, contest.game.rules)
    workers = counted("workers", workers, _MOST_WORKERS)
    if contest.has_objects and (cluster is not None or (workers or 1) > 1):
        raise InvalidSetup(
            Text("A class or an object plays only in this process. For workers, save it and name its file.")
        )
    if _in_a_bots_process() and any(isinstance(bot, str) and outsider(bot) for bot in contest.bots):
        raise InvalidSetup(  # each process that loaded the file would start more of them
            Text("A bot's file cannot start a match. Put that under: if __name__ == '__main__':")
        )
    if cluster is None:
        return ready_to_play(contest, min(workers or cores(), batches))
    if workers:
        raise InvalidSetup(Text("Give --cluster or --workers, not both."))
    if not cluster.strip():  # Dask would start a cluster of its own
        raise InvalidSetup(Text("--cluster needs an address."))
    from bullheads.arena.cluster import ready_on_cluster

    return ready_on_cluster(contest, cluster)


@contextmanager
def keeping(result: Callable[[], Report]) -> Iterator[None]:
    """Whatever stops play early carries what has been played, as its `result`."""
    try:
        yield
    except (KeyboardInterrupt, MatchStopped, BotFailed) as stop:
        vars(stop)["result"] = result()
        raise


def _in_a_bots_process() -> bool:
    spec = getattr(sys.modules.get("__main__"), "__spec__", None)
    return spec is not None and spec.name == "bullheads.outside.class_host"
