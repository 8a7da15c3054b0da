"""What the models of records and positions share, and their faults in words.

A field's annotation says what it must be. Callers give an error its place and its class.
"""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    PlainValidator,
    StrictStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from bullheads.engine.cards import Card, as_card
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import variant_name
from bullheads.engine.whole_numbers import whole_number
from bullheads.formats.json_files import RepeatedField, spelt
from bullheads.text import BullheadsError, Text

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)


def _number(value: object) -> int:
    if (number := whole_number(value)) is None:
        raise ValueError
    return number


def _card(value: object, field: ValidationInfo) -> Card:
    if isinstance(value, float) and as_card(str(value)):
        text = Text(
            '“%(key)s”: a joker is written in quotes, as "%(card)s".', key=field.field_name, card=value
        )
        raise BullheadsError(text)
    return as_card(value) or _number(value)


WHOLE, CARDS = Text("a whole number"), Text("a list of card numbers")
Number = Annotated[int, PlainValidator(_number), WHOLE]
AnyCard = Annotated[Card, PlainValidator(_card), WHOLE]
Many = Annotated[tuple[T, ...], Field(fail_fast=True), Text("a list")]


class Setup(BaseModel):
    """The fields that name the game. Any that a model lacks are the writer's own."""

    variant: Annotated[StrictStr, AfterValidator(variant_name), Text("a name")]
    options: Annotated[dict[Any, Any] | None, Text("an object")] = None

    @field_validator("options")
    @classmethod
    def _plain(cls, options: dict[Any, Any] | None) -> dict[Any, Any] | None:
        for name, value in (options or {}).items():
            if isinstance(value, list | dict | RepeatedField):
                raise wrong_type(name, Text("a number, true or false"), value)
        return options


def refuse_stray_options(fields: dict[str, object], but: str = "") -> None:
    """Passing over an option would change the rules."""
    names = {_letters(name): name for name in OPTIONS}
    for key, value in fields.items():
        if key != but and value is not None and (name := names.get(_letters(key))):
            raise BullheadsError(Text("“%(name)s” belongs inside “options”.", name=name))


def _letters(key: object) -> str:
    return re.sub(r"[\W_]", "", str(key)).lower()


def refuse_typos(keys: Iterable[str], known: Collection[str]) -> None:
    for key in keys:
        if key not in known and (near := get_close_matches(str(key)[:40].lower(), known, 1, cutoff=0.8)):
            raise BullheadsError(Text("%(key)s should be spelt “%(near)s”.", key=spelt(key), near=near[0]))


def read(model: type[Model], data: object, what: Text, context: Any = None) -> Model:
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        # A misspelt field is also a missing one, which says less.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    kind, place, got = fault["type"], fault["loc"], fault["input"]
    if kind == "missing":
        raise missing(place[0])
    if isinstance(got, RepeatedField):
        raise BullheadsError(Text("The field %(key)s is given more than once.", key=spelt(got.key)))
    if kind == "model_type":
        raise BullheadsError(Text("%(what)s must be an object, not %(got)s.", what=what, got=spelt(got)))
    if not place or place[0] not in model.model_fields:
        facts = {
            "what": what,
            "key": spelt(place[0] if place else "?"),
            "keys": ", ".join(model.model_fields),
        }
        raise BullheadsError(Text("%(what)s has no field %(key)s. It takes: %(keys)s.", **facts))
    raise wrong_type(place[0], model.model_fields[str(place[0])].metadata[-1], got, within=len(place) > 1)


def missing(key: object) -> BullheadsError:
    return BullheadsError(Text("The field “%(key)s” is missing.", key=key))


def wrong_type(key: object, wanted: object, value: object, *, within: bool = False) -> BullheadsError:
    facts = {"key": key, "wanted": wanted, "got": spelt(value)}
    if within:
        return BullheadsError(Text("“%(key).40s” must be %(wanted)s, but it holds %(got)s.", **facts))
    return BullheadsError(Text("“%(key).40s” must be %(wanted)s, not %(got)s.", **facts))
