"""What happened where the chances of winning jumped, told to one reader."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from bullheads.coach.generic import Coach
from bullheads.coach.hints import percentage
from bullheads.coach.turns import Turn, finished_turns
from bullheads.engine.cards import Cards
from bullheads.engine.events import Event, account
from bullheads.engine.game import Game
from bullheads.engine.variants import Variant
from bullheads.text import Text, joined, whole

_NEWS, _SMALL_NEWS = 2.0, 1.05  # bulls of prospects; the second will do if there is nothing else to tell
_MOST_NEWS = 2
_ENDING_NEWS = 0.25
_LAST_EVENTS = 2  # of a seat's long turn


class Story(NamedTuple):
    when: Text
    swing: Text
    happened: Text
    taken: Cards  # the dearest take of the turn, in a game that has rows to take


class Storyteller:
    """For jumps as `Review.as_data` gives them. The seat `reader` is spoken to as "you"."""

    def __init__(self, game: Game, coach: Coach, names: Sequence[str], reader: int | None) -> None:
        self._game, self._coach, self._names, self._reader = game, coach, names, reader
        self._turns = {(turn.after.deal_number, turn.number): turn for turn in finished_turns(game)}

    def story(self, jump: Mapping[str, Any]) -> Story:
        rules, turn = self._game.rules, self._turns.get((jump["deal"], jump["turn"]))
        takes = self._coach.takes(turn) if turn else {}
        sentences = list(self._moves(turn, jump)) if turn else []
        sentences += [
            self._scored(seat, bulls)
            for seat, bulls in enumerate(jump["scored"])
            if bulls and bulls != rules.deck.bulls(takes.get(seat, ()))  # or the take has said so
        ]
        sentences += self._prospects(jump, least=_NEWS if any(jump["scored"]) or takes else _SMALL_NEWS)
        ending = jump["last_deal"]
        if abs(ending["after"] - ending["before"]) >= _ENDING_NEWS:
            chances = {key: percentage(min(max(ending[key], 0.001), 0.999)) for key in ("before", "after")}
            sentences.append(
                Text(
                    "The chance that this deal would be the last went from %(before)s to %(after)s.",
                    **chances,
                )
            )
        deals = self._game.history
        return Story(
            when(jump, rules.variant, not deals[jump["deal"] - 1].dealt.hands, only_deal=len(deals) == 1),
            self._swing(jump),
            joined(*sentences or [Text("The hands suited some players better than others.")]),
            max(takes.values(), key=rules.deck.bulls, default=()),
        )

    def _swing(self, jump: Mapping[str, Any]) -> Text:
        chances = {key: percentage(jump[key]) for key in ("before", "after")}
        if jump["seat"] == self._reader:
            return Text("Your chance went from %(before)s to %(after)s.", **chances)
        name = self._names[jump["seat"]]
        return Text("%(name)s's chance went from %(before)s to %(after)s.", name=name, **chances)

    def _moves(self, turn: Turn, jump: Mapping[str, Any]) -> Iterator[Text]:
        """Those of whoever took a row, or else of the jump's rival, and those of the jump's own seat."""
        seats = {jump["seat"], *(jump["takers"] or [jump.get("rival")])}  # older reviews have no rival
        events, _ = account(turn.events)
        told = [(event, event.sentence(self._game.rules, self._names, self._reader)) for event in events]
        chosen = list[Event]()
        for seat in seats:
            own = [event for event, words in told if words and getattr(event, "seat", None) == seat]
            chosen += [event for event in own if event.traces()] or own[-_LAST_EVENTS:]
        return (words for event, words in told if words and event in chosen)

    def _scored(self, seat: int, bulls: int) -> Text:
        counted = self._game.rules.variant.theme.counted(abs(bulls))
        facts, own = {"name": self._names[seat], "bulls": counted}, seat == self._reader
        if bulls < 0:
            yours = Text("Your score fell by %(bulls)s.", **facts)
            return yours if own else Text("%(name)s's score fell by %(bulls)s.", **facts)
        return Text("You scored %(bulls)s.", **facts) if own else Text("%(name)s scored %(bulls)s.", **facts)

    def _prospects(self, jump: Mapping[str, Any], least: float) -> Iterator[Text]:
        """Changes in what the seat and its rival were heading for, where they go the way of the jump."""
        changes = [each["after"] - each["before"] for each in jump["heading"]]
        more_explains = (jump["after"] > jump["before"]) == self._game.rules.variant.most_wins
        # A take is told already, whether or not it was foreseen.
        news = [
            min(abs(change), abs(change - bulls))
            * ((change > 0) == (more_explains == (seat == jump["seat"])))
            for seat, (change, bulls) in enumerate(zip(changes, jump["scored"], strict=True))
        ]
        concerned = (jump["seat"], jump["rival"]) if "rival" in jump else range(len(news))
        greatest = sorted(concerned, key=lambda seat: -news[seat])[:_MOST_NEWS]
        least = _NEWS if news[greatest[0]] >= _NEWS else least
        for seat in sorted(greatest, key=lambda seat: seat != jump["seat"]):
            if news[seat] >= least:
                yield self._heading(seat, jump["heading"][seat], ended=jump.get("ended", False))

    def _heading(self, seat: int, change: Mapping[str, float], *, ended: bool) -> Text:
        after = self._game.rules.variant.theme.counted(round(change["after"]))
        facts = {"name": self._names[seat], "before": whole(round(change["before"])), "after": after}
        if ended:
            yours = Text("You ended the deal with %(after)s, not the expected %(before)s.", **facts)
            theirs = Text("%(name)s ended the deal with %(after)s, not the expected %(before)s.", **facts)
        else:
            yours = Text("You were now heading for %(after)s in this deal, not %(before)s.", **facts)
            theirs = Text("%(name)s was now heading for %(after)s in this deal, not %(before)s.", **facts)
        return yours if seat == self._reader else theirs


def when(at: Mapping[str, Any], variant: Variant, drafted: bool, *, only_deal: bool = False) -> Text:
    """Of a jump or a mistake. `drafted` says how that deal's hands came about."""
    facts = {"deal": at["deal"], "since": at.get("since", at["turn"]), "turn": at["turn"]}
    if facts["since"] < at["turn"]:
        return Text("Deal %(deal)s, turns %(since)s to %(turn)s", **facts)
    if at["turn"]:
        return variant.turn_name(at["turn"], None if only_deal else at["deal"])
    return Text("Deal %(deal)s, as drafted", **facts) if drafted else Text("Deal %(deal)s, as dealt", **facts)
