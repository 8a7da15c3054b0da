"""The options that variants can take: the values that each allows, and what it changes."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.variants import Variant
from bullheads.engine.whole_numbers import whole_number
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Option:
    """A whole number within `span`, or a switch where there is no span."""

    label: Text  # says what it does, as editions disagree about the printed names
    span: range | None = None
    summary: Text | None = None
    printed_name: Text | None = None
    changes: Callable[[Any, int], Variant] | None = None  # None for those that only end the game
    implies: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()  # the endings that it replaces
    conflicts: tuple[str, ...] = ()  # switches that cannot be on with it

    def check(self, name: str, value: object) -> int:
        if self.span is None:
            if isinstance(value, Hashable) and value in {False, True}:  # as are 0, 1 and NumPy's booleans
                return bool(value)
            raise InvalidSetup(
                Text("The option “%(name)s” is true or false, not %(value).40r.", name=name, value=value)
            )
        if (number := whole_number(value)) is not None and number in self.span:
            return number
        raise InvalidSetup(
            Text(
                "The option “%(name)s” is a whole number from %(low)s to %(high)s, not %(value).40r.",
                name=name,
                low=self.span[0],
                high=self.span[-1],
                value=value,
            )
        )


# `bullheads.games` adds each game's own.
OPTIONS = {
    "target": Option(Text("Target"), range(1, 10_001)),
    "deals": Option(Text("Deals"), range(1, 1_001)),
}


def resolve(variant: Variant, given: Mapping[str, object]) -> dict[str, int]:
    """The options in force: the given ones, checked, over the variant's defaults.

    `None` is left out, and so is an option that could change the game but leaves it as it is.
    """
    checked = {}
    for name, value in given.items():
        if name not in variant.options:
            raise InvalidSetup(
                Text(
                    "%(variant)s has no option “%(name).40s”. It takes: %(options)s.",
                    variant=variant.name,
                    name=repr(name).strip("'"),  # spells out what cannot be printed
                    options=", ".join(variant.options),
                )
            )
        if value is not None:
            checked[name] = OPTIONS[name].check(name, value)
    _check_together(checked)
    excluded = {other for name, on in checked.items() if on for other in OPTIONS[name].excludes}
    return {
        name: value
        for name, usual in variant.options.items()
        if (value := checked.get(name, usual)) is not None
        and name not in excluded
        and not (OPTIONS[name].changes and value == usual)
    }


def _check_together(options: Mapping[str, int]) -> None:
    for name, on in options.items():
        for other in OPTIONS[name].implies if on else ():
            if not options.get(other, True):
                text = Text("“%(name)s” needs “%(other)s”, so that cannot be false.", name=name, other=other)
                raise InvalidSetup(text)
        for other in OPTIONS[name].conflicts if on else ():
            if options.get(other):
                raise InvalidSetup(Text("“%(name)s” cannot go with “%(other)s”.", name=name, other=other))
        for other in OPTIONS[name].excludes if on else ():
            if other in options:
                text = Text(
                    "“%(name)s” decides when the game ends, so it cannot go with “%(other)s”.",
                    name=name,
                    other=other,
                )
                raise InvalidSetup(text)


def altered(variant: Variant, options: Mapping[str, int]) -> Variant:
    """The variant as it is played with options that `resolve` gave."""
    for name, value in options.items():
        if changes := OPTIONS[name].changes:
            variant = changes(variant, value)
    return variant
