"""The flags that several commands have."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import VARIANTS
from bullheads.outside.process_bot import checked_move_seconds
from bullheads.text import Text

VARIANT_HELP = f"One of {', '.join(VARIANTS)}."
OptionFlags = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="K=V", help=f"Such as both_ends=true. K is one of {', '.join(OPTIONS)}."
    ),
]
MoveSeconds = Annotated[
    float,
    typer.Option(
        metavar="T",
        callback=checked_move_seconds,
        help="The longest that a bot of your own may take over a move.",
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="S", help="[default: a new one]")]
Workers = Annotated[int | None, typer.Option(metavar="W", help="[default: all cores]")]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster, such as tcp://10.0.0.5:8786.")
]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", readable=False, help="Draw the leads: .png, .svg or .pdf.")
]


def options_from(flags: list[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for name, value in map(_option, flags or []):
        if options.setdefault(name, value) != value:
            raise InvalidSetup(Text("The option “%(name).40s” is given two different values.", name=name))
    return options


def _option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    name = name.strip().lower().replace("-", "_")
    if not equals or name in ("variant", "players"):
        raise InvalidSetup(
            Text("An option looks like target=40 or both_ends=true, not %(text).40r.", text=text)
        )
    with suppress(ValueError, RecursionError):
        return name, json.loads(value.lower())
    return name, value
