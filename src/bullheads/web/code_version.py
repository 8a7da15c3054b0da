"""A name for the code that this server runs, by which a page notices an upgrade."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_CODE = (".py", ".js", ".css", ".svg", ".html", ".po")  # with every kind that browsers keep by this name


@cache
def code_version() -> str:
    """From the files' contents, so it is the same after a restart and on every server of one release."""
    digest = hashlib.sha256()
    for path in sorted(path for path in _PACKAGE.rglob("*") if path.suffix in _CODE):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
