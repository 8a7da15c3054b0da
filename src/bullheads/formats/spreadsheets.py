"""CSV that spreadsheets open as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Spreadsheets read truth values in their own language. These are the commonest.
_TRUTHS = re.compile(r"true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar", re.I)
# Where the separator is a semicolon, a spreadsheet would start a new cell inside the name.
_NEW_CELL = re.compile(r"""(?<=;)(?=[\s"]*[=+\-@])""")
_FILE = re.compile(r"[\w./\\].*\.(?:py|json)\b", re.I)  # which is no number, whatever digits it has


def as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    # Starting with a letter is not enough: "May 5 10:30" and "R$5" are numbers somewhere.
    plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and not _TRUTHS.fullmatch(name)
    plain = plain or bool(_FILE.match(name))
    return ("" if plain else "'") + _NEW_CELL.sub("'", name)


def csv_bytes(columns: Sequence[str], lines: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(columns)
    # Calc splits at semicolons as well as commas, unless they are within quotes.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    # Without the byte-order mark, Excel reads the names in a local code page.
    return text.getvalue().encode("utf-8-sig")
