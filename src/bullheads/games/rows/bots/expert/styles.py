"""The ways to play that `expert` tells apart, and the hunch about its opponents that its network is given."""

import numpy as np

from bullheads.games.rows.sim.state import Array, Record

# By style: its chance before any card is shown, and the chance that such a player is shrewd, and so does not
# simply take the cheapest row. docs/expert.md says who plays in each.
STYLES = {
    "random": (0.07, 0.02),
    "careful": (0.15, 0.1),
    "rollout": (0.1, 0.9),
    "loose": (0.1, 0.3),
    "selfish": (0.1, 0.15),
    "self-taught": (0.22, 0.25),
    "former": (0.14, 0.98),
    "expert": (0.12, 0.98),
}
RANDOM, CAREFUL, ROLLOUT, LOOSE, SELFISH, SELF_TAUGHT, FORMER, EXPERT = range(len(STYLES))
STYLE_COUNT = len(STYLES)
PRIOR, SHREWD = np.array(list(STYLES.values())).T.copy()
ALIKE = 0.6  # the chance that all opponents share one style

SLOTS = 128  # for a number by card, rounded up to whole vectors

HUNCH = np.dtype(
    [
        ("odds", "f4", SLOTS),  # that some opponent holds each unseen card
        ("styles", "f4", STYLE_COUNT),  # the opponents' shares
        ("shrewd", "f4"),
        ("read", "?"),  # whether it comes from their moves
    ],
    align=True,
)


def unread_hunch(styles: Array) -> Record:
    """Every unseen card is as likely as any other."""
    hunch = np.zeros(1, HUNCH)[0]
    hunch["odds"], hunch["styles"] = 1, styles
    return hunch


AMONG_STRANGERS, AMONG_EXPERTS = unread_hunch(PRIOR), unread_hunch(np.eye(STYLE_COUNT)[EXPERT])
