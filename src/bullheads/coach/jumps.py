"""Where the chances of winning jumped, and why."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from bullheads.coach.findings import Chances, Change, Forecast, Jump
from bullheads.coach.hints import percentage
from bullheads.engine.variants import Variant
from bullheads.text import Text, joined, whole

_LEAST_SWING = 0.1
_TURNING_POINTS = 3
_APART = 0.07  # of the game, so that one episode does not supply them all
_NEWS, _SMALL_NEWS = 2.0, 1.05  # bulls of prospects; the second will do if there is nothing else to tell
_MOST_NEWS = 2
_ENDING_NEWS = 0.25


class Moment(NamedTuple):
    chances: Chances
    forecast: Forecast
    # What led to it, as in a `Jump`.
    since: int
    takers: list[int]
    scored: list[int]
    ended: bool


def jumps(moments: Sequence[Moment], usual: float) -> list[Jump]:
    """In the order of play. Before its cards are dealt, a seat is heading for the `usual` bulls."""
    found = []
    for (before, earlier, *_), (after, later, since, takers, scored, ended) in pairwise(moments):
        swings = [new - old for old, new in zip(before.chances, after.chances, strict=True)]
        if abs(swing := max(swings, key=abs)) >= _LEAST_SWING:
            seat, rival = swings.index(swing), swings.index(min(swings) if swing > 0 else max(swings))
            heading = [
                Change(round(old if after.turn else usual, 1), round(new, 1))
                for old, new in zip(earlier.heading, later.heading, strict=True)
            ]
            ending = Change(round((earlier if after.turn else later).last_deal, 2), round(later.last_deal, 2))
            chance = before.chances[seat], after.chances[seat]
            turns = after.deal, since, after.turn
            found.append(Jump(*turns, seat, *chance, takers, scored, heading, ending, ended, rival))
    return found


def turning_points(found: Sequence[Jump], chances: Sequence[Chances]) -> list[Jump]:
    """The greatest jumps, in the order of play."""
    places = {(at.deal, at.turn): place for place, at in enumerate(chances)}
    chosen: dict[int, Jump] = {}
    for jump in sorted(found, key=lambda jump: -abs(jump.after - jump.before)):
        place = places[jump.deal, jump.turn]
        if len(chosen) < _TURNING_POINTS and all(
            abs(place - other) > _APART * len(chances) for other in chosen
        ):
            chosen[place] = jump
    return [chosen[place] for place in sorted(chosen)]


def cause(jump: Mapping[str, Any], names: Sequence[str], variant: Variant) -> Text:
    """For a jump as `Review.as_data` gives it: who scored, whose prospects changed, and the game's end."""
    theme = variant.theme
    sentences = [
        Text("%(name)s scored %(bulls)s.", name=name, bulls=theme.counted(bulls))
        if bulls
        else Text("%(name)s took a row.", name=name)  # in Take A Number, where that need not score at once
        for seat, (name, bulls) in enumerate(zip(names, jump["scored"], strict=True))
        if bulls or seat in jump["takers"]
    ]
    ending = jump["last_deal"]
    changes = [each["after"] - each["before"] for each in jump["heading"]]
    more_explains = (jump["after"] > jump["before"]) == variant.most_wins  # for the seat, and not its rivals
    # A take is told already, whether or not it was foreseen.
    news = [
        min(abs(change), abs(change - bulls)) * ((change > 0) == (more_explains == (seat == jump["seat"])))
        for seat, (change, bulls) in enumerate(zip(changes, jump["scored"], strict=True))
    ]
    concerned = (jump["seat"], jump["rival"]) if "rival" in jump else range(len(names))  # as stored earlier
    greatest = sorted(concerned, key=lambda seat: -news[seat])[:_MOST_NEWS]
    least = _NEWS if sentences or news[greatest[0]] >= _NEWS else _SMALL_NEWS
    for seat in sorted(greatest, key=lambda seat: seat != jump["seat"]):
        if news[seat] >= least:
            before, after = (round(jump["heading"][seat][key]) for key in ("before", "after"))
            facts = {"name": names[seat], "before": whole(before), "after": theme.counted(after)}
            sentences.append(
                Text("%(name)s ended the deal with %(after)s, not the expected %(before)s.", **facts)
                if jump.get("ended")
                else Text("%(name)s was now heading for %(after)s in this deal, not %(before)s.", **facts)
            )
    if abs(ending["after"] - ending["before"]) >= _ENDING_NEWS:
        chances = {key: percentage(min(max(ending[key], 0.001), 0.999)) for key in ("before", "after")}
        sentences.append(
            Text("The chance that this deal would be the last went from %(before)s to %(after)s.", **chances)
        )
    if not sentences:
        return Text("Nobody scored, but fewer ways were left for the deal to go.")
    return joined(*sentences)


def when(at: Mapping[str, Any], variant: Variant, drafted: bool) -> Text:
    """Of a jump or a mistake. `drafted` says how that deal's hands came about."""
    facts = {"deal": at["deal"], "since": at.get("since", at["turn"]), "turn": at["turn"]}
    if facts["since"] < at["turn"]:
        return Text("Deal %(deal)s, turns %(since)s to %(turn)s", **facts)
    if at["turn"]:
        return variant.turn_name(at["turn"], at["deal"])
    return Text("Deal %(deal)s, as drafted", **facts) if drafted else Text("Deal %(deal)s, as dealt", **facts)
