"""What is said of a daily deal's result."""

from collections.abc import Mapping

from bullheads.text import Plural, Text, joined


def verdict(own: int, expert: int | None) -> Text:
    if expert is None:
        return Plural("You took %(num)s bull.", "You took %(num)s bulls.", own)
    if own < expert:
        return Plural(
            "You beat Expert: you took %(num)s bull, and it took %(expert)s.",
            "You beat Expert: you took %(num)s bulls, and it took %(expert)s.",
            own,
            expert=expert,
        )
    if own == expert:
        return Plural(
            "You matched Expert: you each took %(num)s bull.",
            "You matched Expert: you each took %(num)s bulls.",
            own,
        )
    return Plural(
        "Expert did better: you took %(num)s bull, and it took %(expert)s.",
        "Expert did better: you took %(num)s bulls, and it took %(expert)s.",
        own,
        expert=expert,
    )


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
    count, best = sum(others.values()), min(others)
    if count == 1:
        return Plural(
            "One other player on this site has finished this deal, with %(num)s bull.",
            "One other player on this site has finished this deal, with %(num)s bulls.",
            best,
        )
    if own < best:
        return Text("You took fewer bulls than all %(count)s other players on this site.", count=count)
    if matched := sum(people for bulls, people in others.items() if bulls >= own):
        standing = Text(
            "You did at least as well as %(matched)s of the %(count)s other players on this site.",
            matched=matched,
            count=count,
        )
    else:
        standing = Text("The %(count)s other players on this site all did better.", count=count)
    return joined(standing, Plural("The best took %(num)s bull.", "The best took %(num)s bulls.", best))


def to_share(day: str, own: int, expert: int | None, streak: int) -> list[Text]:
    """It names no card and no turn: a mark for each turn would show where the danger lies."""
    parts: list[Text] = [
        Plural(
            "Bullheads daily deal, %(day)s: %(num)s bull.",
            "Bullheads daily deal, %(day)s: %(num)s bulls.",
            own,
            day=day,
        )
    ]
    if expert is not None and own < expert:
        parts.append(Text("🏆 I beat Expert by %(gap)s.", gap=expert - own))
    elif expert is not None:
        level = Text("🤝 Level with Expert.")
        parts.append(Text("🐮 %(gap)s behind Expert.", gap=own - expert) if own > expert else level)
    if streak > 1:
        parts.append(Plural("🔥 %(num)s day in a row.", "🔥 %(num)s days in a row.", streak))
    return parts
