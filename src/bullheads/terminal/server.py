"""The HTTP side of a hosted table: its link, joining it, and its records."""

import ipaddress
import json
import re
import socket
import ssl
from functools import cache
from importlib.metadata import version
from urllib.parse import quote, urlsplit

import httpx

from bullheads.formats.json_files import MAX_MEGABYTES
from bullheads.tables.errors import NoSuchTable, Refused
from bullheads.tables.state import user_text
from bullheads.tables.tokens import new_token, read_code
from bullheads.terminal.identity import Identities
from bullheads.text import BullheadsError, Text

USER_AGENT = f"bullheads/{version('bullheads')}"  # some proxies refuse a library's own
_PATIENCE = 10  # seconds


class Unreachable(BullheadsError):
    """The link is wrong, or its server did not answer or refused."""


class Server:
    def __init__(self, link: str, language: str) -> None:
        self._base, code, self._seat_secret = _read_link(link)
        self._table = f"{self._base}t/{code}"
        self.socket_url = f"ws{self._table.removeprefix('http')}/socket?scene"
        self.language = language
        self.headers = {"Accept-Language": language}
        self.direct = is_nearby(urlsplit(self._base).hostname or "")

    def look(self) -> None:
        self._ask("")

    def join(self, name: str | None) -> Text:
        """Says how to come back. Without a name, it joins as whoever last joined a table of this server."""
        identities = Identities(self._base)
        tokens = identities.tokens()
        name = next(reversed(tokens), str(Text("Player"))) if name is None else user_text.name(name)
        token = tokens.get(name) or new_token()
        if name not in tokens:
            identities.keep(name, token, latest=False)  # first, so that no seat is taken and then lost
        if self._seat_secret:
            self._move_seat(name, token)
            way_back = Text("The same command brings you back to this seat.")
        else:
            self._use(token)
            self._ask("", name=name)
            way_back = Text("--name “%(name)s” brings you back to this seat.", name=name)
        identities.keep(name, token)
        return way_back

    def join_as_bot(self, name: str) -> None:
        """It has a key of its own, so that it is never taken for a person who plays from this computer."""
        if self._seat_secret:
            raise Refused(Text("A seat link is for a person. Give a bot the table's link."))
        identities = Identities(f"{self._base}#bot {(name := user_text.name(name))}")
        if not (token := identities.tokens().get(name)):
            identities.keep(name, token := new_token())
        self._use(token)
        self._ask("/bot", name=name)

    def _move_seat(self, name: str, token: str) -> None:
        """A seat link works only once, so remember which key it gave the seat to."""
        link = Identities(f"{self._table}#{self._seat_secret}")
        if holder := next(iter(link.tokens().values()), None):
            self._use(holder)
            self.look()
        else:
            self._use(token)
            self._ask("/seat", token=self._seat_secret)
            link.keep(name, token)

    def _use(self, token: str) -> None:
        self.headers["Cookie"] = f"bullheads_token={token}"

    def record(self, game: int) -> bytes:
        return self._ask(f"/record.json?game={game}")

    def _ask(self, path: str, **form: str) -> bytes:
        """Redirects are not followed, as they would carry the cookie to wherever they lead."""
        headers = self.headers | {"Accept": "application/json", "User-Agent": USER_AGENT}
        try:
            with httpx.stream(
                "POST" if form else "GET",
                self._table + path,
                data=form,
                headers=headers,
                timeout=_PATIENCE,
                trust_env=not self.direct,
                verify=_system_certificates(),
            ) as response:
                body = next(response.iter_bytes(MAX_MEGABYTES * 1_000_000), b"")
        # The last two come from a proxy setting that cannot be used.
        except (httpx.HTTPError, httpx.InvalidURL, ImportError, ValueError) as error:
            reason = str(error).rstrip(".") or type(error).__name__
            raise Unreachable(
                Text("Cannot reach %(link)s: %(reason)s.", link=self._table, reason=reason)
            ) from error
        if response.status_code != (303 if form else 200):
            raise self._refusal(response.status_code, body)
        return body

    def _refusal(self, status: int, body: bytes) -> BullheadsError:
        try:
            problem = json.loads(body)
            kind = NoSuchTable if problem["code"] == "no_such_table" else Unreachable
            return kind(Text("%(file)s: %(cause)s", file=self._table, cause=problem["text"]))
        except (ValueError, LookupError, TypeError, RecursionError):  # something else answered
            facts = {"link": self._table, "status": status}
            return Unreachable(
                Text("%(link)s answered with status %(status)s. Is it a table's link?", **facts)
            )


@cache
def _system_certificates() -> ssl.SSLContext:
    """Those that the socket trusts too. httpx would bring its own."""
    return ssl.create_default_context()


def _read_link(link: str) -> tuple[str, str, str]:
    """The server's address with any sub-path, the table's code, and the secret of a seat link."""
    public = link.partition("#")[0]
    wrong = Unreachable(
        Text("A table's link looks like http://192.168.1.5:6066/t/BCDFGH, not %(link).80r.", link=public)
    )
    link = link.strip().lstrip("<(").rstrip(">).,;!")  # as copied from a sentence
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError as error:
        raise wrong from error
    found = re.fullmatch(r"(.*/)t/([^/]+)(/seat|/tv)?/?", parts.path)
    if not usable or "@" in parts.netloc or not found or not (code := read_code(found[2])):
        raise wrong
    base = f"{parts.scheme}://{parts.netloc.lower()}{quote(found[1], safe='/%', errors='replace')}"
    return base, code, parts.fragment if found[3] == "/seat" else ""


def is_nearby(host: str) -> bool:
    """Whether it is this computer or one on its own network, which a proxy could not reach."""
    try:
        addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    except (OSError, ValueError):
        return "." not in host or host.endswith((".local", ".lan", ".localhost", ".home.arpa", ".internal"))
    return any(not ipaddress.ip_address(address).is_global for address in addresses)
