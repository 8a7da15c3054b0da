"""Opening a table for one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bullheads.tables.solo.opponents import LEVEL
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import Configured, Entry, Joined, SetForOne, Started
from bullheads.tables.state.lobby import bot_name

VARIANT = "classic"
PLAYER = 0  # the person's seat


def seat_names(player: str, seats: int) -> list[str]:
    names = [player]
    while len(names) < seats:
        names.append(bot_name(names))
    return names


@dataclass(frozen=True)
class SitAlone:
    """Whoever asks gets the first hand, and bots the others. There is no clock and no stand-in."""

    name: str
    terms: SetForOne
    options: Mapping[str, int] = field(default_factory=dict)

    def decide(self, call: Call) -> Sequence[Entry]:
        names = seat_names(self.name, len(self.terms.deals[0]["hands"]))
        options = {"deals": len(self.terms.deals), **self.options}
        return [
            self.terms,
            Configured(VARIANT, options, count_down=False, clock=0, stand_ins=False),
            Joined(self.name, True, call.key),
            *(Joined(name, True, bot=LEVEL) for name in names[1:]),
            Started(),
        ]
