"""What is said of a daily deal's result."""

from collections.abc import Mapping

from bullheads.engine.variants import VARIANTS
from bullheads.tables.solo.setting_up import VARIANT
from bullheads.text import Plural, Text


def verdict(own: int, expert: int | None) -> Text:
    taken = _bulls(own)
    if expert is None:
        return Text("You took %(bulls)s.", bulls=taken)
    if own < expert:
        return Text(
            "You beat Expert: you took %(bulls)s, and it took %(expert)s.", bulls=taken, expert=expert
        )
    if own == expert:
        return Text("You matched Expert: you each took %(bulls)s.", bulls=taken)
    return Text("Expert did better: you took %(bulls)s, and it took %(expert)s.", bulls=taken, expert=expert)


def placing(places: tuple[int, ...], seat: int) -> Text:
    place, shared = places[seat], places.count(places[seat]) > 1
    if place == 1:
        return Text("You shared the win at your table.") if shared else Text("You won at your table.")
    if shared:
        return Text("You shared place %(place)s of %(seats)s at your table.", place=place, seats=len(places))
    return Text("You finished in place %(place)s of %(seats)s at your table.", place=place, seats=len(places))


def among_others(own: int, others: Mapping[int, int]) -> Text:
    """`others` counts people by their bulls."""
    if not others:
        return Text("Nobody else on this site has finished this deal.")
    count = sum(others.values())
    if count == 1:
        return Text(
            "One other player on this site has finished this deal, with %(bulls)s.", bulls=_bulls(min(others))
        )
    if own < min(others):
        return Text("You took fewer bulls than all %(count)s other players on this site.", count=count)
    if own > max(others):
        return Text(
            "The %(count)s other players on this site all did better. The best took %(bulls)s.",
            count=count,
            bulls=_bulls(min(others)),
        )
    return Text(
        "You did at least as well as %(matched)s of the %(count)s other players on this site. "
        "The best took %(bulls)s.",
        matched=sum(people for bulls, people in others.items() if bulls >= own),
        count=count,
        bulls=_bulls(min(others)),
    )


def to_share(day: str, own: int, expert: int | None, streak: int) -> list[Text]:
    """It names no card and no turn: a mark for each turn would show where the danger lies."""
    parts = [Text("Bullheads daily deal, %(day)s: %(bulls)s.", day=day, bulls=_bulls(own))]
    if expert is not None and own < expert:
        parts.append(Text("🏆 I beat Expert by %(gap)s.", gap=expert - own))
    elif expert is not None:
        level = Text("🤝 Level with Expert.")
        parts.append(Text("🐮 %(gap)s behind Expert.", gap=own - expert) if own > expert else level)
    if streak > 1:
        parts.append(Plural("🔥 %(num)s day in a row.", "🔥 %(num)s days in a row.", streak))
    return parts


def _bulls(count: int) -> Text:
    return VARIANTS[VARIANT].theme.counted(count)
