"""Who is asking: a browser, known only by the secret token in its cookie."""

import hmac
import re
from contextlib import suppress
from functools import partial
from typing import Annotated, TypeVar
from urllib.parse import quote, unquote

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from bullheads.storage import clubs, evenings
from bullheads.storage.errors import StorageUnavailable
from bullheads.storage.people import Device
from bullheads.tables import people
from bullheads.tables.bots.coaching import Coaching
from bullheads.tables.clubs import membership
from bullheads.tables.clubs.joining import sit_down
from bullheads.tables.errors import NoSuchTable, OverLimit, Refused, for_one_only, sealed
from bullheads.tables.runtime.fair_share import Asker
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.runtime.reviewing import Reviewer
from bullheads.tables.runtime.room import Room
from bullheads.tables.runtime.workers import Job, Workers
from bullheads.tables.state import user_text
from bullheads.tables.state.identity import FollowClub
from bullheads.tables.state.lobby import Join
from bullheads.tables.tokens import key_of, new_token
from bullheads.text import Text
from bullheads.web import language
from bullheads.web.identities import Identities, device_label
from bullheads.web.limits import Limits, network_of
from bullheads.web.site import Site

_TOKEN, _NAME = "bullheads_token", "bullheads_name"
_INVITE = "bullheads_invite"
_LONGEST_COOKIE_LIFE = 400 * 24 * 3600

T = TypeVar("T")


