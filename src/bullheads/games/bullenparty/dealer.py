"""Dealing Bullenparty one outcome at a time: the cards, the zeros, and then the order of a reshuffle."""

from collections.abc import Iterator
from random import Random
from typing import Any

from bullheads.engine.cards import Card
from bullheads.engine.dealing import Dealt
from bullheads.engine.game import Game
from bullheads.formats.record import replay_latest_deal
from bullheads.games.bullenparty.rules.events import CardTurned, RoundBegan
from bullheads.games.bullenparty.rules.pieces import LETTERS, PartyDealt, cards_in_play
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.games.dealer import Dealer, Outcomes


class PartyDealer(Dealer):
    @property
    def outcomes(self) -> Outcomes:
        return (*self.rules.deck.cards, *LETTERS)

    def possible(self, drawn: Outcomes) -> set[Any]:
        cards, zeros, reshuffle = self._parts(drawn)
        if len(cards) < cards_in_play(self.rules.players):
            return super().possible(drawn)
        if len(zeros) < self.rules.players:
            return set(LETTERS).difference(zeros)
        return set(cards).difference(reshuffle)

    def in_order(self, dealt: Dealt) -> Outcomes:
        assert isinstance(dealt, PartyDealt)
        return [*super().in_order(dealt), *dealt.zeros, *dealt.reshuffle]

    def dealt(self, drawn: Outcomes) -> PartyDealt:
        cards, zeros, reshuffle = self._parts(drawn)
        dealt = super().dealt(cards)
        return PartyDealt((), dealt.hands, dealt.draw, zeros, reshuffle)

    def dealt_again(self, game: Game, seat: int, drawn: Outcomes, rng: Random) -> PartyDealt:
        dealt = super().dealt_again(game, seat, drawn, rng)
        # No card is drawn from the discards twice, so those that were can simply come first.
        again = [*_turned_up(game)][len(dealt.draw) :]
        rest = sorted(set(dealt.draw).union(*dealt.hands).difference(again))
        rng.shuffle(rest)
        return PartyDealt((), dealt.hands, dealt.draw, self.dealt(drawn).zeros, again + rest)

    def seen(self, game: Game, seat: int) -> Outcomes:
        return [*PartyView.of(game.view()).zeros, *_turned_up(game)]

    def _parts(self, drawn: Outcomes) -> tuple[Outcomes, Outcomes, Outcomes]:
        cards = cards_in_play(self.rules.players)
        return drawn[:cards], drawn[cards : cards + self.rules.players], drawn[cards + self.rules.players :]


def _turned_up(game: Game) -> Iterator[Card]:
    yield from game.view().start
    for step in replay_latest_deal(game):
        for event in step.events:
            if isinstance(event, RoundBegan):
                yield from (card for row in event.rows for card in row)
            elif isinstance(event, CardTurned):
                yield event.card
