"""Messages that are written in one place and translated in another, once the reader is known."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import Literal

ENGLISH = NullTranslations()
LOCALES = Path(__file__).parent / "locales"

# Playing is all that a guest meets, and every language has it. Studying is the coach and the commands.
Part = Literal["playing", "studying"]

_READS_AS = {"no": "nb", "nn": "nb"}
_spoken = "en"


@cache
def language_codes(part: Part = "playing") -> tuple[str, ...]:
    """English, and then each language that has a catalogue of that part."""
    return "en", *sorted(path.parent.name for path in LOCALES.glob(f"*/{part}.po"))


def first_offered(wanted: Iterable[str], part: Part = "playing") -> str:
    """The code of the first language on offer among tags such as `de-AT` or `es_MX.UTF-8`, or English."""
    tags = (re.split(r"[-_.@]", tag.strip().lower())[0] for tag in wanted)
    codes = (_READS_AS.get(tag, tag) for tag in tags)
    return next((code for code in codes if code in language_codes(part)), "en")


@cache
def translations(code: str) -> NullTranslations:
    if code == "en":
        return ENGLISH
    from bullheads.locales import read_catalogues

    return read_catalogues(sorted((LOCALES / code).glob("*.po")))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Have `str()` of a `Text` give that language, in every thread. For a command, which has one reader."""
    global _spoken
    before, _spoken = _spoken, code
    try:
        yield
    finally:
        _spoken = before


class Text:
    """A message and the values for its `%(name)s` gaps. `str()` gives it in English, unless `speaking`."""

    __slots__ = ("message", "values")

    def __init__(self, message: str, /, **values: object) -> None:
        self.message = message
        self.values = values

    @classmethod
    def rebuilt(cls, message: str, values: Mapping[str, object]) -> "Text":
        """From the parts of one that is written out elsewhere, where translators find it."""
        return cls(message, **values)

    def render(self, language: NullTranslations) -> str:
        values = {k: v.render(language) if isinstance(v, Text) else v for k, v in self.values.items()}
        return self._template(language) % values

    def _template(self, language: NullTranslations) -> str:
        return language.gettext(self.message)

    def __str__(self) -> str:
        return self.render(translations(_spoken))

    def __repr__(self) -> str:
        return f"Text({self.render(ENGLISH)!r})"


class Plural(Text):
    """A message whose form depends on a count, which fills its `%(num)s` gap."""

    __slots__ = ("count", "plural")

    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(singular, num=whole(count), **values)
        self.plural = plural
        self.count = count

    def _template(self, language: NullTranslations) -> str:
        return language.ngettext(self.message, self.plural, abs(self.count))


class _Number(Text):
    __slots__ = ("number", "pattern")

    def __init__(self, number: float, pattern: str) -> None:
        super().__init__("")
        self.number = number
        self.pattern = pattern

    def _template(self, language: NullTranslations) -> str:
        from bullheads.locales import format_number

        return format_number(self.number, self.pattern, language)


def whole(number: int, *, signed: bool = False) -> str:
    """With a true minus sign, which a screen reader speaks and a line never breaks at."""
    return f"{number:{'+' if signed and number else ''}}".replace("-", "\N{MINUS SIGN}")


def tenths(number: float, *, signed: bool = False) -> Text:
    """A number to one place, with the reader's decimal mark."""
    # Adding zero turns -0.0 into 0.0.
    return _Number(round(number, 1) + 0.0, "+0.0;−0.0" if signed else "0.0;−0.0")


def joined(first: Text, *rest: Text) -> Text:
    """Sentences, one after another."""
    return Text("%(one)s %(next)s", one=first, next=joined(*rest)) if rest else first


def and_list(first: object, *rest: object) -> Text:
    """Such as "Ann, Ben and Cem", where the reader's language is not yet known."""
    if not rest:
        return Text.rebuilt("%(only)s", {"only": first})
    if len(rest) == 1:
        return Text("%(one)s and %(other)s", one=first, other=rest[0])
    return Text("%(one)s, %(other)s", one=first, other=and_list(*rest))


class BullheadsError(Exception):
    """The base of every error that Bullheads raises on purpose. Its message is fit to show to a user."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        """Always English, for logs and programs. A person is shown `text`."""
        return self.text.render(ENGLISH)
