"""A table's answer to a request."""

import re
from dataclasses import asdict
from typing import cast

from bullheads.games.felt import Fields
from bullheads.language import Language
from bullheads.screens.messages import Done, Refusal, extended
from bullheads.screens.requests import Advice, Request, type_of
from bullheads.tables.state.play import MakeMove
from bullheads.text import BullheadsError


def done(request: Request) -> Done:
    return cast(Done, {"type": "ok", **_about(request)})


def refusal(error: BullheadsError, say: Language, request: Request | None = None) -> Refusal:
    """`request` is None where it could not be read."""
    answer = Refusal(type="error", code=error_code(error), text=say(error.text))
    return extended(answer, _about(request)) if request else answer


def error_code(error: BullheadsError) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", type(error).__name__).lower()


def _about(request: Request) -> Fields:
    about = {"of": type_of(request)}
    if isinstance(request, Advice):
        return {**about, "laid": [asdict(move) for move in request.laid]}
    return {**about, "counter": request.counter} if isinstance(request, MakeMove) else about
