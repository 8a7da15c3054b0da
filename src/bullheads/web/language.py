"""Each reader's language. A language is offered once it has a catalogue in `locales`."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from gettext import NullTranslations

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal
from starlette.requests import HTTPConnection

from bullheads.text import Text, first_offered, language_codes, translations

COOKIE = "bullheads_language"
_RANGE = re.compile(r"([\w-]+)(?:;q=([01](?:\.\d*)?))?", re.ASCII | re.IGNORECASE)


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = Locale.parse(code)
        self.name = (self.locale.display_name or code).capitalize()

    @property
    def translations(self) -> NullTranslations:
        return translations(self.code)

    def __call__(self, text: Text | str) -> str:
        """A message in this language. Plain strings are what people typed, and stay as they are."""
        return text if isinstance(text, str) else text.render(self.translations)

    def day(self, moment: float) -> str:
        """The date on the server's own calendar."""
        return format_date(date.fromtimestamp(moment), locale=self.locale)

    def decimal(self, number: float) -> str:
        return format_decimal(round(number, 1) + 0.0, "0.0", locale=self.locale)

    def number(self, number: float) -> str:
        return format_decimal(round(number, 2) + 0.0, "0.##;−0.##", locale=self.locale)

    def signed(self, number: float) -> str:
        rounded = round(number, 1)
        return format_decimal(rounded, "+0.0;−0.0", locale=self.locale) if rounded else self.decimal(0)

    def list(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self.locale)


@cache
def offered() -> dict[str, Language]:
    return {code: Language(code) for code in language_codes()}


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
