"""`bullheads review`: split each player's result into luck and decisions."""

import json
from typing import Annotated, Any

import typer

from bullheads.cli.records import read_game
from bullheads.cli.terminal import plain
from bullheads.cli.waiting import explained_if_slow
from bullheads.coach.hints import percentage
from bullheads.coach.jumps import cause, when
from bullheads.coach.luck import stand_in_note
from bullheads.coach.review import in_words
from bullheads.engine.game import Game
from bullheads.games import coaching
from bullheads.games.levels import best_searcher, level_of
from bullheads.text import Text, tenths, whole

_NAME_LENGTH, _WORST = 30, 3
_PARTS = ("expected", "luck", "decisions")


def review(
    file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print it all, turn by turn, as JSON.")] = False,
) -> None:
    """Split each player's result into luck and decisions, and find the mistakes."""
    from rich.console import Console
    from rich.progress import Progress

    game, console = read_game(file), Console(stderr=True)
    with explained_if_slow():
        level_of(game.rules, best_searcher(game.rules)).warm_up()
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(str(Text("Reviewing")), total=None)
        found = coaching.review(
            game, lambda done, turns: bar.update(task, completed=done, total=turns)
        ).as_data()
    if as_json:
        print(json.dumps(found))
    else:
        _show(game, found)


def _show(game: Game, found: dict[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    names, table = [plain(name, _NAME_LENGTH) for name in game.players], Table(box=box.SIMPLE_HEAD)
    table.add_column(str(Text("Player")), overflow="fold")
    bulls = game.rules.variant.theme.heading
    for heading in (bulls, Text("Expected"), Text("Luck"), Text("Decisions"), Text("Mistakes")):
        table.add_column(str(heading), justify="right", no_wrap=True)
    for name, player in zip(names, found["players"], strict=True):
        parts = (str(tenths(player[part], signed=part != "expected")) for part in _PARTS)
        table.add_row(name, whole(player["actual"]), *parts, str(len(player["mistakes"])))
    Console(markup=False, emoji=False, highlight=False).print(table)
    good = Text("More is better.") if found["most_wins"] else Text("Less is better.")
    print(Text("%(bulls)s = expected + luck + decisions. %(good)s", bulls=bulls, good=good))
    for name, player in zip(names, found["players"], strict=True):
        if player["stand_in"]:
            print(stand_in_note(name, player["stand_in"]))
    if caveat := coaching.coach_of(game.rules).caveat:
        print(caveat)
    for seat, player in enumerate(found["players"]):
        if worst := player["mistakes"][:_WORST]:
            print("", Text("The worst decisions of %(name)s:", name=names[seat]), sep="\n")
            for mistake, words in zip(worst, in_words(game, seat, worst), strict=True):
                print(f"  {when(mistake, game.rules.variant, drafted=True)}:", words)
    if found["turning_points"]:
        print("", Text("Turning points:"), sep="\n")
    for point in found["turning_points"]:
        chances = {key: percentage(point[key]) for key in ("before", "after")}
        drafted = not game.history[point["deal"] - 1].dealt.hands
        print(
            f"  {when(point, game.rules.variant, drafted)}:",
            Text(
                "%(name)s's chance went from %(before)s to %(after)s.", name=names[point["seat"]], **chances
            ),
            cause(point, names, game.rules.variant),
        )
