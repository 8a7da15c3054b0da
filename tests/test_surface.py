"""Whatever a release has offered to programs is still there. `surface.txt` lists it."""

import dataclasses
import inspect
import operator
from pathlib import Path
from typing import get_args

import gymnasium
import pyspiel
import pytest
import typer.main

import bullheads
import bullheads.envs.openspiel
from bullheads import cli
from bullheads.bots import LEVELS
from bullheads.rules.events import Event
from bullheads.rules.game import PlayedDeal, Step
from bullheads.rules.record import ReplayStep
from bullheads.rules.variants import VARIANTS
from bullheads.rules.view import ShownDeal
from bullheads.web import app, messages

pytestmark = pytest.mark.slow  # the environments' libraries take seconds to load
RULES = ("variant.name", "players", "options", "deck.cards", "deck.bulls", "row_for", "free_places")
NOT_EXPORTED = (Step, PlayedDeal, ReplayStep, ShownDeal)  # but handed out
BY_PLACE = (bullheads.Move, bullheads.Dealt, *get_args(Event), *NOT_EXPORTED)  # made, matched or unpacked so


def arguments(name, function):
    """With their places and defaults, on which callers may rely."""
    yield name
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else place
        plain = isinstance(each.default, str | int | None)
        if each.name != "self" and not each.name.startswith("_"):
            yield f"{name}({where}: {each.name}{f'={each.default!r}' if plain else ''})"


def members(name, kind):
    yield name
    yield from (f"{name} < {base.__name__}" for base in kind.__mro__[1:] if issubclass(base, ValueError))
    for place, field in enumerate(getattr(kind, "__match_args__", ()) if kind in BY_PLACE else ()):
        yield f"{name}[{place}: {field}]"
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    for member in sorted({*fields, *vars(kind)}):
        if not member.startswith("_"):
            found = getattr(kind, member, None)
            yield from (
                arguments(f"{name}.{member}", found) if inspect.isroutine(found) else [f"{name}.{member}"]
            )


def surface():
    for module in (bullheads, bullheads.envs):
        for short in module.__all__:
            name, found = f"{module.__name__}.{short}", getattr(module, short)
            if inspect.isclass(found):
                yield from members(name, found)
            else:
                yield from arguments(name, found) if inspect.isfunction(found) else [name]
    for kind in NOT_EXPORTED:
        yield from members(kind.__name__, kind)
    learner = bullheads.envs.learner_env().unwrapped
    learner.reset(seed=1)
    yield from (
        f"learner_env().{name}" for name in ("game", "seat", "action_masks") if hasattr(learner, name)
    )
    rules = bullheads.Game.new().rules
    for path in RULES:
        operator.attrgetter(path)(rules)
        yield f"rules.{path}"
    yield from (f"gymnasium {name}" for name in gymnasium.registry if name.startswith("Bullheads"))
    yield from (f"openspiel {name}" for name in pyspiel.load_game("bullheads").get_parameters())
    yield from (f"reward {kind}" for kind in bullheads.envs.rewards.KINDS)
    yield from (f"bot {name}" for name in LEVELS)
    yield f"opponent {bullheads.envs.simulated.POLICY}"
    yield from (f"variant {name} {key}" for name, variant in VARIANTS.items() for key in variant.options)
    commands = typer.main.get_command(cli.app)
    yield from (f"bullheads {flag}" for each in commands.params for flag in each.opts)
    for name, command in commands.commands.items():
        yield from (f"bullheads {name} {flag}" for each in command.params for flag in each.opts)
    for module in app._ROUTES:
        for route in module.router.routes:
            yield from (f"{method} {route.path}" for method in sorted(getattr(route, "methods", ["SOCKET"])))
            for field in (*route.dependant.query_params, *route.dependant.body_params):
                yield f"field {route.path} {field.alias}"
    for name, request in messages.REQUESTS.items():
        yield f"message {name}"
        yield from (f"message {name}.{field.name}" for field in dataclasses.fields(request))


def test_nothing_is_withdrawn_and_nothing_is_offered_by_accident():
    listed = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines())
    offered = set(surface())
    assert sorted(listed - offered) == [], "these were promised"
    assert sorted(offered - listed) == [], "add these to surface.txt, if they are to be kept for good"
