"""What a table has agreed to play: the game, its options and how it is won."""

from bullheads.engine.options import OPTIONS
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.language import Language
from bullheads.screens import Json
from bullheads.tables.state.counting import count_from
from bullheads.tables.state.table import Settings
from bullheads.text import Plural, Text


def terms(settings: Settings, rules: RowsRules, say: Language) -> Json:
    start = count_from(rules, settings.count_down)
    return {
        "title": say(rules.variant.title),
        "theme": rules.variant.theme.name,
        "felt": "rows",
        "goal": say(_goal(rules, start)),
        "in_force": [
            {"name": say(name), "summary": summary and say(summary)} for name, summary in rules.changes
        ],
        "most_players": rules.most_players,
        "settings": {
            "variant": settings.variant,
            "options": _options(rules),
            "count_down": start is not None,
            "count_from": count_from(rules),
            "clock": settings.clock,
        },
    }


def _options(rules: RowsRules) -> Json:
    """All that the game takes, in a form that `configure` accepts."""
    options: Json = {**rules.variant.options, **rules.options}
    for key in rules.options:
        options |= dict.fromkeys(OPTIONS[key].implies, True) | dict.fromkeys(OPTIONS[key].excludes)
    return options


def _goal(rules: RowsRules, start: int | None) -> Text:
    if start is not None:
        return Text("From %(start)s down to 0, highest score wins", start=start)
    variant = rules.variant
    aim = (
        Text("most %(bulls)s wins", bulls=variant.theme.plural)
        if variant.most_wins
        else Text("fewest %(bulls)s wins", bulls=variant.theme.plural)
    )
    if variant.pass_hands:
        return Text("One deal for each player, %(aim)s", aim=aim)
    if rules.deals:
        return Plural("%(num)s deal, %(aim)s", "%(num)s deals, %(aim)s", rules.deals, aim=aim)
    if rules.race:
        return Text("First to %(target)s wins", target=rules.target)
    return Text("Ends at %(target)s, %(aim)s", target=rules.target, aim=aim)
