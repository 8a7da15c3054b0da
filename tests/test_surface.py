"""`surface.txt` lists what the user docs show programs, so that none of it changes unnoticed.

Each line has a name and its documented parts. After a change that is meant, run this file to write it anew.
"""

import ast
import dataclasses
import inspect
import operator
import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow  # the environments' libraries take seconds to load
ROOT = Path(__file__).parent.parent
LISTED = Path(__file__).with_name("surface.txt")
FOR_USERS = [ROOT / "README.md", *(path for path in ROOT.glob("docs/*.md") if path.stem != "architecture")]


def page(name):
    return (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")


def code_in(text):
    return " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))


def shown(names, text):
    code = code_in(text)
    return [name for name in names if re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)]


def arguments(function, text):
    """With their places, and a `?` for one that may be left out."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(parameters):
        if each.kind is not each.VAR_KEYWORD and shown([each.name], text):
            where = "" if each.kind is each.KEYWORD_ONLY else f"{place}:"
            yield f"{where}{each.name}{'?' * (each.default is not each.empty)}"
            if f'{each.name}="{each.default}",' in text or stated_as_default(each, text):
                yield f"{each.name}={each.default}"


def stated_as_default(parameter, text):
    lines = (line for line in text.splitlines() if f"`{parameter.name}`" in line and "default" in line)
    return any(shown([str(parameter.default)], line) for line in lines)


def exported(module, text):
    from bullheads import Dealt, Event, Move

    for short in shown(module.__all__, text):
        name, found = f"{module.__name__}.{short}", getattr(module, short)
        if inspect.isfunction(found) or (inspect.isclass(found) and issubclass(found, Move | Dealt | Event)):
            yield name, arguments(found, text)
        elif not inspect.isclass(found):
            yield name, []
        elif issubclass(found, Exception):
            yield name, [f"<{base}" for base in shown([base.__name__ for base in found.__mro__[1:]], text)]
        else:
            yield from members_of(name, found, text)


def members_of(name, cls, text):
    names = {*getattr(cls, "__dataclass_fields__", {}), *dir(cls)}.difference(dir(str))  # a Joker is one
    members = shown(sorted(each for each in names if each[0] != "_"), text)
    methods = [each for each in members if inspect.isroutine(getattr(cls, each, None))]
    yield name, [each for each in members if each not in methods]
    yield from ((f"{name}.{each}", arguments(getattr(cls, each), text)) for each in methods)


def python_api():
    from random import Random

    import bullheads
    from bullheads.bots.levels import TITLES
    from bullheads.engine.variants import VARIANTS
    from bullheads.games import bullenparty, eleven, hornochsen, tanz

    yield from exported(bullheads, page("python-api"))
    for module in (eleven, hornochsen, bullenparty, tanz):
        yield from exported(module, page("python-api"))
    for variant in ("classic", "eleven", "hornochsen", "bullenparty", "tanz"):
        view = bullheads.Game.new(variant).deal(Random(1)).view(0)
        yield from members_of(f"a view of {variant}", type(view), page("python-api"))
    game = bullheads.Game.new().deal(Random(1))
    paths = ["variant.name", "players", "options", "deck.cards", "deck.bulls", "row_for", "free_places"]
    operator.attrgetter(*paths)(game.rules)
    yield "bullheads.View.rules", shown(paths, page("python-api"))
    yield "a step of replay", [f"{n}:{name}" for n, name in enumerate(next(bullheads.replay(game))._fields)]
    yield "bots", shown(TITLES, page("bots"))
    for name in shown(VARIANTS, page("rules")):
        yield f"variant {name}", shown(VARIANTS[name].options, page("rules"))


def environments():
    import gymnasium

    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for every Python")
    import bullheads.envs.openspiel

    text = page("environments")
    yield from exported(bullheads.envs, text)
    yield "slot features", [f"{n}:{name}" for n, name in enumerate(shown(bullheads.envs.SLOT_FEATURES, text))]
    adapter = ast.parse(Path(bullheads.envs.__file__).with_name("sb3.py").read_bytes())  # it needs PyTorch
    functions = [node.name for node in adapter.body if isinstance(node, ast.FunctionDef)]
    yield "bullheads.envs.sb3", shown(functions, text)
    learner = bullheads.envs.learner_env().unwrapped
    learner.reset(seed=1)
    members = [name for name in ("game", "seat", "action_masks") if hasattr(learner, name)]
    yield "bullheads.envs.learner_env unwrapped", shown(members, text)
    yield "gymnasium", shown([name for name in gymnasium.registry if name.startswith("Bullheads")], text)
    yield "openspiel", shown(sorted(pyspiel.load_game("bullheads").get_parameters()), text + page("rules"))
    yield "opponents", shown([bullheads.envs.learner.POLICY], text)
    yield "rewards", shown(bullheads.envs.rewards.KINDS, text)


def commands():
    import typer.main

    from bullheads import cli

    texts, top = [path.read_text(encoding="utf-8") for path in FOR_USERS], typer.main.get_command(cli.app)
    for name, command in top.commands.items():
        text = " ".join(text for text in texts if f"bullheads {name}" in text)
        flags = [flag for each in command.params for flag in each.opts if flag.startswith("--")]
        if text:
            yield f"bullheads {name}", shown(flags, text)


def protocol():
    from bullheads.screens import requests
    from bullheads.web import app

    text = page("protocol")
    for route in (route for module in app._ROUTES for route in module.router.routes):
        path = re.sub(r"\{\w+\}", "[A-Z]+", route.path)
        takers = (route.dependant, *route.dependant.dependencies)
        fields = [field.alias for each in takers for field in (*each.query_params, *each.body_params)]
        for method in sorted(getattr(route, "methods", [""])):
            if line := re.search(rf"^.*`{method} ?{path}`.*$", text, re.MULTILINE):
                yield f"{method or 'socket'} {route.path}", shown(fields, line[0])
    for name, request in requests.REQUESTS.items():
        if line := re.search(rf"^\| `{name}` \|.*$", text, re.MULTILINE):
            yield f"message {name}", shown([field.name for field in dataclasses.fields(request)], line[0])


def documented():
    found = (*python_api(), *environments(), *commands(), *protocol())
    return sorted(f"{name} | {' '.join(parts)}".removesuffix(" | ") for name, parts in found)


def items(lines):
    named = (line.partition(" | ") for line in lines)
    return {f"{name} {part}".strip() for name, _, parts in named for part in ("", *parts.split())}


def test_the_list_is_what_the_docs_show_and_the_package_has():
    listed, offered = items(LISTED.read_text(encoding="utf-8").splitlines()), items(documented())
    assert sorted(listed - offered) == [], "these were promised, and have left the package or the docs"
    assert sorted(offered - listed) == [], "the docs promise these too: run tests/test_surface.py"


if __name__ == "__main__":
    LISTED.write_text("\n".join(documented()) + "\n", encoding="utf-8")
