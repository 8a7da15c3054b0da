"""The theme that a browser has chosen. It is kept in a cookie, so that a page is never drawn in another."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from bullheads.tables.errors import Refused
from bullheads.text import Text

COOKIE = "bullheads_look"


class Scheme(NamedTuple):
    title: Text
    dark_when: str  # a media query


SCHEMES = {
    "auto": Scheme(Text("Automatic"), "(prefers-color-scheme: dark)"),
    "light": Scheme(Text("Light"), "not all"),
    "dark": Scheme(Text("Dark"), "all"),
}
FELTS = {"green": Text("Green"), "blue": Text("Blue"), "wine": Text("Wine red"), "slate": Text("Slate")}


class Look(NamedTuple):
    scheme: str
    felt: str

    @property
    def dark_when(self) -> str:
        return SCHEMES[self.scheme].dark_when

    @property
    def cookie(self) -> str:
        return ".".join(self)


def checked(scheme: str, felt: str) -> Look:
    if scheme not in SCHEMES or felt not in FELTS:
        raise Refused(Text("There is no theme %(name).40r.", name=Look(scheme, felt).cookie))
    return Look(scheme, felt)


def look_of(request: HTTPConnection) -> Look:
    scheme, _, felt = request.cookies.get(COOKIE, "").partition(".")
    return Look(scheme if scheme in SCHEMES else "auto", felt if felt in FELTS else "green")
