"""Turning templates into responses."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from markupsafe import Markup
from sqlalchemy import Connection
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from bullheads.coach.skill import better_or_worse
from bullheads.engine.options import OPTIONS
from bullheads.engine.themes import Themed
from bullheads.engine.variants import VARIANTS
from bullheads.games import GAMES
from bullheads.language import Language, offered
from bullheads.screens.answers import error_code
from bullheads.screens.direction import isolated
from bullheads.screens.faces import card_label
from bullheads.storage.errors import StorageUnavailable
from bullheads.tables.errors import NoSuchClub, NoSuchTable, OverLimit, PasswordNeeded, WorkFailed
from bullheads.tables.runtime.workers import Job
from bullheads.tables.state import avatars, user_text
from bullheads.tables.state.counting import shown_total
from bullheads.tables.state.pace import in_words
from bullheads.text import BullheadsError, Text, whole
from bullheads.web.code_version import code_version
from bullheads.web.guard import wants_json
from bullheads.web.language import of_reader
from bullheads.web.look import FELTS, SCHEMES, look_of
from bullheads.web.visitor import Visitor

_STATUSES = {
    PasswordNeeded: 403,
    NoSuchTable: 404,
    NoSuchClub: 404,
    OverLimit: 429,
    StorageUnavailable: 503,
    WorkFailed: 503,
}


class _SharedBytecode(BytecodeCache):
    """A template compiles to the same code in every language."""

    def __init__(self) -> None:
        self._by_key: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._by_key:
            bucket.bytecode_from_string(self._by_key[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._by_key[bucket.key] = bucket.bytecode_to_string()


_BYTECODE = _SharedBytecode()


async def compile_templates() -> None:
    """One at a time, with moves in between. A page's first visit would hold up every table for longer."""
    templates = _templates(offered()["en"])
    for name in templates.list_templates():
        await asyncio.sleep(0.02)
        templates.get_template(name)


