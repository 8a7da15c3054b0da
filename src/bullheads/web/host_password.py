"""The operator's password for opening tables and clubs. Without one, anyone may."""

import hmac
import unicodedata
from hashlib import pbkdf2_hmac
from typing import Annotated

from fastapi import Depends, Form
from starlette.requests import Request
from starlette.responses import Response

from bullheads.tables.errors import OverLimit, PasswordNeeded
from bullheads.text import BullheadsError, Text
from bullheads.web.limits import WRONG_PASSWORDS, TokenBuckets
from bullheads.web.rendering import page
from bullheads.web.visitor import Visiting, Visitor

_COOKIE = "bullheads_host"


class HostPassword:
    def __init__(self, password: str) -> None:
        self._password = _as_typed_anywhere(password)
        self._wrong_guesses = TokenBuckets(WRONG_PASSWORDS)
        # Slow on purpose, against someone who tries passwords on a cookie that they have got hold of.
        self._signing_key = pbkdf2_hmac("sha256", self._password, b"bullheads", 200_000 if password else 1)

    def check(self, visitor: Visitor, typed: str) -> None:
        """Admit a visitor who gives the password now, or whose cookie shows that they have before."""
        if not self._password:
            return
        kept = visitor.request.cookies.get(_COOKIE, "")
        if typed or kept:
            # A cookie can be made from a guess, so it counts as one.
            if self._wrong_guesses.spent(visitor.asker.network):
                raise OverLimit(
                    Text("Too many wrong passwords have come from your network. Try again in a minute.")
                )
            proof = hmac.new(self._signing_key, visitor.key.encode(), "sha256").hexdigest()
            given, right = (typed, self._password) if typed else (kept, proof.encode())
            if hmac.compare_digest(_as_typed_anywhere(given), right):
                visitor.more_cookies[_COOKIE] = proof
                return
            self._wrong_guesses.take(visitor.asker.network)
            visitor.more_cookies[_COOKIE] = ""
        raise PasswordNeeded(
            Text("That is not the password.")
            if typed
            else Text("On this server, opening a table or starting a club takes a password.")
        )


def _as_typed_anywhere(text: str) -> bytes:
    """Phones add spaces, and keyboards differ in how they compose accents."""
    return unicodedata.normalize("NFC", text.strip()).encode(errors="replace")


class AskForPassword(Exception):
    """Ends a request with the page that asks."""

    def __init__(self, response: Response) -> None:
        self.response = response


async def password_page(_: Request, asking: Exception) -> Response:
    assert isinstance(asking, AskForPassword)
    return asking.response


async def _may_open(request: Request, visitor: Visiting, password: Annotated[str, Form()] = "") -> None:
    host_password: HostPassword = request.app.state.host_password
    try:
        host_password.check(visitor, password)
    except BullheadsError as problem:
        # The page sends the same form again, so nothing has to be typed twice.
        form = await request.form()
        fields = [(name, value) for name, value in form.items() if name != "password"]
        # The page itself says what is needed, and being asked is no mistake.
        only_asked = isinstance(problem, PasswordNeeded) and not password
        response = page(visitor, "password.html", problem, fields=fields, only_asked=only_asked)
        raise AskForPassword(response) from None


MAY_OPEN = Depends(_may_open)
