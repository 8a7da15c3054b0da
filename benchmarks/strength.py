"""Measure the bots through `bullheads arena`, and print the tables of docs/strength.md.

    python benchmarks/strength.py classic mixed games levels --peer "M11=exec:./m11"

The parts `released` and `editions` need a peer named "0.1.0", for which see released.py.
The numbers of deals are fixed beforehand. Intervals are 95%.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from games import EDITIONS_AND_OPTIONS, FAMILY, FIRST_THREE, ROW_GAMES

from bullheads.arena.intervals import with_margin

ROLLOUT = "rollout:200"
SIZES = (2, 4, 7, 10)
FAMILY_MATCHES = (("casual", "random", 1680), ("rollout", "casual", 168), ("expert", "casual", 336))
MORE_DEALS = {"`row_length=3`": 2400, "`hand_size=3`": 4800}  # where there is little to gain
HURRIED = f"{Path(__file__).with_name('hurried.py')}:HurriedExpert"
HELD_OUT = {
    f"{name.lower()} network": f"{Path(__file__).with_name('rivals.py')}:{name}"
    for name in ("First", "Second")
}
RELEASED = "0.1.0"
# Against the released `expert`: the game, the players and the deals.
SIZES_AND_GAMES = (
    ("classic", 2, 600),
    ("classic", 7, 2100),
    ("classic", 10, 2000),
    ("bull-collector", 4, 1000),
    ("take-a-number", 4, 1000),
)
# Steps between levels that no other part measures: the game, its options, one bot, the others, the deals.
LADDER: tuple[tuple[str, dict[str, int], str, str, int], ...] = (
    ("jokers", {}, "casual", "random", 200),
    ("classic", {"even_odd": True}, "casual", "random", 200),
    ("classic", {}, "rollout", "casual", 800),
    ("take-a-number", {}, "rollout", "casual", 400),
    ("bull-collector", {}, "rollout", "casual", 800),
    ("jokers", {}, "rollout", "casual", 400),
    ("bullenparty", {}, "expert", "rollout", 60),
    ("classic", {}, "hurried expert", "casual", 200),
)
# A part of the usual guesses, as on a busy server, and the deals.
THIN_BUDGETS = (
    ("eleven", 30, 240),
    ("hornochsen", 10, 120),
    ("hornochsen", 60, 120),
    ("bullenparty", 20, 60),
    ("tanz", 60, 40),
)


class Bench:
    def __init__(self, args: argparse.Namespace) -> None:
        self.expert, self.seed, self.share = args.bot, args.seed, args.share
        self.peers, self.only = HELD_OUT | dict(peer.split("=", 1) for peer in args.peer), args.only
        self.workers = ["--workers", str(args.workers)] if args.workers else []

    def arena(
        self, names: Sequence[str], count: int, variant: str = "classic", unit: str = "deals", **options: int
    ) -> Any:
        bots, count = (
            [self.peers.get(name, name) for name in names],
            max(int(count * self.share), 2 * len(names)),
        )
        flags = ["--variant", variant, f"--{unit}", str(count), "--seed", str(self.seed), "--json"]
        flags += [f"--option={name}={value}" for name, value in options.items()]
        command = [sys.executable, "-m", "bullheads", "arena", *bots, *flags, *self.workers]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        print(json.dumps({"variant": variant, "options": options, **result}), file=sys.stderr)
        for seat in result["seats"]:
            seat["sets"] = result["sets"]
        return result

    def classic(self) -> None:
        """One against three."""
        heading("Against three", "Deals", "Bulls", "Lead", "ms a move")
        for other, deals in {
            "random": 4000,
            "casual": 1000,
            ROLLOUT: 1000,
            **dict.fromkeys(self.peers, 4000),
        }.items():
            if self.only in other:
                self._one_against(f"`{other}`", self.expert, other, deals)

    def mixed(self) -> None:
        heading("At one table", "Bulls", "Lead", "Wins")
        names = [self.expert, next(reversed(self.peers)), next(iter(HELD_OUT)), "casual"]
        for name, seat in zip(names, self.arena(names, 2000)["seats"], strict=True):
            line(f"`{name}`", bulls(seat), lead(seat), f"{seat['win_share']:.0%}")

    def time(self) -> None:
        heading("Against three", "Deals", "Bulls", "Lead", "ms a move")
        self._one_against("`expert:20ms`", "expert:200ms", "expert:20ms", 4000)

    def released(self) -> None:
        heading("Game", "Players", "Deals", "Bulls", "Lead", "ms a move")
        for variant, size, deals in SIZES_AND_GAMES:
            if self.only in f"{variant} {size}":
                self._one_against(f"`{variant}` | {size}", self.expert, RELEASED, deals, variant, size)

    def editions(self) -> None:
        """For four players."""
        heading("Game", f"Lead of `{self.expert}` over three of {RELEASED}")
        for name, (variant, options, _) in EDITIONS_AND_OPTIONS.items():
            if self.only in name:
                count, unit = (100, "games") if options.get("pass_hands") else (400, "deals")
                result = self.arena([self.expert, *[RELEASED] * 3], count, variant, unit, **options)
                line(name, lead(result["seats"][0]))

    def options(self) -> None:
        heading(f"Lead of `{self.expert}` over `casual`", "2 players", "4 players", "The most that can play")
        for name, (variant, options, sizes) in ROW_GAMES.items():
            cells, deals = [], MORE_DEALS.get(name, 240)
            for size in sizes:
                # A game of passed hands is one deal for each seat.
                count, unit = (deals // size, "games") if options.get("pass_hands") else (deals, "deals")
                result = self.arena([self.expert, *["casual"] * (size - 1)], count, variant, unit, **options)
                cells.append(lead(result["seats"][0]))
            line(name, *cells[:-1], f"{cells[-1]} ({sizes[-1]})")

    def levels(self) -> None:
        heading("Game", *(f"{size} players" for size in SIZES))
        for variant in FIRST_THREE:
            results = (self.arena(["casual", *["random"] * (size - 1)], 2000, variant) for size in SIZES)
            line(f"`{variant}`", *(lead(result["seats"][0]) for result in results))

    def family(self) -> None:
        """The games that are not row games, at the smallest, a middle and the largest table."""
        heading("Game", "Players", *(f"`{one}` against `{other}`" for one, other, _ in FAMILY_MATCHES))
        for variant, sizes in FAMILY.items():
            for size in sizes:
                matches = (([one, *[other] * (size - 1)], deals) for one, other, deals in FAMILY_MATCHES)
                seats = (self.arena(*match, variant)["seats"][0] for match in matches)
                line(f"`{variant}`", size, *map(lead, seats))

    def ladder(self) -> None:
        self.peers["hurried expert"] = HURRIED
        heading(
            "Game", "One", "Against a table of", "Deals", "2 players", "4 players", "The most that can play"
        )
        for variant, options, one, other, deals in (step for step in LADDER if self.only in step[2]):
            sizes = FAMILY.get(variant, (2, 4, 10))
            tables = ([one, *[other] * (size - 1)] for size in sizes)
            *few, most = (
                lead(self.arena(bots, deals, variant, "deals", **options)["seats"][0]) for bots in tables
            )
            game = ", ".join(f"`{name}`" for name in (variant, *options))
            line(game, f"`{one}`", f"`{other}`", deals, *few, f"{most} ({sizes[-1]})")
        heading("Game", "One against three `casual`", "Deals", "Lead")
        for variant, guesses, deals in (thin for thin in THIN_BUDGETS if self.only in thin[0]):
            result = self.arena([f"expert:{guesses}", *["casual"] * 3], deals, variant)
            line(f"`{variant}`", f"`expert:{guesses}`", deals, lead(result["seats"][0]))

    def even_odd(self) -> None:
        heading("One", "Against three", "Deals", "Lead", "ms a move")
        for one, three, deals in (("casual", "random", 2000), ("rollout", "casual", 120)):
            result = self.arena([one, *[three] * 3], deals, even_odd=True)
            seat = result["seats"][0]
            line(f"`{one}`", f"`{three}`", result["deals"], lead(seat), f"{seat['ms_per_move']:.2f}")

    def games(self) -> None:
        heading("Game", "Against three", "Games", "Wins")
        for variant, games in (("classic", 500), ("take-a-number", 200), ("bull-collector", 200)):
            result = self.arena([self.expert, *[ROLLOUT] * 3], games, variant, "games")
            seat = result["seats"][0]
            wins = with_margin(100 * seat["win_share"], 100 * seat["win_error"], seat["sets"], 1) + "%"
            line(f"`{variant}`", f"`{ROLLOUT}`", result["games"], wins)

    def _one_against(
        self, name: str, one: str, other: str, deals: int, variant: str = "classic", players: int = 4
    ) -> None:
        result = self.arena([one, *[other] * (players - 1)], deals, variant)
        seat = result["seats"][0]
        line(name, result["deals"], bulls(seat), lead(seat), f"{seat['ms_per_move']:.1f}")


def bulls(seat: Any) -> str:
    return with_margin(seat["bulls"], seat["error"], seat["sets"])


def lead(seat: Any) -> str:
    return with_margin(seat["lead"], seat["lead_error"], seat["sets"])


def line(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    line(*cells)
    line(*["---"] * len(cells))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "tables",
        nargs="+",
        choices=[
            "classic",
            "mixed",
            "time",
            "released",
            "editions",
            "options",
            "games",
            "levels",
            "family",
            "even_odd",
            "ladder",
        ],
    )
    parser.add_argument("--bot", default="expert:20ms")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=BOT", help="a further opponent")
    parser.add_argument("--only", default="", help="the lines whose game or bot holds this text")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of deals")
    args = parser.parse_args()
    for table in args.tables:
        getattr(Bench(args), table)()


if __name__ == "__main__":
    main()
