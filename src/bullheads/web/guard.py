"""What is done to every request before it is routed."""

import re
from urllib.parse import unquote

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bullheads.text import Text
from bullheads.web import limits
from bullheads.web.code_version import code_version
from bullheads.web.language import of_reader
from bullheads.web.site import Site

_LONGEST_HOST = 260
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # With `no-referrer`, browsers would also blank the Origin of our own forms.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def wants_json(request: HTTPConnection) -> bool:
    return request.headers.get("accept", "").startswith("application/json")


class Guard:
    """Refuses other sites' requests and oversized forms, adds security headers, and strips the sub-path."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._headers = {**_HEADERS, "Bullheads-Code": code_version()}
        self._prefix = unquote(site.prefix)  # as paths are in a scope

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        refusal = self._refusal(request)
        if scope["type"] == "websocket":
            if refusal:
                return await send({"type": "websocket.close"})
            return await self._app(self._unprefixed(scope), receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                if not request.url.is_secure:  # where browsers would only complain of it
                    del headers["Cross-Origin-Opener-Policy"]
                headers.setdefault(
                    "Cache-Control", self._keeping(request) if "etag" in headers else "no-store"
                )
            await send(message)

        if refusal:
            status, text = refusal
            said, data = of_reader(request)(text), wants_json(request)
            answer = (
                JSONResponse({"code": "refused", "text": said}, status)
                if data
                else PlainTextResponse(said, status)
            )
            return await answer(scope, receive, send_guarded)
        # Not a POST: under a stripped sub-path `/play`, that is the form of the same name.
        if self._prefix and scope["path"] == self._prefix and scope["method"] != "POST":
            moved = PlainTextResponse("", 308, {"Location": f"{self._site.prefix}/"})
            return await moved(scope, receive, send_guarded)
        return await self._app(self._unprefixed(scope), receive, send_guarded)

    def _keeping(self, request: HTTPConnection) -> str:
        """A file is revalidated unless its address names this code, so no upgrade mixes old with new."""
        current = request.query_params.get("v") == self._headers["Bullheads-Code"]
        return "max-age=31536000, immutable" if current else "no-cache"

    def _unprefixed(self, scope: Scope) -> Scope:
        """Some proxies pass the sub-path on and some strip it. Pages link relatively, so either works."""
        if self._prefix and scope["path"].startswith(f"{self._prefix}/"):
            return {**scope, "path": scope["path"].removeprefix(self._prefix)}
        return scope

    def _refusal(self, request: HTTPConnection) -> tuple[int, Text] | None:
        headers = request.headers
        if len(headers.get("host", "")) > _LONGEST_HOST:  # it goes into links and QR codes
            return 400, Text("Refused: that is too long for a host name.")
        if request.scope.get("method") in ("GET", "HEAD"):
            return None
        # Programs send no Origin, and have no one else's cookies to misuse.
        if "origin" in headers and not self._site.is_own(headers["origin"], headers.get("host", "")):
            return 403, Text(
                "Refused: this request came from another site. "
                "If this server is behind a proxy, start it with --public-url."
            )
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers:
            return 411, Text("Refused: a form must state its length.")
        if not re.fullmatch(r"\d{1,9}", length) or int(length) > limits.FORM_BYTES:
            return 413, Text("Refused: a form can have at most %(limit)s bytes.", limit=limits.FORM_BYTES)
        return None
