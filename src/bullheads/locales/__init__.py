"""The catalogues, one folder a language. Babel is slow to import, so `text` comes here only when it must."""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal


def read_catalogues(paths: Iterable[Path]) -> NullTranslations:
    """The translations in some .po files. Compiling them in memory leaves no copy to go out of date."""
    first, *others = map(_read, paths)
    for other in others:
        first.add_fallback(other)
    return first


def _read(path: Path) -> NullTranslations:
    compiled = BytesIO()
    with path.open("rb") as file:
        write_mo(compiled, read_po(file))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def format_number(number: float, pattern: str, language: NullTranslations) -> str:
    return format_decimal(number, pattern, locale=language.info().get("language", "en"))
