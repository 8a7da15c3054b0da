"""Messages that are written in one place and translated in another, once the reader is known."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations, c2py
from pathlib import Path

ENGLISH = NullTranslations()
LOCALES = Path(__file__).parent / "locales"

_spoken = "en"


class Catalogue(NullTranslations):
    """The translations in a .po file. Reading it as it is leaves no compiled copy to go out of date."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self._forms: dict[str | tuple[str, str], list[str]] = {}
        for entry in source.split("\n\n"):
            fields = re.findall(r'^(msg\S+) ((?:".*"\n?)+)', entry, re.MULTILINE)
            texts = {name: "".join(map(json.loads, lines.splitlines())) for name, lines in fields}
            message, plural = texts.pop("msgid", None), texts.pop("msgid_plural", None)
            fuzzy = message and re.search(r"^#,.*fuzzy", entry, re.MULTILINE)
            if message is not None and all(texts.values()) and not fuzzy:
                self._forms[(message, plural) if plural else message] = list(texts.values())
        rule = re.search(r"plural=([^;\n]+)", self._forms.get("", [""])[0])
        self._form_for: Callable[[int], int] = c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        return self._forms.get(message, [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._forms.get((msgid1, msgid2))
        return forms[self._form_for(n)] if forms else super().ngettext(msgid1, msgid2, n)


@cache
def language_codes() -> tuple[str, ...]:
    """English, and then each language that has a catalogue."""
    return "en", *sorted(path.parent.name for path in LOCALES.glob("*/messages.po"))


def first_offered(wanted: Iterable[str]) -> str:
    """The code of the first language on offer among tags such as `de-AT` or `es_MX.UTF-8`, or English."""
    codes = (re.split(r"[-_.@]", tag.strip().lower())[0] for tag in wanted)
    return next((code for code in codes if code in language_codes()), "en")


@cache
def translations(code: str) -> NullTranslations:
    return ENGLISH if code == "en" else Catalogue((LOCALES / code / "messages.po").read_text("utf-8"))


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
        super().__init__(singular, num=count, **values)
        self.plural = plural
        self.count = count

    def _template(self, language: NullTranslations) -> str:
        return language.ngettext(self.message, self.plural, self.count)


def tenths(number: float, *, signed: bool = False) -> Text:
    """A number to one place, with the reader's decimal mark."""
    whole, tenth = format(number, "+z.1f" if signed else "z.1f").split(".")
    return Text("%(whole)s.%(tenth)s", whole=whole, tenth=tenth)


def joined(first: Text, *rest: Text) -> Text:
    """Sentences, one after another."""
    return Text("%(one)s %(next)s", one=first, next=joined(*rest)) if rest else first


class BullheadsError(Exception):
    """The base of every error that Bullheads raises on purpose. Its message is fit to show to a user."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        """Always English, for logs and programs. A person is shown `text`."""
        return self.text.render(ENGLISH)
