"""Who may open a club's pages: its members, and whoever has its present link and is not banned."""

from functools import partial

from bullheads.storage import clubs
from bullheads.storage.clubs import Club
from bullheads.tables.clubs import membership
from bullheads.tables.errors import NoSuchClub, Refused
from bullheads.text import Text
from bullheads.web.visitor import Visiting, Visitor


async def check_club_link(visitor: Visiting) -> None:
    """Before every route. The recovery link has a secret of its own, and outlasts the club's."""
    _, top, *below = visitor.request.scope["path"].split("/")
    if top != "c" or not membership.is_id(below[0]) or below[1:] == ["recovery"]:
        return
    gate = await visitor.hall.store.read(partial(clubs.gate, id=below[0], key=visitor.key))
    if gate.entry == "banned":
        raise membership.banned()
    if gate.invite in (None, visitor.invite) or gate.entry == "member":
        return
    # Someone who has asked at a table learns how that stands, and nothing else.
    if gate.refused:
        raise Refused(Text("A host has said no to your request."))
    if gate.request:
        raise Refused(
            Text(
                "A host has yet to let you in. "
                "Tell them the number %(number)s, and then open this page again.",
                number=gate.request,
            )
        )
    raise NoSuchClub(Text("This club has a new link. Ask one of its members for it."))


def club_link(visitor: Visitor, club: Club) -> str:
    link = f"{visitor.site.share_url(visitor.request)}c/{club.id}"
    return f"{link}?invite={club.invite}" if club.invite else link
