"""The games that the benchmarks measure."""

FIRST_THREE = ("classic", "take-a-number", "bull-collector")

# The games that are not row games, with the smallest, a middle and the largest table of each.
FAMILY = {"eleven": (2, 4, 7), "hornochsen": (2, 4, 6), "bullenparty": (2, 4, 5), "tanz": (2, 4, 8)}

# By name: the variant, its options, and the table sizes.
EDITIONS_AND_OPTIONS: dict[str, tuple[str, dict[str, int], tuple[int, ...]]] = {
    "`category-5`": ("category-5", {}, (2, 4, 10)),
    "`jokers`": ("jokers", {}, (2, 4, 10)),
    "`tight_deck`": ("classic", {"tight_deck": True}, (2, 4, 10)),
    "`draft`": ("classic", {"draft": True}, (2, 4, 10)),
    "`pass_hands`": ("classic", {"pass_hands": True}, (2, 4, 5)),
    "`both_ends`": ("classic", {"both_ends": True}, (2, 4, 10)),
    "`row_count=2`": ("classic", {"row_count": 2}, (2, 4, 10)),
    "`row_count=6`": ("classic", {"row_count": 6}, (2, 4, 9)),
    "`row_length=3`": ("classic", {"row_length": 3}, (2, 4, 10)),
    "`row_length=7`": ("classic", {"row_length": 7}, (2, 4, 10)),
    "`hand_size=3`": ("classic", {"hand_size": 3}, (2, 4, 10)),
    "`hand_size=20`": ("classic", {"hand_size": 20}, (2, 4, 5)),
    "`draft`, `pass_hands`, `both_ends`": (
        "classic",
        {"draft": True, "pass_hands": True, "both_ends": True},
        (2, 4, 5),
    ),
    "`bull-collector`, `draft`": ("bull-collector", {"draft": True}, (2, 4, 10)),
    "`bull-collector`, `both_ends`": ("bull-collector", {"both_ends": True}, (2, 4, 10)),
}
ROW_GAMES = {f"`{name}`": (name, {}, (2, 4, 10)) for name in FIRST_THREE} | EDITIONS_AND_OPTIONS
