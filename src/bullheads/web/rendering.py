"""Turning templates into responses."""

from functools import cache
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse, RedirectResponse, Response

from bullheads.rules.cards import CLASSIC_DECK
from bullheads.rules.placing import end_text
from bullheads.storage.errors import StorageUnavailable
from bullheads.tables import typed
from bullheads.tables.errors import NoSuchClub, NoSuchTable, OverLimit, WarmingUp
from bullheads.text import BullheadsError, Text
from bullheads.web.language import Language, offered
from bullheads.web.screens.faces import card_label
from bullheads.web.visitor import Visitor

_STATUSES = {NoSuchTable: 404, NoSuchClub: 404, OverLimit: 429, StorageUnavailable: 503, WarmingUp: 503}


@cache
def _templates(language: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader("bullheads.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
        finalize=lambda value: language(value) if isinstance(value, Text) else value,
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(language.translations, newstyle=True)  # type: ignore[attr-defined]
    environment.filters["day"] = language.day
    environment.globals.update(language=language, max_name=typed.MAX_NAME, classic_deck=CLASSIC_DECK)
    environment.globals["languages"] = offered().values()
    environment.globals.update(card_label=card_label, end_text=end_text)
    return environment


def _root(visitor: Visitor) -> str:
    """The way from this page up to the first page. Relative links work under any sub-path."""
    return "../" * (str(visitor.request.scope["path"]).count("/") - 1) or "./"


def status_of(problem: BullheadsError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(problem, kind)), 400)


def page(
    visitor: Visitor, template: str, problem: BullheadsError | None = None, /, **values: object
) -> Response:
    """A page. One that shows a `problem` gets the status that goes with it."""
    request = visitor.request
    query = [(field, value) for field, value in request.query_params.multi_items() if field != "language"]
    if "language" in request.query_params and request.scope["method"] == "GET" and not problem:
        # The choice moves to a cookie, so that an address passed on to a friend does not choose for them.
        return redirect(visitor, quote(request.scope["path"][1:]) + (f"?{urlencode(query)}" if query else ""))
    values.update(root=_root(visitor), query=query, name=visitor.name, problem=problem and problem.text)
    html = _templates(visitor.language).get_template(template).render(values)
    headers = {"Content-Language": visitor.language.code, "Vary": "Accept-Language, Cookie"}
    response = HTMLResponse(html, status_of(problem) if problem else 200, headers)
    visitor.remember(response)
    return response


def redirect(visitor: Visitor, path: str) -> Response:
    """Send the browser on to a path below the first page."""
    response = RedirectResponse(_root(visitor) + path, 303)
    visitor.remember(response)
    return response
