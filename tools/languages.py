"""Bring every catalogue in line with the source, and list what is left to translate.

python tools/languages.py        update the languages there are
python tools/languages.py fr     and begin a new one
"""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import localedata
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "src/bullheads/locales"

# A lone % is matched too, since it would fail only once the message is shown.
_GAP = re.compile(r"%(?:%|\(\w+\)[-+ #0]*\d*(?:\.\d+)?[a-z])?|\{\w+\}")
# Templates do not escape a message, and some stand in attributes.
_MARKUP = re.compile(r'<[^>]*>|[<>"]')


def extract(root: Path = ROOT) -> Catalog:
    """The messages in the source, each with the files that use it."""
    with (root / "babel.cfg").open(encoding="utf-8") as file:
        methods, options = parse_mapping_cfg(file)  # type: ignore[no-untyped-call]
    keywords = {**DEFAULT_KEYWORDS, "Text": None, "Plural": (1, 2)}
    source = Catalog()
    for path, _, message, _, _ in extract_from_dir(root / "src", methods, options, keywords):
        source.add(message, locations=[(Path(path).as_posix().removeprefix("bullheads/"), 0)])
    return source


def faults(path: Path, source: Catalog) -> Iterator[str]:
    """What is wrong with a catalogue, a line for each fault."""
    catalogue = _read(path)
    wanted, found = _by_english(source), _by_english(catalogue)
    yield from (f"missing: {english[0]}" for english in wanted if english not in found)
    yield from (f"stale: {message.id}" for message in catalogue.obsolete.values())
    # Babel pads and cuts the forms as it reads, so they are counted in the file itself.
    for entry in path.read_text(encoding="utf-8").split("\n\n"):
        if len(re.findall(r"^msgstr\[", entry, re.MULTILINE)) not in (0, catalogue.num_plurals):
            yield f"plural forms: {entry[entry.index('msgid') :].splitlines()[0]}"
    for english, message in found.items():
        if fault := _fault(message) if english in wanted else "stale":
            yield f"{fault}: {english[0]}"


def _fault(message: Message) -> str | None:
    english, forms = _forms(message.id), _forms(message.string)
    if not all(form.strip() for form in forms):
        return "empty"
    if message.fuzzy:
        return "fuzzy"
    for index, form in enumerate(forms):
        # A first form may spell out its count or not, whichever the English does.
        if _gaps(form) not in map(_gaps, english[-1:] if index else english):
            return "gaps"
        if sorted(_MARKUP.findall(form)) not in ([], sorted(_MARKUP.findall(english[-1]))):
            return "markup"
    return None


def update(path: Path, source: Catalog) -> None:
    """Keep the header and each finished translation whose English is unchanged. The rest become empty."""
    header = path.read_text(encoding="utf-8").partition("\n\n")[0].rstrip()
    old = _read(path)
    known, new = _by_english(old), Catalog()
    new.mime_headers = old.mime_headers
    for english, message in _by_english(source).items():
        entry = new.add(message.id, locations=message.locations)
        if (kept := known.get(english)) and not kept.fuzzy:
            entry.string, entry.user_comments = kept.string, kept.user_comments
    body = io.BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    path.write_bytes(f"{header}\n\n{body.getvalue().decode().rstrip()}\n".encode())


def begin(code: str, locales: Path = LOCALES) -> None:
    path = locales / code / "messages.po"
    if not path.exists():
        fields = {
            "Language": code,
            "Plural-Forms": get_plural(code),
            "Content-Type": "text/plain; charset=utf-8",
        }
        path.parent.mkdir(exist_ok=True)
        lines = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
        path.write_text(f'msgid ""\nmsgstr ""\n{lines}', encoding="utf-8")


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def _by_english(catalogue: Catalog) -> dict[tuple[str, ...], Message]:
    return {_forms(message.id): message for message in catalogue if message.id}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _gaps(text: str) -> set[str]:
    return set(_GAP.findall(text)) - {"%%"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("code", nargs="?", help="a language to add, such as fr")
    if code := parser.parse_args().code:
        if code == "en" or not re.fullmatch("[a-z]{2,3}", code) or not localedata.exists(code):
            parser.error(f"{code!r} is not the code of a language to add. Give one such as fr.")
        begin(code)
    source, left = extract(), 0
    for path in sorted(LOCALES.glob("*/messages.po")):
        update(path, source)
        for fault in faults(path, source):
            print(path.parent.name, fault)
            left += 1
    print(f"{len(source)} messages, {left} to put right in {LOCALES.relative_to(ROOT)}")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
