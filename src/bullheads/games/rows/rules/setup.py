"""The rules of one game: a variant with its options and its number of players."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from bullheads.engine.errors import InvalidSetup, MalformedMove
from bullheads.games.rows.rules.cards import Card, Cards, Deck
from bullheads.games.rows.rules.options import OPTIONS, altered, resolve
from bullheads.games.rows.rules.variants import VARIANTS, Variant
from bullheads.text import Text

MIN_PLAYERS = 2
MAX_PLAYERS = 10


@dataclass(frozen=True, slots=True)
class Rules:
    variant: Variant  # as its options have changed it
    players: int
    _options: tuple[tuple[str, int], ...]
    deals: int | None
    target: int | None  # None where a number of deals ends the game
    race: bool  # reaching the target ends the game in mid-deal

    @classmethod
    def new(cls, variant: str, players: int, given: Mapping[str, object]) -> Self:
        if not isinstance(variant, str) or variant not in VARIANTS:
            names = ", ".join(VARIANTS)
            raise InvalidSetup(
                Text("There is no variant %(name).40r. Choose from: %(names)s.", name=variant, names=names)
            )
        options = resolve(VARIANTS[variant], given)
        played = altered(VARIANTS[variant], options)
        _check_players(played, players)
        if played.tight_deck:
            played = replace(played, deck=played.deck.up_to(_cards_dealt(played, players)))
        deals = players if played.pass_hands else options.get("deals")
        target = None if deals else options["target"]
        race = target is not None and bool(options.get("race"))
        return cls(played, players, tuple(sorted(options.items())), deals, target, race)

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
    def cards_dealt(self) -> int:
        """To the hands and the rows together."""
        return _cards_dealt(self.variant, self.players)

    @property
    def most_players(self) -> int:
        """How many could play this game with these options."""
        variant = self.variant
        cards = VARIANTS[variant.name].deck.cards
        return min(
            variant.most_players or MAX_PLAYERS, (len(cards) - len(variant.row_lengths)) // variant.hand_size
        )

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        """The row that gets the card, or None if its player chooses: it is a joker, or fits nowhere."""
        if isinstance(card, str) and card not in self.deck:
            raise MalformedMove(self.deck.lacks(card))
        return self.variant.placing.row_for(rows, card)

    def placed(self, rows: tuple[Cards, ...], card: Card, row: int) -> tuple[Cards, ...]:
        """The rows after the card has gone to this one, by the rules or by choice, and perhaps taken it."""
        fits = isinstance(card, str) or self.row_for(rows, card) == row
        joins = fits and self.free_places(row, rows[row])
        cards = self.variant.placing.joined(rows[row], card) if joins else (card,)
        return (*rows[:row], cards, *rows[row + 1 :])

    def worth(self, cards: Card | Iterable[Card]) -> Text:
        """Such as "7 bulls"."""
        return self.variant.theme.counted(self.deck.bulls(cards))

    def free_places(self, row: int, cards: Cards) -> int:
        """How many more cards the row accepts. The one after those takes it."""
        return self.variant.row_lengths[row] - len(cards)

    def has_room(self, rows: Sequence[Cards]) -> bool:
        """Whether any row has a free place, so that a joker need take nothing."""
        return any(self.free_places(row, cards) for row, cards in enumerate(rows))

    def wins_race(self, total: int) -> bool:
        """Whether reaching this total ends the game at once."""
        return self.race and self.target is not None and total >= self.target

    def is_over(self, totals: Sequence[int], deals_played: int) -> bool:
        return max(totals) >= self.target if self.target else deals_played >= (self.deals or 0)

    def places(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal totals share a place, and the next place is left out."""
        sign = -1 if self.variant.most_wins else 1
        return tuple(1 + sum(sign * other < sign * total for other in totals) for total in totals)


def _cards_dealt(variant: Variant, players: int) -> int:
    return players * variant.hand_size + len(variant.row_lengths)


def _check_players(variant: Variant, players: int) -> None:
    facts = {"low": MIN_PLAYERS, "high": MAX_PLAYERS, "most": variant.most_players, "players": players}
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InvalidSetup(Text("A game needs %(low)s to %(high)s players, not %(players)s.", **facts))
    if variant.most_players and players > variant.most_players:
        raise InvalidSetup(Text("Passing the hands is for up to %(most)s players, not %(players)s.", **facts))
    if (needed := _cards_dealt(variant, players)) > len(variant.deck.cards):
        raise InvalidSetup(
            Text(
                "%(players)s hands of %(size)s and %(rows)s rows need %(needed)s cards, of only %(deck)s.",
                players=players,
                size=variant.hand_size,
                rows=len(variant.row_lengths),
                needed=needed,
                deck=len(variant.deck.cards),
            )
        )
