"""The commands and files printed in docs/hosting.md, so that tests run those very words."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


def printed(containing, substitutes):
    """The one code block with these words in it, and with its ports, names and paths replaced."""
    blocks = re.findall(r"^```\w*\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    (block,) = (block for block in blocks if containing in block)
    assert [old for old in substitutes if old not in block] == []
    return re.sub("|".join(map(re.escape, substitutes)), lambda old: str(substitutes[old[0]]), block)
