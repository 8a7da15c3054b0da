"""Every text that a user reads can be found by Babel, and so can be translated."""

import ast
from collections.abc import Iterator
from pathlib import Path

from support.catalogues import source_messages, tool

from bullheads.engine.themes import THEME_WORD

ROOT = Path(__file__).parent.parent
MESSAGES_IN_CALL = {"Text": 1, "Themed": 1, "Plural": 2}


def message_calls() -> Iterator[tuple[str, list[str | None]]]:
    """The place and the messages of each Text or Plural in the source; None for one that is not a literal."""
    for path in sorted((ROOT / "src").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in MESSAGES_IN_CALL:
                    # SQLAlchemy has a column type of the same name, which takes no message.
                    if node.args:
                        messages = [literal(argument) for argument in node.args[: MESSAGES_IN_CALL[name]]]
                        yield f"{path.relative_to(ROOT)}:{node.lineno}", messages


def literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def forms_in(*catalogues) -> set[tuple[str, ...]]:
    messages = (message for catalogue in catalogues for message in catalogue if message.id)
    return {tuple(message.id) if message.pluralizable else (message.id,) for message in messages}


def test_messages_are_literals() -> None:
    assert [place for place, messages in message_calls() if None in messages] == []


def test_babel_finds_every_message() -> None:
    found = forms_in(*source_messages().values())
    calls = [(place, tuple(messages)) for place, messages in message_calls() if THEME_WORD not in messages[0]]
    assert calls
    assert [(place, messages) for place, messages in calls if messages not in found] == []


def extracted(project: Path, files: dict[str, str]) -> dict[str, set[tuple[str, ...]]]:
    for name, text in files.items():
        path = project / "src/bullheads" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return {part: forms_in(catalogue) for part, catalogue in tool.extract(project).items()}


def test_babel_reads_templates_and_trims_their_blocks(tmp_path: Path) -> None:
    files = {
        "web/templates/page.html": "{{ _('Hello, %(name)s', name=name) }}",
        "web/templates/parts/score.html": "{% trans num=3 %}\n  {{ num }}\n  bull\n"
        "{% pluralize %}\n  {{ num }} bulls\n{% endtrans %}",
    }
    assert extracted(tmp_path, files)["playing"] == {("Hello, %(name)s",), ("%(num)s bull", "%(num)s bulls")}


def test_a_message_is_for_studying_only_if_no_guest_meets_it(tmp_path: Path) -> None:
    files = {"cli/play.py": "Text('Shared'), Text('Usage')", "new.py": "Text('Shared'), Text('New')"}
    assert extracted(tmp_path, files) == {"playing": {("Shared",), ("New",)}, "studying": {("Usage",)}}


def test_a_themed_message_is_a_whole_sentence_for_each_theme_that_it_can_have(tmp_path: Path) -> None:
    files = {
        "games/rows/take.py": "Themed('Took %(num)s [bulls].', theme, 3)",
        "web/templates/aim.html": "{{ Themed('few [bulls]', theme) }}",
    }
    assert extracted(tmp_path, files)["playing"] == {
        ("Took %(num)s bull.", "Took %(num)s bulls."),
        ("Took %(num)s flag.", "Took %(num)s flags."),
        *((f"few {word}",) for word in ("bulls", "flags", "points")),
    }


def test_no_message_for_playing_drops_a_themes_word_into_a_gap() -> None:
    with_gaps = {
        english[0] for english in forms_in(source_messages()["playing"]) if "%(bulls)s" in english[0]
    }
    assert all(english.endswith("Bulls: %(bulls)s") for english in with_gaps), with_gaps  # a bare number
