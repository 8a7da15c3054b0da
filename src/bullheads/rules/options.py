"""The options that variants can take, and the values that each allows."""

from collections.abc import Mapping
from dataclasses import dataclass

from bullheads.rules.errors import InvalidSetup
from bullheads.rules.variants import Variant
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Option:
    """A whole number within `span`, or a switch where there is no span."""

    label: Text
    span: range | None = None

    def check(self, name: str, value: object) -> int:
        if self.span is None:
            if isinstance(value, bool):
                return value
            raise InvalidSetup(
                Text("The option “%(name)s” is true or false, not %(value).40r.", name=name, value=value)
            )
        if type(value) is int and value in self.span:
            return value
        raise InvalidSetup(
            Text(
                "The option “%(name)s” is a whole number from %(low)s to %(high)s, not %(value).40r.",
                name=name,
                low=self.span[0],
                high=self.span[-1],
                value=value,
            )
        )


OPTIONS = {
    "target": Option(Text("Target"), range(1, 10_001)),
    "deals": Option(Text("Deals"), range(1, 1_001)),
    "race": Option(Text("The first to reach the target wins at once")),
}


def resolve(variant: Variant, given: Mapping[str, object]) -> dict[str, int]:
    """The options in force: the given ones, checked, over the variant's defaults. `None` is left out."""
    options = {name: value for name, value in variant.options.items() if value is not None}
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
            options[name] = OPTIONS[name].check(name, value)
    return options
