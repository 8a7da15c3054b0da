"""Making changed copies of states, which is most of what the rules spend their time on."""

from typing import TYPE_CHECKING, TypeVar

__all__ = ["replace", "replace_item"]

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks the fields
else:

    def replace(state, /, **changes):
        """As `dataclasses.replace`, and several times as fast. For classes with no slots and no checks."""
        copy = object.__new__(type(state))
        object.__setattr__(copy, "__dict__", state.__dict__ | changes)
        return copy


def replace_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    copy = list(items)
    copy[index] = item
    return tuple(copy)
