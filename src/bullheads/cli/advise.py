"""`bullheads advise`: rank the moves in a position."""

import json
from contextlib import nullcontext
from dataclasses import asdict
from typing import Annotated, Any, TypeAlias

import typer

from bullheads.bots.advice import Estimate
from bullheads.bots.levels import SEARCHING, read_bot
from bullheads.cli.options import VARIANT_HELP, MoveSeconds, OptionFlags, Seed, options_from
from bullheads.cli.records import read_views
from bullheads.coach.comparing import compared
from bullheads.coach.hints import Hint, percentage
from bullheads.engine.errors import InvalidPosition
from bullheads.games.levels import best_searcher, level_of
from bullheads.games.rows.coach.causes import causes
from bullheads.games.rows.coach.hints import hints
from bullheads.games.rows.coach.real_table import FLAGS, TypedPlayers, typed_position
from bullheads.games.rows.rules.view import RowsView
from bullheads.output.waiting import explained_if_slow
from bullheads.outside.making import MOVE_SECONDS, make_bot_apart
from bullheads.outside.names import outsider
from bullheads.text import Text, tenths

Parts: TypeAlias = list[str] | None  # a flag that is repeated adds to its list
Found: TypeAlias = list[tuple[Hint, Estimate]]


def _list_flag(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


def advise(
    file: Annotated[
        str | None, typer.Argument(help="A position, or - to answer one a line from standard input.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="With --hand and --rows, for no FILE.")
    ] = None,
    hand: Annotated[Parts, _list_flag("CARDS", 'Such as "3 17 55" or 3,17,55.')] = None,
    rows: Annotated[
        Parts, _list_flag("LISTS", 'Such as "12 14 / 37 / 43 44 / 58". None during a draft.')
    ] = None,
    seen: Annotated[Parts, _list_flag("CARDS", "Cards that are gone.")] = None,
    other_hands: Annotated[
        Parts,
        _list_flag("LISTS", "What the others, clockwise, are known to hold: drafted, passed or picked up."),
    ] = None,
    other_hand_sizes: Annotated[Parts, _list_flag("NUMBERS", "Take A Number: how many each holds.")] = None,
    own_rows: Annotated[Parts, _list_flag("LISTS", "Take A Number: the #-rows, yours first.")] = None,
    totals: Annotated[Parts, _list_flag("NUMBERS", "The points from earlier deals, yours first.")] = None,
    pile_bulls: Annotated[
        Parts, _list_flag("NUMBERS", "The bulls in each pile in this deal, yours first.")
    ] = None,
    variant: Annotated[
        str | None, typer.Option(metavar="V", help=f"{VARIANT_HELP} [default: classic]")
    ] = None,
    option: OptionFlags = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Such as expert:200ms or my_bot.py. [default: the strongest]"),
    ] = None,
    seed: Seed = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each position.")] = False,
) -> None:
    """Rank the moves in a position, best first."""
    entrant = None if bot is None else outsider(bot)
    lists = (hand, rows, seen, other_hands, other_hand_sizes, own_rows, totals, pile_bulls, option)
    options = options_from(option)
    if file is not None and players is None and variant is None and not any(lists):
        views = read_views(file)
    elif file is None and players is not None and ((hand and rows) or options.get("draft")):
        others = TypedPlayers(
            hands=_lists(other_hands),
            hand_sizes=_items(other_hand_sizes),
            own_rows=_lists(own_rows),
            totals=_items(totals),
            pile_bulls=_items(pile_bulls),
        )
        table = (_items(hand), _lists(rows), _items(seen))
        views = iter([typed_position(variant or "classic", players, *table, options, others, FLAGS)])
    else:
        raise InvalidPosition(Text("Give either a FILE, or all of --players, --hand and --rows."))
    with make_bot_apart(entrant.name, seed, move_seconds) if entrant else nullcontext() as own:
        for number, view in enumerate(views):
            name = best_searcher(view.rules) if own or not bot else bot.lower()
            chosen = own.choose(view) if own else None
            if not number:
                with explained_if_slow():
                    level_of(view.rules, name if name.startswith("expert") else "rollout").warm_up()
            found = [(hint, hint.estimate) for hint in hints(view, name, seed) if hint.estimate]
            found.sort(key=lambda each: each[0].choice.move != chosen)
            if as_json:
                print(json.dumps(_answer(view, found)), flush=True)
            else:
                _show(view, entrant.name if entrant else name, found)


def _items(parts: Parts) -> str:
    return " ".join(parts or ())


def _lists(parts: Parts) -> str:
    *before, last = parts or [""]
    return "/".join([*(part.strip().removesuffix("/") for part in before), last])


def _answer(view: RowsView, found: Found) -> dict[str, object]:
    moves = [
        {name: value if name == "move" else round(value, 4) for name, value in asdict(estimate).items()}
        | {"reason": str(hint.reason)}
        for hint, estimate in found
    ]
    return {"decision": view.decision, "best": found[0][1].move, "moves": moves}


def _show(view: RowsView, bot: str, found: Found) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    picking, table = view.decision == "play", Table(box=box.SIMPLE_HEAD)
    bulls = view.rules.variant.theme.heading
    table.add_column(str(Text("Move")), no_wrap=True)
    for heading in (Text("Lead"), bulls, *[Text("Takes")] * picking):
        table.add_column(str(heading), justify="right", no_wrap=True)
    table.add_column(str(Text("Why")))
    for hint, each in found:
        # Without guesses there is no interval, though the figure is still an estimate.
        to_come = str(tenths(each.bulls)) + (f" ± {tenths(1.96 * each.error)}" if each.error >= 0.025 else "")
        chance = [str(percentage(each.take_chance))] * picking
        table.add_row(
            str(hint.choice.label), str(tenths(each.lead, signed=True)), to_come, *chance, str(hint.reason)
        )
    key = Text("%(bulls)s are those still to come, and lead is how much better than the others.", bulls=bulls)
    Console(markup=False, emoji=False, highlight=False).print(table)
    best = compared(view, [hint for hint, _ in found[:2]], causes)[0]
    # Another bot's choice is not the best by these figures.
    if best.why and not outsider(bot) and read_bot(bot)[0] in SEARCHING:
        print(f"{best.choice.label}: {best.why.text}")
    print(
        Text("%(bot)s chooses: %(move)s. %(key)s", bot=bot, move=found[0][0].choice.label, key=key),
        flush=True,
    )