@cache
def _templates(language: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader("bullheads.web"),
        bytecode_cache=_BYTECODE,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
        finalize=lambda value: language(value) if isinstance(value, Text) else value,
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(language.translations, newstyle=True)  # type: ignore[attr-defined]
    for name in ("gettext", "ngettext"):
        environment.globals[name] = _with_values_said(environment.globals[name], language)
    environment.filters.update(day=language.day, instant=_instant, isolated=isolated, whole=whole)
    environment.filters.update(initial=user_text.initial)
    environment.globals.update(avatar_choices=avatars.CHOICES, schemes=SCHEMES, felt_colours=FELTS)
    environment.globals.update(language=language, max_name=user_text.MAX_NAME)
    felts = {variant.name: game.felt().name for game in GAMES for variant in game.variants}
    environment.globals.update(variants=VARIANTS, options=OPTIONS, felts=felts)
    environment.globals["templates"] = environment.list_templates()
    environment.globals.update(languages=offered(), Themed=Themed, studying_panel=_studying_panel)
    environment.globals.update(card_label=card_label, shown_total=shown_total)
    environment.globals.update(better_or_worse=better_or_worse)
    environment.globals.update(in_words=in_words, code_version=code_version())
    environment.globals.update(static=_static, style_sheet=_style_sheet, script=_script)
    return environment


def _with_values_said(translate: Any, language: Language) -> Callable[..., str]:
    """Jinja would put a `Text` into a message's gap in English."""

    @pass_context
    def translated(context: Context, /, *message: object, **values: object) -> str:
        said = {gap: language(value) if isinstance(value, Text) else value for gap, value in values.items()}
        sentence: str = translate(context, *message, **said)
        return sentence

    return translated


@pass_context
def _studying_panel(context: Context, template: str) -> Markup:
    """A part of a page, in a language that has the coach's messages."""
    return Markup(_html(context["language"].studying.code, template, {}))


@pass_context
def _static(context: Context, path: str) -> str:
    """An address that browsers may keep the answer to, until the code changes."""
    return f"{context['root']}static/{path}?v={context['code_version']}"


@pass_context
def _style_sheet(context: Context, name: str) -> Markup:
    return Markup('<link rel="stylesheet" href="{}">').format(_static(context, f"css/{name}.css"))


@pass_context
def _script(context: Context, name: str) -> Markup:
    return Markup('<script type="module" src="{}"></script>').format(_static(context, f"js/{name}.js"))


def _instant(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")


def _root(visitor: Visitor) -> str:
    """The way from this page up to the first page. Relative links work under any sub-path."""
    return "../" * (str(visitor.request.scope["path"]).count("/") - 1) or "./"


def status_of(problem: BullheadsError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(problem, kind)), 400)


def problem_data(visitor: Visitor, problem: BullheadsError) -> dict[str, str]:
    return {"code": error_code(problem), "text": visitor.language(problem.text)}


def page(
    visitor: Visitor, template: str, problem: BullheadsError | None = None, /, **values: object
) -> Response:
    """A page. One that shows a `problem` gets the status that goes with it, and a program gets it as JSON."""
    if problem and wants_json(visitor.request):
        return JSONResponse(problem_data(visitor, problem), status_of(problem))
    if not problem and (moved := _without_language(visitor)):
        return moved
    html = _html(visitor.language.code, template, values | _frame(visitor, problem))
    return _response(visitor, html, status_of(problem) if problem else 200)


async def page_from_worker(
    visitor: Visitor, template: str, gather: Job[dict[str, Any]], /, **values: object
) -> Response:
    """A page whose work grows with a game. A worker runs `gather` for more values, and fills the template."""
    if moved := _without_language(visitor):
        return moved
    job = partial(_gathered_html, visitor.language.code, template, values | _frame(visitor, None), gather)
    return _response(visitor, await visitor.work(job), 200)


def _gathered_html(
    language: str, template: str, values: dict[str, Any], gather: Job[dict[str, Any]], connection: Connection
) -> str:
    return _html(language, template, values | gather(connection))


def _html(language: str, template: str, values: dict[str, Any]) -> str:
    return _templates(offered()[language]).get_template(template).render(values)


def _frame(visitor: Visitor, problem: BullheadsError | None) -> dict[str, object]:
    """What every page is given."""
    return {
        "root": _root(visitor),
        "site_url": visitor.site.url_for(visitor.request),
        "page_path": quote(visitor.request.scope["path"][1:]),
        "query": _query(visitor),
        "name": visitor.name,
        "typed_name": visitor.typed_name or visitor.name,
        "readers_language": of_reader(visitor.request).code,
        "english_only": Text("The coach, reviews and strategy are in English."),
        "look": look_of(visitor.request),
        "answers_form": visitor.request.scope["method"] == "POST",
        "problem": problem and problem.text,
    }


def _query(visitor: Visitor) -> list[tuple[str, str]]:
    return [
        (field, value) for field, value in visitor.request.query_params.multi_items() if field != "language"
    ]


def _without_language(visitor: Visitor) -> Response | None:
    """The choice moves to a cookie, so that an address passed on to a friend does not choose for them."""
    request, query = visitor.request, _query(visitor)
    if "language" not in request.query_params or request.scope["method"] != "GET":
        return None
    return redirect(visitor, quote(request.scope["path"][1:]) + (f"?{urlencode(query)}" if query else ""))


def _response(visitor: Visitor, html: str, status: int) -> Response:
    headers = {"Content-Language": visitor.language.code, "Vary": "Accept-Language, Cookie"}
    response = HTMLResponse(html, status, headers)
    visitor.remember(response)
    return response


def redirect(visitor: Visitor, path: str) -> Response:
    """Send the browser on to a path below the first page."""
    response = RedirectResponse(_root(visitor) + path, 303)
    visitor.remember(response)
    return response
