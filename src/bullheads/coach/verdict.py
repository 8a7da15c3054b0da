"""A review's answer in words, so that no reader has to know what a sign means.

`player` is one of the `players` of `Review.as_data`. With a `name` it speaks of them, and without, to them.
"""

from collections.abc import Mapping
from typing import Any

from bullheads.coach.ledger import Ledger, ledger
from bullheads.engine.variants import Variant
from bullheads.text import Plural, Text, tenths

_WORTH_TELLING = 2  # bulls
_IN_WORDS = {
    2: Text("two"),
    3: Text("three"),
    4: Text("four"),
    5: Text("five"),
    6: Text("six"),
    7: Text("seven"),
    8: Text("eight"),
    9: Text("nine"),
}


def verdict(player: Mapping[str, Any], variant: Variant, name: str | None = None) -> Text:
    """Such as "Good cards saved you about 6 bulls, but three mistakes cost you 18."."""
    if not player["deals"]:
        return Text("No turn was finished, so there is nothing to judge yet.")
    parts = ledger(player)
    helped = gain(parts.luck, variant)
    told = abs(helped) >= _WORTH_TELLING
    luck = _luck(player, helped, variant, name) if told else Text("Luck made little difference")
    play, faulty = _play(player, parts, variant, name, with_unit=not told)
    if told and (helped > 0) == faulty:
        return Text("%(luck)s, but %(play)s.", luck=luck, play=play)
    return Text("%(luck)s, and %(play)s.", luck=luck, play=play)


def beside_best_play(player: Mapping[str, Any], variant: Variant) -> Text:
    """The reader's own result, which the verdict explains."""
    parts = ledger(player)
    facts = {"actual": variant.theme.counted(parts.actual), "expected": variant.theme.counted(parts.expected)}
    return Text("Your result: %(actual)s. Best play with average luck: about %(expected)s.", **facts)


def gain(bulls: float, variant: Variant) -> float:
    """The good that so many more bulls do a player."""
    return bulls if variant.most_wins else -bulls


def effect(bulls: float, variant: Variant) -> Text:
    """What a part of a result did, such as "saved 6" or "cost 1.5". Only a float shows its tenths."""
    amount = tenths(abs(bulls)) if isinstance(bulls, float) else abs(bulls)
    if not round(bulls, 1):
        return Text("even")
    if gain(bulls, variant) < 0:
        return Text("cost %(amount)s", amount=amount)
    if variant.most_wins:
        return Text("gained %(amount)s", amount=amount)
    return Text("saved %(amount)s", amount=amount)


def stand_in_note(player: Mapping[str, Any], name: str | None = None) -> Text:
    moves = player["stand_in"]["moves"]
    if name is None:
        return Plural(
            "A stand-in made %(num)s move for you, which is not counted as your play.",
            "A stand-in made %(num)s moves for you, which are not counted as your play.",
            moves,
        )
    return Plural(
        "A stand-in made %(num)s move for %(name)s, which is not counted as their play.",
        "A stand-in made %(num)s moves for %(name)s, which are not counted as their play.",
        moves,
        name=name,
    )


def _luck(player: Mapping[str, Any], helped: float, variant: Variant, name: str | None) -> Text:
    """It is put down to the cards only if the hands as dealt brought at least half of it."""
    dealt = gain(sum(deal["dealt"] for deal in player["deals"]), variant)
    cards = variant.theme.of_cards and dealt / helped >= 0.5
    facts = {"bulls": variant.theme.counted(int(abs(helped))), "name": name}
    if helped < 0:
        facts["cause"] = Text("Bad cards") if cards else Text("Unlucky turns")
        own = Text("%(cause)s cost you about %(bulls)s", **facts)
        return own if name is None else Text("%(cause)s cost %(name)s about %(bulls)s", **facts)
    facts["cause"] = Text("Good cards") if cards else Text("Lucky turns")
    if variant.most_wins:
        own = Text("%(cause)s brought you about %(bulls)s", **facts)
        return own if name is None else Text("%(cause)s brought %(name)s about %(bulls)s", **facts)
    own = Text("%(cause)s saved you about %(bulls)s", **facts)
    return own if name is None else Text("%(cause)s saved %(name)s about %(bulls)s", **facts)


def _play(
    player: Mapping[str, Any], parts: Ledger, variant: Variant, name: str | None, *, with_unit: bool
) -> tuple[Text, bool]:
    """The clause, and whether it finds fault. Slips are the decisions that are not listed as mistakes."""
    count, own = len(player["mistakes"]), name is None
    by_mistakes, by_slips = (int(-gain(part, variant)) for part in (parts.mistakes, parts.other_moves))
    mainly_mistakes = by_mistakes >= max(by_slips, _WORTH_TELLING)
    cost = by_mistakes if mainly_mistakes else by_mistakes + by_slips
    facts = {
        "name": name,
        "count": _IN_WORDS.get(count, count),
        "cost": variant.theme.counted(cost) if with_unit else cost,
    }
    if cost < _WORTH_TELLING:
        return _without_cost(player, facts, own=own), bool(count)
    if not count:
        yours = Text("small slips cost you %(cost)s", **facts)
        return yours if own else Text("small slips cost %(name)s %(cost)s", **facts), True
    if mainly_mistakes:
        yours = Plural(
            "one mistake cost you %(cost)s", "%(count)s mistakes cost you %(cost)s", count, **facts
        )
        theirs = Plural(
            "one mistake cost %(name)s %(cost)s", "%(count)s mistakes cost %(name)s %(cost)s", count, **facts
        )
    else:
        yours = Plural(
            "one mistake and some slips cost you %(cost)s",
            "%(count)s mistakes and some slips cost you %(cost)s",
            count,
            **facts,
        )
        theirs = Plural(
            "one mistake and some slips cost %(name)s %(cost)s",
            "%(count)s mistakes and some slips cost %(name)s %(cost)s",
            count,
            **facts,
        )
    return yours if own else theirs, True


def _without_cost(player: Mapping[str, Any], facts: Mapping[str, object], *, own: bool) -> Text:
    yours: Text
    theirs: Text
    if count := len(player["mistakes"]):  # which lost lead, though hardly the player's own bulls
        yours = Plural("you made one mistake", "you made %(count)s mistakes", count, **facts)
        theirs = Plural("%(name)s made one mistake", "%(name)s made %(count)s mistakes", count, **facts)
    elif player["stand_in"] and player["stand_in"]["share"] > 0.5:
        yours = Text("a stand-in made most of your moves")
        theirs = Text("a stand-in made most of %(name)s's moves", **facts)
    else:
        yours, theirs = Text("you made no clear mistake"), Text("%(name)s made no clear mistake", **facts)
    return yours if own else theirs
