"""The strategy guide's words. Its figures, in `guide.json`, come from `benchmarks/guide.py`."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.text import Text, tenths

SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)
_WORTH, _SHARE = Text("worth, in bulls a deal"), Text("percent")


@dataclass(frozen=True, slots=True)
class Finding:
    key: str
    name: Text
    test: Text
    verdict: Text
    unit: Text = _WORTH


@dataclass(frozen=True, slots=True)
class Section:
    title: Text
    findings: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class Tip:
    """Plain advice that one of the findings bears out."""

    title: Text
    text: Text
    finding: str  # its key
    cards: tuple[int, ...]  # to picture it, with the one that it is about
    card: int
    sizes: range = SIZES  # of the tables that it is for

    @property
    def worth(self) -> Text:
        means = [figures()[self.finding][SIZES.index(size)][0] for size in self.sizes]
        return Text("Worth %(low)s to %(high)s bulls a deal", low=tenths(min(means)), high=tenths(max(means)))


@cache
def figures() -> dict[str, list[list[float]]]:
    """For each finding and table size, a mean and the half-width of its 95% interval."""
    found: dict[str, list[list[float]]] = json.loads(
        (files("bullheads.games.rows.coach") / "guide.json").read_bytes()
    )
    return found


TIPS = (
    Tip(
        Text("Get rid of your highest cards early"),
        Text("They are placed last, when the rows have filled up. Accept a small risk to be rid of one."),
        "shedding",
        (31, 48, 67, 103),
        103,
    ),
    Tip(
        Text("Spend a low card on a cheap row"),
        Text(
            "When one row has 2 bulls at most and the others are dear, play too low on purpose and take it."
        ),
        "spending",
        (3, 41),
        3,
    ),
    Tip(
        Text("Take more care at a big table"),
        Text("With six to nine players, fear this turn's bulls twice as much. With fewer, that costs you."),
        "caution",
        (22, 25, 26, 29, 33),
        33,
        range(6, 10),
    ),
    Tip(
        Text("In Take A Number, keep the lowest card"),
        Text("It leaves your #-row the most room. That still holds when the hands run low."),
        "lowest",
        (14, 55, 72),
        14,
    ),
    Tip(
        Text("In Bull Collector, save your low cards"),
        Text("A card that is too low lets you choose a row, so wait for one of about 8 bulls or more."),
        "saving",
        (2, 50, 55, 66),
        2,
    ),
)

METHOD = Text(
    "Each piece of advice was switched on and off in one sensible bot, on the same cards. Its opponents were "
    "a changing mix of bots, careful and careless. A habit's worth is what it adds to that bot's lead "
    "over the others, in bulls a deal, with a 95%% interval. It is one reading of the advice, against these "
    "opponents: at a table where everyone follows one habit, its worth can be quite different."
)

SECTIONS = (
    Section(
        Text("1. With more players, take smaller risks"),
        (
            Finding(
                "caution",
                Text("Twice the caution"),
                Text("The bot weighs this turn's bulls double, against getting rid of awkward cards."),
                Text("True. Extra caution pays with six to nine players, but costs bulls with fewer."),
            ),
            Finding(
                "bulls",
                Text("Are 8 or 9 players worse than 10?"),
                Text("The bulls that each player takes."),
                Text("No. Every extra player makes it worse, though little changes after six."),
                Text("bulls a deal"),
            ),
            Finding(
                "surprises",
                Text("Nasty surprises"),
                Text("How often a card takes a row although its row had two or more free places."),
                Text("They grow quickly from two players to six, and are commonest with ten."),
                _SHARE,
            ),
        ),
    ),
    Section(
        Text("2. Count the cards that have been played"),
        (
            Finding(
                "counting",
                Text("Counting"),
                Text("The bot remembers every card, instead of knowing only those that it can see."),
                Text(
                    "Overrated, in a simple player. It gains little at small tables, and loses a little "
                    "at large ones."
                ),
            ),
            Finding(
                "next_number",
                Text("How safe is the very next number?"),
                Text("How often it takes a row although its row was not full."),
                Text(
                    "Nearly safe for two, but it fails about one time in twenty with six or more, when a "
                    "low card takes its row away."
                ),
                _SHARE,
            ),
        ),
    ),
    Section(
        Text("3. Get rid of your highest cards, or close a row with one"),
        (
            Finding(
                "shedding",
                Text("Highest cards first"),
                Text("The bot accepts up to 2.5 bulls of risk to be rid of a very high card."),
                Text("True at every size, and the best advice here for the classic game."),
            ),
            Finding(
                "closing",
                Text("Closing a row"),
                Text("The bot also likes a very high card the more numbers it skips."),
                Text(
                    "Mostly wrong. It costs a little with up to four players, and pays much only with "
                    "six or seven."
                ),
            ),
        ),
    ),
    Section(
        Text("4. Spend a low card well"),
        (
            Finding(
                "spending",
                Text("On a cheap row"),
                Text(
                    "The bot plays too low on purpose when one row has at most 2 bulls and the others "
                    "average 5 or more. Otherwise it has no plan for low cards."
                ),
                Text("True at every size."),
            ),
            Finding(
                "robbing",
                Text("Against the leader"),
                Text(
                    "When its card is too low, the bot pays up to 2 bulls more for the row whose loss "
                    "makes this deal's leader take more."
                ),
                Text(
                    "Next to nothing, except for two players. The chance seldom comes, and the others "
                    "share the gain."
                ),
            ),
        ),
    ),
    Section(
        Text("5. Take A Number: which card to keep"),
        (
            Finding(
                "lowest",
                Text("The lowest card"),
                Text("Compared with keeping any card."),
                Text("True at every size."),
            ),
            Finding(
                "dearest",
                Text("The most bulls, when hands run low"),
                Text("Once someone holds two cards or fewer, compared with always keeping the lowest."),
                Text("Wrong at every size. Keep the lowest then too."),
            ),
        ),
    ),
    Section(
        Text("6. Bull Collector: low cards for rich rows"),
        (
            Finding(
                "saving",
                Text("Saving low cards"),
                Text("The bot gives up its lowest cards only for a row of about 8 bulls or more."),
                Text("True, and worth most at small tables."),
            ),
            Finding(
                "aiming",
                Text("Aiming at the second or third best row"),
                Text("With its other cards, the bot values the richest row at half."),
                Text("Wrong. It gains nothing with up to five players, and loses with more."),
            ),
        ),
    ),
    Section(
        Text("How much of this game is luck?"),
        (
            Finding(
                "luck_deal",
                Text("In one deal"),
                Text(
                    "One expert bot plays casual ones. This is the share of the spread in their bulls "
                    "that is not the gap in skill."
                ),
                Text("Most of it, and nearly all with five or more players."),
                _SHARE,
            ),
            Finding(
                "luck_game",
                Text("In five deals"),
                Text("That is about one game to 66. Between closer rivals, luck counts for more."),
                Text(
                    "Skill wins out with two or three players. With five or more, luck still decides most "
                    "of it."
                ),
                _SHARE,
            ),
        ),
    ),
)
