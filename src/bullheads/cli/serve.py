"""`bullheads serve`"""

import os
from typing import Annotated

import typer


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="H", help="The address to listen on. [default: this computer only]")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="[default: 6066, or the next one that is free]"),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Such as sqlite:///games.db. [default: $BULLHEADS_DATABASE, or a file in your data folder]",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a proxy or tunnel."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Host tables for browsers."""
    from bullheads.cli.welcome import welcome
    from bullheads.web import server

    server.run(
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        # Not Typer's `envvar`, which a bare `bullheads` would pass by.
        database=database or os.environ.get("BULLHEADS_DATABASE"),
        public_url=public_url,
        on_ready=lambda site: welcome(site, open_browser=not no_browser),
    )
