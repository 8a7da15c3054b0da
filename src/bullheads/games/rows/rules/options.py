"""The options of the row games."""

from dataclasses import replace

from bullheads.engine.options import Option
from bullheads.games.rows.rules.even_odd import EVEN_ODD
from bullheads.games.rows.rules.placing import BothEnds
from bullheads.text import Text

ROWS_OPTIONS = {
    "race": Option(Text("The first to reach the target wins at once")),
    "tight_deck": Option(
        Text("Every card in play"),
        summary=Text("Only as many cards are used as get dealt, so you can count them all."),
        printed_name=Text("Tactics"),
        changes=lambda variant, _: replace(variant, tight_deck=True),
    ),
    "draft": Option(
        Text("Draft your hand"),
        summary=Text("All cards in play lie face up, and you take turns choosing them."),
        printed_name=Text("Logic"),
        changes=lambda variant, _: replace(variant, tight_deck=True, draft=True),
        implies=("tight_deck",),
    ),
    "pass_hands": Option(
        Text("Everyone plays every hand"),
        summary=Text("The same hands move one seat on after each deal. For up to five players."),
        printed_name=Text("Tournament"),
        changes=lambda variant, _: replace(variant, pass_hands=True, most_players=5),
        excludes=("target", "deals"),
    ),
    "both_ends": Option(
        Text("Play to both ends"),
        summary=Text("A card can also go before a row's first card. The nearest end gets it."),
        printed_name=Text("Professional"),
        changes=lambda variant, _: replace(variant, placing=BothEnds()),
    ),
    "even_odd": EVEN_ODD,
    "row_count": Option(
        Text("Number of rows"),
        range(2, 7),
        Text("With fewer rows, they fill up sooner."),
        changes=lambda variant, count: replace(
            variant, row_lengths=variant.row_lengths[:1] * count, row_labels=tuple(range(1, count + 1))
        ),
    ),
    "row_length": Option(
        Text("Cards in a full row"),
        range(3, 8),
        Text("The next card after that many takes the row."),
        changes=lambda variant, length: replace(variant, row_lengths=(length,) * len(variant.row_lengths)),
    ),
    "hand_size": Option(
        Text("Cards in a hand"),
        range(3, 21),
        Text("That is also the number of turns in a deal."),
        changes=lambda variant, size: replace(variant, hand_size=size),
    ),
}
