"""Messages, dates, numbers and lists in one reader's language.

A language is offered once it has a catalogue in `locales`.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache
from gettext import NullTranslations
from unicodedata import normalize

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from bullheads.text import Text, language_codes, translations


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = Locale.parse(code)
        self.name = (self.locale.display_name or code).capitalize()
        self.alphabetical = normalize("NFD", self.name)  # puts Č with C

    @property
    def translations(self) -> NullTranslations:
        return translations(self.code)

    @property
    def studying(self) -> "Language":
        """The language of this reader's coach, reviews and strategy pages: their own, or else English."""
        return self if self.code in language_codes("studying") else offered()["en"]

    def __call__(self, text: Text | str) -> str:
        """A message in this language. Plain strings are what people typed, and stay as they are."""
        return text if isinstance(text, str) else text.render(self.translations)

    def day(self, moment: float) -> str:
        """The date on the server's own calendar."""
        return self.dated(date.fromtimestamp(moment))

    def dated(self, day: date, pattern: str = "medium") -> str:
        return format_date(day, pattern, locale=self.locale)

    def days(self, first: date, last: date) -> str:
        return " – ".join(map(self.dated, (first, last)))

    def decimal(self, number: float) -> str:
        return format_decimal(round(number, 1) + 0.0, "0.0;−0.0", locale=self.locale)

    def number(self, number: float) -> str:
        return format_decimal(round(number, 2) + 0.0, "0.##;−0.##", locale=self.locale)

    def list(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self.locale)


@cache
def offered() -> dict[str, Language]:
    return {code: Language(code) for code in language_codes()}
