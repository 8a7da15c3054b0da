"""`bullheads review`: split each player's result into luck and decisions."""

import json
from typing import Annotated, Any

import typer

from bullheads.cli.records import read_game
from bullheads.cli.terminal import plain
from bullheads.cli.waiting import explained_if_slow
from bullheads.coach.ledger import ledger, mistake_shares
from bullheads.coach.review import made_and_best
from bullheads.coach.story import Storyteller, when
from bullheads.coach.verdict import beside_best_play, effect, gain, stand_in_note, verdict
from bullheads.engine.errors import InvalidSetup
from bullheads.engine.game import Game
from bullheads.games import coaching
from bullheads.games.levels import best_searcher, level_of
from bullheads.text import Text, and_list, whole

_NAME_LENGTH, _WORST = 30, 3


def review(
    file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    you: Annotated[str | None, typer.Option(metavar="NAME", help="The player to speak to as you.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all, turn by turn, as JSON.")] = False,
) -> None:
    """Split each player's result into luck and decisions, and find the mistakes."""
    game = read_game(file)
    if you is not None and you not in game.players:
        names = and_list(*(plain(name, _NAME_LENGTH) for name in game.players))
        raise InvalidSetup(Text("--you takes one of the players: %(names)s.", names=names))
    found = _reviewed(game)
    if as_json:
        print(json.dumps(found))
    else:
        _show(game, found, None if you is None else game.players.index(you))


def show_verdict(game: Game, seat: int) -> None:
    """For someone who has just played it."""
    player = _reviewed(game)["players"][seat]
    print(verdict(player, game.rules.variant), beside_best_play(player, game.rules.variant), sep="\n")


def _reviewed(game: Game) -> dict[str, Any]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with explained_if_slow():
        level_of(game.rules, best_searcher(game.rules)).warm_up()
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(str(Text("Reviewing")), total=None)
        return coaching.review(
            game, lambda done, turns: bar.update(task, completed=done, total=turns)
        ).as_data()


def _show(game: Game, found: dict[str, Any], reader: int | None) -> None:
    names, variant = [plain(name, _NAME_LENGTH) for name in game.players], game.rules.variant
    coach, seats = coaching.coach_of(game.rules), sorted(range(len(names)), key=lambda seat: seat != reader)
    for seat in seats:
        player, name = found["players"][seat], None if seat == reader else names[seat]
        print(verdict(player, variant, name))
        if player["stand_in"]:
            print(" ", stand_in_note(player, name))
    if not found["chances"]:
        return
    _show_table(game, found, names)
    if coach.caveat:
        print(coach.caveat)
    for seat in seats:
        _show_mistakes(game, seat, found["players"][seat], None if seat == reader else names[seat])
    if found["turning_points"]:
        print("", Text("Turning points:"), sep="\n")
    for story in map(Storyteller(game, coach, names, reader).story, found["turning_points"]):
        print(f"  {story.when}:", story.swing, story.happened)


def _show_table(game: Game, found: dict[str, Any], names: list[str]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    variant, table = game.rules.variant, Table(box=box.SIMPLE_HEAD)
    table.add_column(str(Text("Player")), overflow="fold")
    for heading in (
        Text("Best play"),
        Text("Luck"),
        Text("Decisions"),
        variant.theme.heading,
        Text("Mistakes"),
    ):
        table.add_column(str(heading), justify="right")
    for name, player in zip(names, found["players"], strict=True):
        parts = ledger(player)
        effects = (str(effect(part, variant)) for part in (parts.luck + parts.stand_in, parts.play))
        table.add_row(
            name, whole(parts.expected), *effects, whole(parts.actual), str(len(player["mistakes"]))
        )
    Console(markup=False, emoji=False, highlight=False).print(table)
    print(Text("Best play is what it scores at this table with average luck."))
    if any(player["stand_in"] for player in found["players"]):
        print(Text("In this table, a stand-in's moves count as luck."))


def _show_mistakes(game: Game, seat: int, player: dict[str, Any], name: str | None) -> None:
    variant, worst = game.rules.variant, player["mistakes"][:_WORST]
    if not worst:
        return
    own = Text("Your worst decisions:")
    print("", own if name is None else Text("The worst decisions of %(name)s:", name=name), sep="\n")
    pairs = made_and_best(game, seat, worst)
    for mistake, (made, best), share in zip(worst, pairs, mistake_shares(player), strict=False):
        cost = Text("It cost about %(bulls)s.", bulls=variant.theme.counted(abs(share)))
        print(
            f"  {when(mistake, variant, drafted=True, only_deal=len(game.history) == 1)}:",
            Text("“%(best)s” was better than “%(made)s”.", best=best.label, made=made.label),
            cost if gain(share, variant) < 0 else Text("It lost ground to the others."),
        )
