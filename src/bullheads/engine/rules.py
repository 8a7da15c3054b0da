"""The rules of one game: a variant with its options and its number of players. Each game fills this in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Self

from bullheads.engine.cards import Card, Deck
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import InvalidSetup
from bullheads.engine.options import OPTIONS, altered, resolve
from bullheads.engine.themes import Themed
from bullheads.engine.variants import MIN_PLAYERS, VARIANTS, Variant
from bullheads.text import Plural, Text, joined

if TYPE_CHECKING:
    from bullheads.engine.deal import Deal
    from bullheads.engine.view import View


@dataclass(frozen=True)
class Rules(ABC):
    variant: Variant  # as its options have changed it
    players: int
    _options: tuple[tuple[str, int], ...]
    deals: int | None
    target: int | None = None  # None where a number of deals ends the game
    race: bool = False  # reaching the target ends the game in mid-deal

    @staticmethod
    def new(variant: str, players: int, given: Mapping[str, object]) -> "Rules":
        if not isinstance(variant, str) or variant not in VARIANTS:
            names = ", ".join(VARIANTS)
            raise InvalidSetup(
                Text("There is no variant %(name).40r. Choose from: %(names)s.", name=variant, names=names)
            )
        printed = VARIANTS[variant]
        options = resolve(printed, given)
        if not MIN_PLAYERS <= players <= printed.most_players:
            facts = {"low": MIN_PLAYERS, "high": printed.most_players, "players": players}
            raise InvalidSetup(Text("A game needs %(low)s to %(high)s players, not %(players)s.", **facts))
        return altered(printed, options).rules(players, dict(sorted(options.items())))

    @classmethod
    def of(cls, rules: "Rules") -> Self:
        """The same rules, for code that knows only this game."""
        if not isinstance(rules, cls):
            raise other_game(rules)
        return rules

    def needs_shuffle(self, deal_number: int) -> bool:
        """Whether that deal's cards come from a shuffle, and not from the rules or the deal before."""
        return True

    @abstractmethod
    def shuffle(self, rng: Random) -> Dealt: ...

    @abstractmethod
    def checked(self, dealt: Dealt) -> Dealt:
        """The same cards, frozen and with sorted hands, if a shuffle could have given them."""

    @abstractmethod
    def start(self, dealt: Dealt, totals: tuple[int, ...], number: int, last: "Deal | None") -> "Deal":
        """The deal with this number, from 1. Its cards have been checked if it needs a shuffle."""

    @abstractmethod
    def guess(self, view: "View", rng: Random) -> "Deal":
        """A deal that could lie behind the view, with hidden cards dealt afresh.

        The other seats have yet to make their secret moves.
        """

    @property
    def options(self) -> dict[str, int]:
        return dict(self._options)

    @property
    def changes(self) -> list[tuple[Text, Text | None]]:
        """Each option in force that changes the play: its name, and for a switch its explanation."""
        chosen = [(OPTIONS[name], self.options[name]) for name in OPTIONS if name in self.options]
        return [
            (Text("%(option)s: %(value)s", option=option.label, value=value), None)
            if option.span
            else (option.label, option.summary)
            for option, value in chosen
            if option.changes
        ]

    @property
    def deck(self) -> Deck:
        return self.variant.deck

    @property
    def most_players(self) -> int:
        """How many could play this game with these options."""
        return self.variant.most_players

    @property
    def goal(self) -> Text:
        """When the game ends, and who wins it."""
        if self.variant.most_wins:
            aim = Themed("most [bulls] wins", self.variant.theme)
        else:
            aim = Themed("fewest [bulls] wins", self.variant.theme)
        if self.deals and "deals" not in self.options:
            return Text("One deal for each player, %(aim)s", aim=aim)
        if self.deals:
            return Plural("%(num)s deal, %(aim)s", "%(num)s deals, %(aim)s", self.deals, aim=aim)
        if self.race:
            return Text("First to %(target)s wins", target=self.target)
        return Text("Ends at %(target)s, %(aim)s", target=self.target, aim=aim)

    @property
    def aim(self) -> Text:
        """What to play for, in one line of a phone."""
        theme, most_wins = self.variant.theme, self.variant.most_wins
        if self.deals:
            ending = Text("The most wins.") if most_wins else Text("The fewest wins.")
        elif self.race:
            ending = Text("First to %(target)s wins.", target=self.target)
        else:
            ending = Text("The game ends at %(target)s.", target=self.target)
        return joined(theme.to_collect if most_wins else theme.to_avoid, ending)

    def worth(self, cards: Card | Iterable[Card]) -> Text:
        """Such as "7 bulls"."""
        return self.variant.theme.counted(self.deck.bulls(cards))

    def wins_race(self, total: float) -> bool:
        """Whether reaching this total ends the game at once."""
        return self.race and self.target is not None and total >= self.target

    def is_over(self, totals: Sequence[int], deals_played: int) -> bool:
        return max(totals) >= self.target if self.target else deals_played >= (self.deals or 0)

    def places(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal totals share a place, and the next place is left out."""
        ranked = sorted(totals, reverse=self.variant.most_wins)
        return tuple(1 + ranked.index(total) for total in totals)


def other_game(rules: Rules) -> InvalidSetup:
    return InvalidSetup(Text("This is not available for %(game)s.", game=rules.variant.title))
