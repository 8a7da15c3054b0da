"""The `bullheads` command. Each command is a module, which imports what is heavy only when it runs."""

import errno
import os
import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from bullheads.cli.advise import advise
from bullheads.cli.arena import arena
from bullheads.cli.league import league
from bullheads.cli.play import play
from bullheads.cli.replay import replay
from bullheads.cli.review import review
from bullheads.cli.serve import serve
from bullheads.cli.terminal import tolerate_any_encoding, users_language
from bullheads.output.plain import plain
from bullheads.outside.errors import BotFailed
from bullheads.text import BullheadsError, Text, speaking

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    # Plain help starts quicker, and Typer's own tracebacks would print local variables, such as hands.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command(epilog="Example: bullheads serve --lan")(serve)
app.command(epilog="Example: bullheads play --variant jokers --players 5 --bot expert")(play)
app.command(epilog="Example: bullheads replay game.json --json")(replay)
app.command(epilog="Example: bullheads arena expert:200 rollout:200 casual random --deals 400")(arena)
app.command(epilog="Example: bullheads league students/ casual random --deals 2000 --csv standings.csv")(
    league
)
app.command(epilog='Example: bullheads advise --players 5 --hand "3 17 55" --rows "12 14 / 37 / 43 44 / 58"')(
    advise
)
app.command(epilog="Example: bullheads review game.json")(review)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("bullheads", version("bullheads"))
        raise typer.Exit


@app.callback(invoke_without_command=True, epilog="Example: bullheads serve --lan")
def _bullheads(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Play and study 6 nimmt! and its variants. With no command, this hosts tables, as `serve` does."""
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    tolerate_any_encoding()
    # JSON is read by programs, which must get the same answer on every computer.
    with speaking("en" if "--json" in sys.argv else users_language()):
        _run()


def _run() -> None:
    try:
        try:
            app(prog_name="bullheads")
        finally:
            # Left until Python exits, a closed pipe would be reported where it cannot be caught.
            if sys.stdout:
                sys.stdout.flush()
    except BotFailed as fault:
        print(*fault.lines(), sep="\n", file=sys.stderr)
        _stop(2)
    except BullheadsError as error:
        _stop(2, error.text)
    except BrokenPipeError:
        _stop(1)
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        place = error.filename or Text("The output")
        _stop(1, Text("%(place)s cannot be written: %(reason)s.", place=place, reason=error.strerror))


def _stop(status: int, why: Text | None = None) -> NoReturn:
    if why:
        with suppress(OSError):
            print(plain(str(why)), file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try once more as it exits, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
