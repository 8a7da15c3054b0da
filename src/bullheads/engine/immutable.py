"""Making states and changed copies of them, which is most of what the rules spend their time on."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar, dataclass_transform

__all__ = ["immutable", "replace", "replace_item"]

T = TypeVar("T")

_new, _set = object.__new__, object.__setattr__


@dataclass_transform(kw_only_default=True, frozen_default=True)
def immutable(cls: type[T]) -> type[T]:
    """A frozen dataclass that sets all its fields at once. Only mypy checks their names."""

    def fill(state: T, /, **fields: object) -> None:
        _set(state, "__dict__", fields)

    cls.__init__ = fill  # type: ignore[assignment]
    return dataclass(frozen=True, kw_only=True, init=False, repr=False)(cls)


if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks the fields
else:

    def replace(state, /, **changes):
        """As `dataclasses.replace`, and several times as fast. For classes with no slots and no checks."""
        copy = _new(type(state))
        _set(copy, "__dict__", state.__dict__ | changes)
        return copy


def replace_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    copy = [*items]
    copy[index] = item
    return tuple(copy)
