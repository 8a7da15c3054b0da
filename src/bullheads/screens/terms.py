"""What a table has agreed to play: the game, its options and how it is won."""

from bullheads.engine.options import OPTIONS
from bullheads.engine.rules import Rules
from bullheads.language import Language
from bullheads.screens.messages import Options, Terms
from bullheads.tables.state.counting import count_from
from bullheads.tables.state.pace import in_words
from bullheads.tables.state.table import Settings
from bullheads.text import Text, joined


def terms(settings: Settings, rules: Rules, say: Language) -> Terms:
    start = count_from(rules, settings.count_down)
    goal = rules.goal if start is None else Text("From %(start)s down to 0, highest score wins", start=start)
    counting_down = joined(rules.variant.theme.to_avoid, Text("Stay above 0."))
    options = _options(rules)
    ending = _usual_ending(rules, options)
    return {
        "title": say(rules.variant.title),
        "theme": rules.variant.theme.name,
        "goal": say(goal),
        "aim": say(rules.aim if start is None else counting_down),
        "in_force": [
            {"name": say(name), "summary": say(summary) if summary else None}
            for name, summary in rules.changes
        ],
        "most_players": rules.most_players,
        "usual_ending": say(ending) if ending else None,
        "slow": say(in_words(settings.clock)) if settings.slow else None,
        "settings": {
            "variant": settings.variant,
            "options": options,
            "count_down": start is not None,
            "count_from": count_from(rules),
            "clock": settings.clock,
            "stand_ins": settings.stand_ins,
        },
    }


def _usual_ending(rules: Rules, options: Options) -> Text | None:
    """How the game ends unless a number of deals is set, where there is that choice."""
    if "target" in options:
        return Text("At a target") if options["target"] else None
    return None if rules.variant.options.get("deals", 1) else Text("After a deal each")


def _options(rules: Rules) -> Options:
    """All that the game takes, in a form that `configure` accepts."""
    options: Options = {**rules.variant.options, **rules.options}
    for key in rules.options:
        options |= dict.fromkeys(OPTIONS[key].implies, True) | dict.fromkeys(OPTIONS[key].excludes)
    return options
