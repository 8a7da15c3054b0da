"""Serving `static/`. Scripts and style sheets come bundled, and they and drawings compressed."""

import gzip
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from bullheads.web.bundles import modules_of, script_bundle, sheet_bundle
from bullheads.web.compression import accepts_gzip

FOLDER = Path(__file__).with_name("static")
_KINDS = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_BUNDLED = ("js/**/*.js", "css/**/*.css", "art/**/*.svg")
_TABLE, _FELTS = "js/table.js", "js/games/"


@dataclass(frozen=True)
class Bundle:
    plain: bytes
    gzipped: bytes
    etag: str


@cache
def sources() -> Mapping[str, str]:
    """By path, the text of each file that is bundled."""
    found = (path for pattern in _BUNDLED for path in FOLDER.glob(pattern))
    return {path.relative_to(FOLDER).as_posix(): path.read_text(encoding="utf-8") for path in found}


@cache
def bundle(path: str) -> Bundle:
    read = sources().__getitem__
    if path.endswith(".svg"):
        text = read(path)
    elif path.endswith(".css"):
        text = sheet_bundle(path, read)
    else:  # only the table loads a game's felt
        text = script_bundle(path, read, modules_of(_TABLE, read) if path.startswith(_FELTS) else ())
    plain = text.encode()
    return Bundle(plain, gzip.compress(plain, mtime=0), f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"')


class Static(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)
        # Now, or a file that changes under a running server would be kept by browsers as the old version's.
        self._bundled = sources()

    async def get_response(self, path: str, scope: Scope) -> Response:
        name, request = Path(path).as_posix(), HTTPConnection(scope)
        if name not in self._bundled or scope["method"] not in ("GET", "HEAD"):
            return await super().get_response(path, scope)
        made = await run_in_threadpool(bundle, name)
        headers, kind = {"ETag": made.etag, "Vary": "Accept-Encoding"}, _KINDS[name.rpartition(".")[2]]
        if made.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if accepts_gzip(request):
            return Response(made.gzipped, 200, headers | {"Content-Encoding": "gzip"}, kind)
        return Response(made.plain, 200, headers, kind)
