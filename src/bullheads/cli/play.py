"""`bullheads play`: play in the terminal, against bots or at a hosted table."""

import os
import secrets
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bullheads.cli.options import VARIANT_HELP, OptionFlags, options_from
from bullheads.cli.terminal import INTERRUPTED, users_language
from bullheads.engine.errors import InvalidSetup
from bullheads.output.plain import plain
from bullheads.text import Text

if TYPE_CHECKING:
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
            help="One that the game has, such as random or expert:20ms. [default: casual]",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeat a game. [default: a new one]")] = None,
    option: OptionFlags = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Your name.")] = None,
    join: Annotated[str | None, typer.Option(metavar="LINK", help="Sit at a hosted table.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="With --join, look on without joining.")] = False,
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
    from bullheads.terminal.recorder import Recorder
    from bullheads.terminal.server import Server

    seat: Seat
    recorder = Recorder(record, overwrite=overwrite)
    if join is not None:
        flags = {"--variant": variant, "--players": players, "--bot": bot, "--seed": seed, "--option": option}
        if given := [flag for flag, value in flags.items() if value not in (None, [])]:
            raise InvalidSetup(Text("The host chooses the game, so --join takes no %(flag)s.", flag=given[0]))
        server = Server(join, users_language())
        if watch:
            server.look()
        else:
            print(plain(str(server.join(name))))
        seat = HostedSeat(server, recorder)
    elif watch:
        raise InvalidSetup(Text("--watch needs --join and a table's link."))
    else:
        seed = secrets.randbelow(10**9) if seed is None else seed
        seat = LocalSeat(
            recorder,
            users_language(),
            variant="classic" if variant is None else variant,
            players=4 if players is None else players,
            options=options_from(option),
            bot=bot and bot.lower(),
            seed=seed,
            name=name,
        )
    _sit(seat, by_line=by_line or not _has_screen(), seed=seed)


def _sit(seat: "Seat", *, by_line: bool, seed: int | None) -> None:
    from bullheads.terminal.running import run_table

    try:
        interrupted = run_table(seat, by_line=by_line)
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
