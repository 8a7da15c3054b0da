"""Dealing one outcome of chance at a time, as OpenSpiel needs it."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from bullheads.engine.cards import Card
from bullheads.engine.dealing import Dealt
from bullheads.engine.game import Game
from bullheads.engine.rules import Rules

Outcomes = Sequence[Any]  # cards, and whatever else a game deals


class Dealer:
    """It deals the rows, then a card for each seat in turn, and then the draw pile."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self._usual = rules, rules.shuffle(Random(0))

    @property
    def outcomes(self) -> Outcomes:
        """In the order of their numbers, which never change."""
        return self.rules.deck.cards

    @cached_property
    def count(self) -> int:
        """Of the outcomes that make a deal."""
        return len(self.in_order(self._usual))

    def possible(self, drawn: Outcomes) -> set[Any]:
        """What may come next, all equally likely."""
        return set(self.rules.deck.cards).difference(drawn)

    def in_order(self, dealt: Dealt) -> Outcomes:
        hands = (card for cards in zip(*dealt.hands, strict=True) for card in cards)
        return [*dealt.rows, *hands, *dealt.draw]

    def dealt(self, drawn: Outcomes) -> Dealt:
        rows, players = len(self._usual.rows), self.rules.players
        held = rows + sum(map(len, self._usual.hands))
        hands = [drawn[rows + seat : held : players] for seat in range(players)]
        return Dealt(drawn[:rows], hands, drawn[held:])

    def dealt_again(self, game: Game, seat: int, drawn: Outcomes, rng: Random) -> Dealt:
        """The deal in play, which was so drawn, with other cards for all that the seat has not seen."""
        view, dealt = game.view(seat), self.dealt(drawn)
        unseen, hands = set(view.unseen), list(dealt.hands)
        for other, guessed in enumerate(self.rules.guess(view, rng).hands):
            if other != seat:
                seen = set(hands[other]) - unseen
                # A guessed hand also has the cards that were drawn later.
                fresh = rng.sample(sorted(unseen.intersection(guessed)), len(hands[other]) - len(seen))
                hands[other] = sorted([*seen, *fresh])  # so that their order tells nothing
        rest = sorted(unseen.difference(*hands))
        rng.shuffle(rest)
        return Dealt(dealt.rows, hands, [rest.pop() if card in unseen else card for card in dealt.draw])

    def seen(self, game: Game, seat: int) -> Outcomes:
        """What chance has shown the seat in the latest deal, in order, beside the hand that it was dealt."""
        view = game.view(seat)
        unseen: set[Card] = set(view.unseen)
        return [*view.start, *(card for card in game.history[-1].dealt.draw if card not in unseen)]
