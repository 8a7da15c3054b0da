"""`bullheads play`: play in the terminal, against bots or at a hosted table."""

import os
import secrets
import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from bullheads.cli.options import VARIANT_HELP, MoveSeconds, OptionFlags, options_from
from bullheads.cli.terminal import INTERRUPTED, users_language
from bullheads.engine.errors import InvalidSetup
from bullheads.output.plain import plain
from bullheads.outside.making import MOVE_SECONDS
from bullheads.text import Text

if TYPE_CHECKING:
    from bullheads.terminal.running import Front
    from bullheads.terminal.seat import Seat


def play(
    variant: Annotated[
        str | None, typer.Option(metavar="V", help=f"{VARIANT_HELP} [default: classic]")
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="You and the bots. [default: 4]")] = None,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Such as expert:20ms or my_bot.py. With --join, it plays for you. [default: casual]",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeat a game. [default: a new one]")] = None,
    option: OptionFlags = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Your name, or your bot's.")
    ] = None,
    join: Annotated[str | None, typer.Option(metavar="LINK", help="Sit at a hosted table.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="With --join, look on without joining.")] = False,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    record: Annotated[
        str | None,  # a Path would drop the last slash, which asks for a folder
        typer.Option(metavar="PATH", help="A file or folder for the record. [default: .]"),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Let --record replace a file.")] = False,
    by_line: Annotated[
        bool, typer.Option("--plain", help="Line by line, for pipes and screen readers.")
    ] = False,
) -> None:
    """Play in the terminal, against bots or at a hosted table."""
    from bullheads.terminal.hosted import HostedSeat
    from bullheads.terminal.local import LocalSeat
    from bullheads.terminal.named_bots import NamedBots
    from bullheads.terminal.recorder import Recorder
    from bullheads.terminal.server import Server

    recorder, by_line = Recorder(record, overwrite=overwrite), by_line or not _has_screen()
    if join is None:
        if watch:
            raise InvalidSetup(Text("--watch needs --join and a table's link."))
        seed = secrets.randbelow(10**9) if seed is None else seed
        local = LocalSeat(
            recorder,
            users_language(),
            variant="classic" if variant is None else variant,
            players=4 if players is None else players,
            options=options_from(option),
            bots=None if bot is None else NamedBots(bot, seed, move_seconds, quiet=not by_line),
            seed=seed,
            name=name,
        )
        return _sit(local, _screen(local, by_line=by_line), seed)
    flags = {"--variant": variant, "--players": players, "--seed": None if bot else seed, "--option": option}
    if given := [flag for flag, value in flags.items() if value not in (None, [])]:
        raise InvalidSetup(Text("The host chooses the game, so --join takes no %(flag)s.", flag=given[0]))
    if watch and bot is not None:
        raise InvalidSetup(Text("Give --watch or --bot, not both."))
    server = Server(join, users_language())
    seat = HostedSeat(server, recorder)
    if bot is not None:
        from bullheads.terminal.guest import Guest

        bots = NamedBots(bot, seed, move_seconds)
        bots.start(0)  # first, so that one that cannot be loaded takes no seat
        server.join_as_bot(bots.title if name is None else name)
        return _sit(seat, Guest(seat, bots).run)
    if watch:
        server.look()
    else:
        print(plain(str(server.join(name))))
    return _sit(seat, _screen(seat, by_line=by_line))


def _screen(seat: "Seat", *, by_line: bool) -> "Front":
    from bullheads.terminal.plain import Plain
    from bullheads.terminal.running import full_screen

    return Plain(seat).run if by_line else partial(full_screen, seat)


def _sit(seat: "Seat", front: "Front", seed: int | None = None) -> None:
    from bullheads.terminal.running import run_table

    try:
        interrupted = run_table(seat, front)
    finally:
        for path in seat.recorder.paths:
            print(plain(str(Text("The record is in %(path)s", path=path)), limit=5000))
        if seed is not None:
            print(Text("For the same cards again, use --seed %(seed)s", seed=seed))
    if interrupted:
        raise typer.Exit(INTERRUPTED)
    if sys.stdout and sys.stdout.isatty():  # a program that plays through a pipe should not wait for a review
        _give_verdict(seat)


def _give_verdict(seat: "Seat") -> None:
    from bullheads.cli.records import read_game
    from bullheads.cli.review import show_verdict

    if not (latest := seat.recorder.latest):
        return
    number, path = latest
    if number in seat.seats and path.is_file() and (game := read_game(str(path))).finished:
        show_verdict(game, seat.seats[number])
        print(Text("To see your mistakes, give the record to “bullheads review”."))


def _has_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on standard error
    return all(stream and stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"
