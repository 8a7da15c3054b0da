"""Who may open a club's pages: its members, and whoever has its present link and is not banned."""

from functools import partial

from bullheads.storage import clubs
from bullheads.storage.clubs import Club
from bullheads.tables.clubs import membership
from bullheads.tables.errors import NoSuchClub
from bullheads.text import Text
from bullheads.web.visitor import Visiting, Visitor


async def check_club_link(visitor: Visiting) -> None:
    """Before every route. The recovery link has a secret of its own, and outlasts the club's."""
    _, top, *below = visitor.request.scope["path"].split("/")
    if top != "c" or not membership.is_id(below[0]) or below[1:] == ["recovery"]:
        return
    invite, known, out = await visitor.hall.store.read(partial(clubs.gate, id=below[0], key=visitor.key))
    if out == "banned":
        raise membership.banned()
    # Someone who is waiting or was refused may read the answer.
    if invite and invite != visitor.invite and not (known and out != "removed"):
        raise NoSuchClub(Text("This club has a new link. Ask one of its members for it."))


def club_link(visitor: Visitor, club: Club) -> str | None:
    """None for someone who is let in to read an answer, and has not been given the link."""
    if club.invite and club.invite != visitor.invite and visitor.key not in club.keys:
        return None
    link = f"{visitor.site.share_url(visitor.request)}c/{club.id}"
    return f"{link}?invite={club.invite}" if club.invite else link
