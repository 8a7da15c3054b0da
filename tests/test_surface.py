"""Whatever a release has offered to programs is still there. `surface.txt` lists it."""

import dataclasses
import inspect
import operator
from pathlib import Path

import gymnasium
import pyspiel
import pytest
import typer.main

import bullheads
import bullheads.envs.openspiel
from bullheads import cli
from bullheads.bots import LEVELS
from bullheads.rules.variants import VARIANTS
from bullheads.web import app, messages

pytestmark = pytest.mark.slow  # the environments' libraries take seconds to load
RULES = ("variant.name", "players", "options", "deck.cards", "deck.bulls", "row_for", "free_places")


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
    rules = bullheads.Game.new().rules
    for path in RULES:
        operator.attrgetter(path)(rules)
        yield f"rules.{path}"
    yield from (f"gymnasium {name}" for name in gymnasium.registry if name.startswith("Bullheads"))
    yield from (f"openspiel {name}" for name in pyspiel.load_game("bullheads").get_parameters())
    yield from (f"reward {kind}" for kind in bullheads.envs.rewards.KINDS)
    yield from (f"bot {name}" for name in (*LEVELS, bullheads.envs.simulated.POLICY))
    yield from (f"variant {name} {key}" for name, variant in VARIANTS.items() for key in variant.options)
    for name, command in typer.main.get_command(cli.app).commands.items():
        yield from (f"bullheads {name} {flag}" for each in command.params for flag in each.opts)
    for module in app._ROUTES:
        for route in module.router.routes:
            yield from (f"{method} {route.path}" for method in sorted(getattr(route, "methods", ["SOCKET"])))
    for name, request in messages.REQUESTS.items():
        yield f"message {name}"
        yield from (f"message {name}.{field.name}" for field in dataclasses.fields(request))


def test_nothing_is_withdrawn_and_nothing_is_offered_by_accident():
    listed = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines())
    offered = set(surface())
    assert sorted(listed - offered) == [], "these were promised"
    assert sorted(offered - listed) == [], "add these to surface.txt, if they are to be kept for good"
