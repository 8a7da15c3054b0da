"""Compressing what cannot give a secret away by its size."""

import gzip
import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
_QUICKLY = 4  # a page takes about a millisecond


def accepts_gzip(request: HTTPConnection) -> bool:
    return bool(_ACCEPTS_GZIP.search(request.headers.get("accept-encoding", "")))


def compressed(request: HTTPConnection, page: Response) -> Response:
    """Only for a page with nothing in it that another person wrote.

    Someone who can put text beside a secret can guess that secret from the sizes, even under HTTPS.
    Every page repeats its query, so one that has a query stays as it is.
    """
    if page.status_code == 200 and not request.url.query and accepts_gzip(request):
        page.body = gzip.compress(page.body, _QUICKLY)
        page.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(page.body))})
    return page