class Visitor:
    def __init__(self, request: HTTPConnection) -> None:
        self.request = request
        self.hall: Hall = request.app.state.hall
        self.coaching: Coaching = request.app.state.coaching
        self.reviewer: Reviewer = request.app.state.reviewer
        self.site: Site = request.app.state.site
        self.limits: Limits = request.app.state.limits
        self.address = request.client.host if request.client else ""
        self.more_cookies: dict[str, str] = {}  # for `remember` to set
        self._chosen = language.chosen(request)
        self.language = language.of_page(request)
        token = request.cookies.get(_TOKEN, "")
        self._token = token if re.fullmatch(r"[\w-]{32,64}", token, re.ASCII) else new_token()
        self.device = key_of(self._token)
        self.key = self.device  # the person's, once `identify` has looked
        self.asker = Asker(network_of(self.address), self.key)
        self.name = user_text.tidy(unquote(request.cookies.get(_NAME, "")))[: user_text.MAX_NAME]
        self.typed_name = ""  # for a form that is refused to show again
        invite = request.query_params.get("invite") or request.cookies.get(_INVITE, "")
        self.invite = invite[:16] if re.fullmatch(r"[0-9a-f]{16}\W*", invite) else None

    async def identify(self) -> None:
        """A device that was signed out starts afresh, as nobody."""
        identities: Identities = self.request.app.state.identities
        if _TOKEN not in self.request.cookies:
            return
        try:
            key, name = await identities.of(self.device)
        except StorageUnavailable:
            if self.request.scope.get("method") not in ("GET", "HEAD"):
                raise
            key, name = key_of(new_token()), None  # it may have been signed out, so it reads as a stranger
        if key is None:
            self._token, self.name = new_token(), ""
            key = self.device = key_of(self._token)
        self.key, self.name = key, name or self.name
        self.asker = Asker(self.asker.network, key)

    async def be_called(self, typed: str, everywhere: bool = False) -> None:
        """A person has one name, so another than before changes it wherever they are."""
        self.typed_name = user_text.tidy(typed)[: 2 * user_text.MAX_NAME]
        name = user_text.name(typed)
        if everywhere or self.name not in ("", name):
            self.limits.rename(self.key)
            await people.rename(self.hall, self.key, name)
        self.name = name

    async def take_name(self, typed: str) -> None:
        """From a form in which it may be left empty."""
        if user_text.tidy(typed):
            await self.be_called(typed)

    @property
    def seat_name(self) -> str:
        """At a table of their own, which asks for none."""
        return self.name or self.language(Text("Player"))

    def this_device(self, added_at: float | None) -> Device:
        return Device(self.device, device_label(self.request.headers.get("user-agent", "")), added_at)

    def secret_for(self, purpose: str) -> str:
        """A token that this browser alone can make again."""
        return hmac.new(self._token.encode(), purpose.encode(errors="replace"), "sha256").hexdigest()[:32]

    async def room(self, code: str) -> Room:
        """The table with that code, if this visitor may see it."""
        room = await self._room(code)
        if room.table.club:
            await self._follow_club(room, room.table.club)
        table = room.table
        if table.solo and not table.person_with(self.key):
            raise for_one_only()
        outsider = table.round and not table.person_with(self.key)
        if outsider and await self.hall.store.read(partial(evenings.is_sealed, code=table.code)):
            raise sealed()
        return room

    async def _follow_club(self, room: Room, id: str) -> None:
        """The table may have been out of memory when its club changed, or the server may have stopped."""
        with suppress(StorageUnavailable):  # the table can still be shown
            club = await self.hall.store.read(partial(membership.find, id=id))
            await room.submit(FollowClub(club))
            if club.has_banned(self.key):
                raise membership.banned()

    async def _room(self, code: str) -> Room:
        """After too many wrong codes, only tables already joined are found."""
        guesses = self.limits.wrong_codes
        try:
            room = await self.hall.find(code)
        except NoSuchTable:
            if guesses.take(self.asker.network):
                raise
        else:
            if not guesses.spent(self.asker.network) or room.table.person_with(self.key):
                return room
        raise OverLimit(Text("Too many wrong codes have come from your network. Try again in a minute."))

    async def join(self, room: Room) -> None:
        """Join a table under this visitor's name, and its club if it has one."""
        club = room.table.club
        if not room.table.person_with(self.key):
            self.limits.join(self.address)
        if club is None:
            await room.submit(Join(self.name), self.key)
        else:
            await self.may_enrol(club)
            await sit_down(self.hall, room, club, self.key, self.name)

    async def may_enrol(self, club: str) -> None:
        """Count a newcomer to the club against their network's limit."""
        if club not in await self.clubs():
            self.limits.new_member(self.address)

    async def work(self, job: Job[T]) -> T:
        """Run a job in a worker process, in this visitor's turn."""
        workers: Workers = self.request.app.state.workers
        return await workers.run(self.asker, job)

    async def clubs(self) -> dict[str, str]:
        """The names of this visitor's clubs, by id."""
        return dict(await self.hall.store.read(lambda connection: clubs.joined_by(connection, self.key)))

    def remember(self, response: Response) -> None:
        """Set the cookies, which also starts their lives again, and delete those that are now empty."""
        proxied = self.site.is_proxied(self.request)
        secure = (self.site.public_url or "").startswith("https:") if proxied else self.request.url.is_secure
        path = f"{self.site.prefix}/" if proxied else "/"
        own = {
            _TOKEN: self._token,
            _NAME: quote(self.name),
            _INVITE: self.invite,
            language.COOKIE: self._chosen,
        }
        for name, value in (own | self.more_cookies).items():
            if value or name in self.request.cookies:
                life = _LONGEST_COOKIE_LIFE if value else 0
                response.set_cookie(name, value or "", life, path=path, secure=secure, httponly=True)


async def _visitor(request: HTTPConnection) -> Visitor:
    # A browser's form has an Origin and asks for a page. The page that held the form has set the cookie.
    from_browser = "origin" in request.headers and "text/html" in request.headers.get("accept", "")
    if request.scope.get("method") == "POST" and from_browser and _TOKEN not in request.cookies:
        raise Refused(
            Text("Cookies are needed, to keep your seat yours. Allow them for this site, and then try again.")
        )
    visitor = Visitor(request)
    await visitor.identify()
    return visitor


Visiting = Annotated[Visitor, Depends(_visitor)]
