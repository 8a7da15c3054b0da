"""How one of the visitor's games went, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bullheads.coach.verdict import verdict
from bullheads.engine.rules import Rules
from bullheads.storage.games import FinishedGame
from bullheads.storage.played import Played
from bullheads.storage.reviews import MOST_DEALS
from bullheads.tables.runtime.finished import counted_from, rules_of
from bullheads.text import Text, whole


@dataclass(frozen=True)
class OwnResult:
    own: Played
    game: FinishedGame
    totals: Sequence[int]
    review: Mapping[str, Any] | None  # of this player

    @cached_property
    def rules(self) -> Rules:
        return rules_of(self.game)

    @property
    def place(self) -> int:
        return self.rules.places(self.totals)[self.own.seat]

    @property
    def opponents(self) -> list[str]:
        return [name for seat, name in enumerate(self.game.heading["players"]) if seat != self.own.seat]

    @property
    def reviewable(self) -> bool:
        return self.game.deals <= MOST_DEALS

    @property
    def outcome(self) -> Text:
        total = self.totals[self.own.seat]
        score = self.rules.variant.theme.counted(total)
        if start := counted_from(self.game):
            score = Text("%(total)s of %(start)s left", total=whole(start - total), start=start)
        shared = self.totals.count(total) > 1
        if self.place == 1 and shared:
            return Text("You shared the win, with %(score)s", score=score)
        if self.place == 1:
            return Text("You won, with %(score)s", score=score)
        facts = {"place": self.place, "players": len(self.totals), "score": score}
        if shared:
            return Text("You shared place %(place)s of %(players)s, with %(score)s", **facts)
        return Text("Place %(place)s of %(players)s, with %(score)s", **facts)

    @property
    def remark(self) -> Text | None:
        """On the player's part in it."""
        if self.own.part == "none":
            return Text("A stand-in made all your moves.")
        if self.game.solo == "practice":
            return Text("You knew these cards, so the game counts for neither skill nor puzzles.")
        return Text("You left, and a stand-in finished the game.") if self.own.part == "left" else None

    @property
    def judged(self) -> bool:
        return self.own.part != "none" and self.game.solo != "practice"

    @property
    def verdict(self) -> Text:
        assert self.review
        return verdict(self.review, self.rules.variant)
