"""The addresses under which players reach this server."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from starlette.requests import HTTPConnection

from bullheads.text import BullheadsError, Text
from bullheads.web.network import is_local, is_loopback, lan_addresses

_EVERYWHERE = ("0.0.0.0", "::")


class BadPublicUrl(BullheadsError):
    """The value of `--public-url` is no web address."""


def checked_public_url(url: str) -> str:
    """The URL as browsers would write it, with one slash at its end."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    named = re.fullmatch(r"[\w.:-]+", host)
    if not named or parts.scheme not in ("http", "https") or parts.query or parts.fragment or parts.username:
        raise BadPublicUrl(
            Text("--public-url must look like https://example.org/cards/, not %(url).80r.", url=url)
        )
    path = quote(unquote(parts.path.rstrip("/"), errors="replace"), safe="/@+,=:", errors="replace")
    # Behind a proxy that strips the sub-path, these could not be told from it.
    if own := re.match(r"/(t|c|g|me|static)(?=/|$)", path):
        raise BadPublicUrl(
            Text("The path of --public-url cannot begin with %(path)s, which Bullheads uses.", path=own[0])
        )
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{_bracketed(host)}{'' if usual else f':{port}'}{path}/"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


@dataclass(frozen=True)
class Site:
    host: str
    port: int
    public_url: str | None = None

    @property
    def on_network(self) -> bool:
        return not is_loopback(self.host)

    @property
    def local_url(self) -> str:
        return self._url("127.0.0.1" if self.host in _EVERYWHERE else self.host)

    @property
    def lan_urls(self) -> list[str]:
        """Looked up each time, since a laptop changes networks."""
        if not self.on_network:
            return []
        return [self._url(host) for host in (lan_addresses() if self.host in _EVERYWHERE else [self.host])]

    @property
    def prefix(self) -> str:
        """The public sub-path, such as `/cards`, or nothing."""
        return urlsplit(self.public_url or "").path.rstrip("/")

    def share_url(self, request: HTTPConnection) -> str:
        """The address to give to friends, for someone who came by this request."""
        own, host = self.url_for(request), request.url.hostname or ""
        if not self.public_url and (is_loopback(host) or host in _EVERYWHERE):
            return next(iter(self.lan_urls), own)
        return own

    def url_for(self, request: HTTPConnection) -> str:
        """The first page's full address: the public one, or else the one that this request came by."""
        return self.public_url or f"{'https' if request.url.is_secure else 'http'}://{request.url.netloc}/"

    def tunnel_command(self, link: str) -> str | None:
        """What would open this server to distant friends, if they cannot follow that link."""
        if self.public_url or not is_local(urlsplit(link).hostname or ""):
            return None
        return f"cloudflared tunnel --url {self.local_url.rstrip('/')}"

    def is_own(self, origin: str, host_header: str) -> bool:
        """Whether a page from that origin is one of ours."""
        if self.public_url and self.public_url.startswith(origin + "/") and "://" in origin:
            return True
        return origin.partition("://")[2].lower() == host_header.lower() != ""

    def is_proxied(self, request: HTTPConnection) -> bool:
        """Whether the request came by the public address, and not straight to this machine."""
        if not self.public_url:
            return False
        return "x-forwarded-for" in request.headers or request.url.netloc == urlsplit(self.public_url).netloc

    def _url(self, host: str) -> str:
        return f"http://{_bracketed(host)}:{self.port}/"
