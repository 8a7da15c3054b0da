"""Each reader's language. A language is offered once it has a catalogue in `locales`."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from gettext import NullTranslations
from pathlib import Path

from babel import Locale, negotiate_locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal
from babel.support import Translations

from bullheads.text import Text

LOCALES = Path(__file__).parent.parent / "locales"


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = Locale.parse(code)
        self.translations: NullTranslations = Translations.load(LOCALES, [code])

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
def _offered() -> dict[str, Language]:
    codes = ["en", *(path.parts[-3] for path in LOCALES.glob("*/LC_MESSAGES/messages.mo"))]
    return {code: Language(code) for code in codes}


def preferred(accept_language: str) -> Language:
    """The first offered language in an Accept-Language header, which browsers sort by preference."""
    wanted = [part.partition(";")[0].strip() for part in accept_language[:200].split(",")]
    offered = _offered()
    return offered.get((negotiate_locale(wanted, list(offered), sep="-") or "").lower(), offered["en"])
