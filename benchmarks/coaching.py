"""Measure the coach: whether its chances of taking a row come true, its reasons, and its speed.

python benchmarks/coaching.py chances editions reasons speed served
"""

import argparse
import asyncio
import http.client
import json
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from games import EDITIONS_AND_OPTIONS, FIRST_THREE
from load import Server, move_message, run, serving

from bullheads import Game, Took, advise, make_bot, replay
from bullheads.engine.variants import VARIANTS
from bullheads.games.coaching import coach_of, review
from bullheads.games.rows.bots.rollout import RolloutBot

FIELD = ("random", "casual", "rollout:200", "expert:32")


def play(variant: str, names: Sequence[str], seed: int, **options: int) -> Game:
    rng = Random(f"{variant} {names} {seed}")
    game, bots = Game.new(variant, len(names), **options), [make_bot(n, rng.getrandbits(32)) for n in names]
    while not game.finished:
        game = game.deal(rng) if game.needs_deal else game
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    return game


def shortest(variant: str, names: Sequence[str], seed: int, options: Mapping[str, int]) -> Game:
    """One deal, or with passed hands one for each seat."""
    return play(variant, names, seed, **options, **({} if options.get("pass_hands") else {"deals": 1}))


def forecasts(
    variants: Sequence[str], options: Mapping[str, int], most_players: int, seed: int
) -> list[tuple[float, float, bool]]:
    """For each pick of a last deal: the coach's chance of a take, that of play-outs, and what happened."""
    rng = Random(seed)
    variant, names = rng.choice(variants), rng.choices(FIELD, k=rng.randint(2, most_players))
    game, found = shortest(variant, names, seed, options), []
    steps = [step for step in replay(game) if step.before.deal_number == game.deal_number]
    takes = {(s.before.turn, e.seat) for s in steps for e in s.events if isinstance(e, Took)}
    for before, move, *_ in steps:
        if move and move.kind == "play":
            view = before.view(move.seat)
            coach = {estimate.move: estimate for estimate in advise(view, "expert:150", seed)}
            plain = {estimate.move: estimate for estimate in RolloutBot(Random(seed)).advise(view)}
            chances = coach[move.value].take_chance, plain[move.value].take_chance
            found.append((*chances, (before.turn, move.seat) in takes))
    return found


def chances(pool: ProcessPoolExecutor, share: float) -> None:
    seeds = range(1000, 1000 + max(int(370 * share), 2))
    deals = pool.map(partial(forecasts, FIRST_THREE, {}, 10), seeds, chunksize=4)
    coach, plain, took = np.array([pick for deal in deals for pick in deal]).T
    print_heads("Predicted", "Picks", "Mean prediction", "Took a row")
    tenths = np.minimum(coach * 10, 9).astype(int)
    groups = {f"{10 * tenth} to {10 * tenth + 10}%": tenths == tenth for tenth in range(10)}
    for name, among in (groups | {"exactly 0%": coach == 0, "exactly 100%": coach == 1}).items():
        if among.any():
            print(f"| {name} | {among.sum():,} | {coach[among].mean():.1%} | {took[among].mean():.1%} |")
    briers = (f"{np.mean((forecast - took) ** 2):.4f}" for forecast in (coach, plain))
    print(f"\n{len(took):,} picks. Brier score of the coach, and of play-outs:", *briers, end="\n\n")


def print_heads(*heads: str) -> None:
    print("|", " | ".join(heads), "|\n" + "| --- " * len(heads) + "|")


def editions(pool: ProcessPoolExecutor, share: float) -> None:
    print_heads("Game", "Predicted takes", "Took", "Brier: coach", "Play-outs")
    for name, (variant, options, sizes) in EDITIONS_AND_OPTIONS.items():
        seeds = range(1000, 1000 + max(int(30 * share), 2))
        deals = pool.map(partial(forecasts, [variant], options, max(sizes)), seeds)
        coach, plain, took = np.array([pick for deal in deals for pick in deal]).T
        cells = [f"{coach.mean():.1%}", f"{took.mean():.1%}"]
        cells += [f"{np.mean((forecast - took) ** 2):.3f}" for forecast in (coach, plain)]
        print(f"| {name} |", " | ".join(cells), "|", flush=True)
    print()


def timings(variant: str, players: int) -> Iterator[float]:
    for before, move, *_ in replay(play(variant, ["casual"] * players, 1, deals=2)):
        if move and move.seat == 0:
            began = time.perf_counter()
            coach_of(before.rules).hints(before.view(0))
            yield 1000 * (time.perf_counter() - began)


