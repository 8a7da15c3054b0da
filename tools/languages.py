"""Bring every catalogue in line with the source, and list what is left to translate.

python tools/languages.py                 update the languages there are
python tools/languages.py it              and begin a new one, for playing
python tools/languages.py it --studying   and for the coach and the commands too
"""

import argparse
import io
import re
import sys
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path

from babel import localedata
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from bullheads.engine.themes import THEME_WORD
from bullheads.engine.variants import VARIANTS
from bullheads.text import LOCALES, Part

ROOT = Path(__file__).resolve().parent.parent

# A message is one of Studying if only these files use it. So any new file is translated into every language.
STUDYING = """
    arena/* cli/* envs/* formats/* output/* outside/* terminal/* extras.py reviewing.py
    bots/bot.py bots/budget.py engine/dealing.py engine/printing.py
    coach/comparing.py coach/generic.py coach/hints.py coach/puzzles.py coach/story.py coach/verdict.py
    games/encoding.py games/*/bots/* games/*/coach* games/*/positions/* games/*/sim/* games/*/slots.py
    screens/advice.py storage/database.py storage/sqlite_file.py storage/upgrading.py
    web/advice_*.py web/network.py web/puzzle_page.py web/site.py web/templates/coach/*
""".split()  # noqa: SIM905

# A lone % is matched too, since it would fail only once the message is shown.
_GAP = re.compile(r"%(?:%|\(\w+\)[-+ #0]*\d*(?:\.\d+)?[a-z])?|\{\w+\}")
# Templates do not escape a message, and some stand in attributes.
_MARKUP = re.compile(r'<[^>]*>|[<>"]')


def extract(root: Path = ROOT) -> dict[Part, Catalog]:
    """The messages in the source, each with the files that use it."""
    with (ROOT / "babel.cfg").open(encoding="utf-8") as file:
        methods, options = parse_mapping_cfg(file)  # type: ignore[no-untyped-call]
    keywords = {**DEFAULT_KEYWORDS, "Text": None, "Themed": None, "Plural": (1, 2)}
    users: dict[tuple[str, ...], set[str]] = {}
    for path, _, message, _, _ in extract_from_dir(root / "src", methods, options, keywords):
        user = Path(path).as_posix().removeprefix("bullheads/")
        for english in _spelt_out(_forms(message), user):
            users.setdefault(english, set()).add(user)
    parts: dict[Part, Catalog] = {"playing": Catalog(), "studying": Catalog()}
    for english, files in users.items():
        studying = all(any(fnmatch(file, pattern) for pattern in STUDYING) for file in files)
        part = parts["studying" if studying else "playing"]
        part.add(english if english[1:] else english[0], locations=[(file, 0) for file in sorted(files)])
    return parts


def _spelt_out(english: tuple[str, ...], user: str) -> list[tuple[str, ...]]:
    """A `Themed` message in each theme of the game whose folder it is in, or else of every game."""
    if THEME_WORD not in english[0]:
        return [english]
    package = ".".join(["bullheads", *user.split("/")[:2], ""])
    own = [variant for variant in VARIANTS.values() if type(variant).__module__.startswith(package)]
    return [variant.theme.spelt_out(english[0]) for variant in own or VARIANTS.values()]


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


def update(folder: Path, parts: Mapping[Part, Catalog]) -> None:
    """Keep the headers and each finished translation whose English is unchanged. The rest become empty."""
    paths = {part: path for part in parts if (path := folder / f"{part}.po").exists()}
    known = {english: kept for path in paths.values() for english, kept in _by_english(_read(path)).items()}
    for part, path in paths.items():
        _rewrite(path, parts[part], known)


def _rewrite(path: Path, source: Catalog, known: Mapping[tuple[str, ...], Message]) -> None:
    header = path.read_text(encoding="utf-8").partition("\n\n")[0].rstrip()
    old, new = _read(path), Catalog()
    new.mime_headers = old.mime_headers
    for english, message in _by_english(source).items():
        entry = new.add(message.id, locations=message.locations)
        if (kept := known.get(english)) and not kept.fuzzy:
            entry.string, entry.user_comments = kept.string, kept.user_comments
    body = io.BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    path.write_bytes(f"{header}\n\n{body.getvalue().decode().rstrip()}\n".encode())


def begin(path: Path) -> None:
    code, playing = path.parent.name, path.with_name("playing.po")
    if not path.exists():
        fields = {
            "Language": code,
            "Plural-Forms": _read(playing).plural_forms if playing.exists() else get_plural(code),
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
    parser.add_argument("code", nargs="?", help="a language to add, such as it")
    parser.add_argument("--studying", action="store_true", help="add its second catalogue too")
    args = parser.parse_args()
    if code := args.code:
        if code == "en" or not re.fullmatch("[a-z]{2,3}", code) or not localedata.exists(code):
            parser.error(f"{code!r} is not the code of a language to add. Give one such as it.")
        begin(LOCALES / code / "playing.po")
        if args.studying:
            begin(LOCALES / code / "studying.po")
    parts, left = extract(), 0
    for path in LOCALES.glob("*/playing.po"):
        update(path.parent, parts)
    for part, source in parts.items():
        for path in sorted(LOCALES.glob(f"*/{part}.po")):
            for fault in faults(path, source):
                print(path.parent.name, part, fault)
                left += 1
    counts = " and ".join(f"{len(source)} messages of {part}" for part, source in parts.items())
    print(f"{counts}, {left} to put right")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
