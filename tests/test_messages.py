"""Every text that a user reads can be found by Babel, and so can be translated."""

import ast
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.pofile import read_po

ROOT = Path(__file__).parent.parent
MESSAGES_IN_CALL = {"Text": 1, "Plural": 2}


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


def extract(project: Path, scratch: Path) -> set[tuple[str, ...]]:
    """Run the command that babel.cfg documents, and give each message's forms."""
    lines = (project / "babel.cfg").read_text(encoding="utf-8").splitlines()
    arguments = shlex.split(next(line for line in lines if "pybabel" in line).partition("pybabel")[2])
    output = scratch / "messages.pot"
    arguments[arguments.index("-o") + 1] = str(output)
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", *arguments], cwd=project, check=True)
    with output.open("rb") as file:
        return {tuple(entry.id) if entry.pluralizable else (entry.id,) for entry in read_po(file) if entry.id}


def test_messages_are_literals() -> None:
    assert [place for place, messages in message_calls() if None in messages] == []


def test_babel_finds_every_message(tmp_path: Path) -> None:
    found = extract(ROOT, tmp_path)
    calls = list(message_calls())
    assert calls
    assert [(place, messages) for place, messages in calls if tuple(messages) not in found] == []


def test_babel_reads_templates_and_trims_their_blocks(tmp_path: Path) -> None:
    shutil.copy(ROOT / "babel.cfg", tmp_path)
    templates = tmp_path / "src/bullheads/web/templates"
    (templates / "parts").mkdir(parents=True)
    (templates / "page.html").write_text("{{ _('Hello, %(name)s', name=name) }}")
    (templates / "parts/score.html").write_text(
        "{% trans num=3 %}\n  {{ num }}\n  bull\n{% pluralize %}\n  {{ num }} bulls\n{% endtrans %}"
    )
    assert extract(tmp_path, tmp_path) == {("Hello, %(name)s",), ("%(num)s bull", "%(num)s bulls")}
