"""Which language a request asks for, by its address, its cookie or its headers."""

import re

from starlette.requests import HTTPConnection

from bullheads.language import Language, offered
from bullheads.text import first_offered

COOKIE = "bullheads_language"
_RANGE = re.compile(r"([\w-]+)(?:;q=([01](?:\.\d*)?))?", re.ASCII | re.IGNORECASE)


def preferred(accept_language: str) -> Language:
    """The offered language that an Accept-Language header ranks highest."""
    ranges = map(_RANGE.fullmatch, accept_language[:400].replace(" ", "").split(","))
    weighted = [(found[1], float(found[2] or 1)) for found in ranges if found]
    weighted.sort(key=lambda pair: -pair[1])
    return offered()[first_offered(tag for tag, weight in weighted if weight)]


def chosen(request: HTTPConnection) -> str:
    """The code of the language that the reader has chosen, now or earlier. Empty if there is none."""
    choices = (request.query_params.get("language", ""), request.cookies.get(COOKIE, ""))
    return next((code for code in choices if code in offered()), "")


def of_reader(request: HTTPConnection) -> Language:
    return offered().get(chosen(request)) or preferred(request.headers.get("accept-language", ""))


def of_page(request: HTTPConnection) -> Language:
    language = of_reader(request)
    return language.studying if getattr(request.state, "studying", False) else language


async def mark_as_studying(request: HTTPConnection) -> None:
    """Have this page, and any refusal of it, in a language that has the coach's messages."""
    request.state.studying = True