def speed(_: ProcessPoolExecutor, share: float) -> None:
    review(play("classic", FIELD, 0, deals=1))  # which loads the code
    times = [ms for variant in FIRST_THREE for players in (2, 4, 10) for ms in timings(variant, players)]
    print(f"{len(times)} hints: median {np.median(times):.0f} ms, slowest {max(times):.0f} ms")
    for seed in range(max(int(3 * share), 1)):
        game, began = play("classic", ["casual"] * 4, seed), time.perf_counter()
        review(game)
        print(f"A review of {game.deal_number} deals for four: {time.perf_counter() - began:.1f} s")


def served(_: ProcessPoolExecutor, share: float) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder) / "coach.db") as server:
        run(_served(server))


async def _served(server: Server) -> None:
    """One player against three experts to 66, asking in every turn. Then the review, beside a live table."""
    code, (socket,) = await server.new_table(1)
    latest: dict[str, Any] = {}

    async def ask(socket: Any, **message: object) -> tuple[float, Any]:
        began = time.perf_counter()
        await socket.send(json.dumps(message))
        while (answer := json.loads(await socket.recv()))["type"] not in ("ok", "error"):
            latest.update(answer.get("table") or {})
        return 1000 * (time.perf_counter() - began), answer

    for message in [{"type": "add_bot", "level": "expert"}] * 3 + [
        {"type": "coach", "on": True},
        {"type": "start"},
    ]:
        await ask(socket, **message)
    waits: list[float] = []
    while not latest["game"]["result"]:
        wait, answer = await ask(socket, type="advice")
        shown = latest["game"]
        if len(answer.get("hints", ())) > 1:
            waits.append(wait)
            turn = answer["game"], answer["deal"], answer["turn"]
            await ask(
                socket,
                **json.loads(
                    move_message(0, turn, answer["decision"], answer["hints"][0]["move"], len(waits))
                ),
            )
        current = answer["type"] == "ok" and (answer["turn"], answer["decision"]) == (
            shown["turn"],
            shown["decision"],
        )
        while (
            current
            and latest["game"] is shown
            and (len(answer["hints"]) > 1 or 0 not in shown["waiting_for"])
        ):
            latest.update(json.loads(await socket.recv()).get("table") or {})
        await asyncio.sleep(0.2 * (answer["type"] == "error"))
    print(f"{len(waits)} hints over a socket: median {np.median(waits):.0f} ms, slowest {max(waits):.0f} ms")
    deals, (_, (other, _)) = latest["game"]["deal"], await server.new_table(2)

    async def change() -> float:
        await asyncio.sleep(0.06)
        return (await ask(other, type="configure", count_down=not latest["settings"]["count_down"]))[0]

    def reviewed() -> bool:
        with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("GET", f"/t/{code}/games/1/review.json")
            return connection.getresponse().status == 200

    idle, busy, began = [await change() for _ in range(50)], [], time.perf_counter()
    while not reviewed():
        busy.append(await change())
    print(f"Its review, of {deals} deals: {time.perf_counter() - began:.1f} s")
    for name, times in (("before", idle), ("meanwhile", busy)):
        print(f"Another table, {name}: median {np.median(times):.1f} ms, slowest {max(times):.1f} ms")


def headlines(variant: str, options: Mapping[str, int], seed: int) -> list[str]:
    """The cause that the best move is given, at each of one seat's decisions in a deal for four."""
    game = shortest(variant, ["casual"] * 4, seed, options)
    views = [step.before.view(0) for step in replay(game) if step.move and step.move.seat == 0]
    found = (coach_of(game.rules).hints(view)[0].why for view in views[:25] if len(view.legal_moves) > 1)
    return [why.cause for why in found if why]


def reasons(pool: ProcessPoolExecutor, share: float) -> None:
    """How often a hint can say why the best move beats the next."""
    print("| Game | Hints | Better, with a cause | Better, figures only | Close, with a merit | Close |")
    for variant, options in (*((name, {}) for name in VARIANTS), ("classic", {"draft": True})):
        deals = pool.map(partial(headlines, variant, options), range(max(int(10 * share), 1)))
        causes = [cause for deal in deals for cause in deal]
        others = [causes.count(name) / len(causes) for name in ("figures", "trade", "close")]
        shares = " | ".join(f"{each:.0%}" for each in (1 - sum(others), *others))
        print(f"| `{next(iter(options), variant)}` | {len(causes)} | {shares} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    measures = {
        "chances": chances,
        "editions": editions,
        "reasons": reasons,
        "speed": speed,
        "served": served,
    }
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of deals")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in args.measures:
            measures[name](pool, args.share)


if __name__ == "__main__":
    main()
