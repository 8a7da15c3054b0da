"""The options that variants can take: the values that each allows, and what it changes."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.whole_numbers import whole_number
from bullheads.games.rows.rules.placing import BothEnds
from bullheads.games.rows.rules.variants import Variant
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Option:
    """A whole number within `span`, or a switch where there is no span."""

    label: Text  # says what it does, as editions disagree about the printed names
    span: range | None = None
    summary: Text | None = None
    printed_name: Text | None = None
    changes: Callable[[Variant, int], Variant] | None = None  # None for those that only end the game
    implies: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()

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


OPTIONS = {
    "target": Option(Text("Target"), range(1, 10_001)),
    "deals": Option(Text("Deals"), range(1, 1_001)),
    "race": Option(Text("The first to reach the target wins at once")),
    "tight_deck": Option(
        Text("Every card in play"),
        summary=Text("Only as many cards are used as get dealt, so you can count them all."),
        printed_name=Text("Tactics"),
        changes=lambda variant, _: replace(variant, tight_deck=True),
    ),
    "draft": Option(
        Text("Draft your hand"),
        summary=Text("All cards in play lie face up, and you take turns choosing them."),
        printed_name=Text("Logic"),
        changes=lambda variant, _: replace(variant, tight_deck=True, draft=True),
        implies=("tight_deck",),
    ),
    "pass_hands": Option(
        Text("Everyone plays every hand"),
        summary=Text("The same hands move one seat on after each deal. For up to five players."),
        printed_name=Text("Tournament"),
        changes=lambda variant, _: replace(variant, pass_hands=True, most_players=5),
        excludes=("target", "deals"),
    ),
    "both_ends": Option(
        Text("Play to both ends"),
        summary=Text("A card can also go before a row's first card. The nearest end gets it."),
        printed_name=Text("Professional"),
        changes=lambda variant, _: replace(variant, placing=BothEnds()),
    ),
    "row_count": Option(
        Text("Number of rows"),
        range(2, 7),
        Text("With fewer rows, they fill up sooner."),
        changes=lambda variant, count: replace(
            variant, row_lengths=variant.row_lengths[:1] * count, row_labels=tuple(range(1, count + 1))
        ),
    ),
    "row_length": Option(
        Text("Cards in a full row"),
        range(3, 8),
        Text("The next card after that many takes the row."),
        changes=lambda variant, length: replace(variant, row_lengths=(length,) * len(variant.row_lengths)),
    ),
    "hand_size": Option(
        Text("Cards in a hand"),
        range(3, 21),
        Text("That is also the number of turns in a deal."),
        changes=lambda variant, size: replace(variant, hand_size=size),
    ),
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
