"""The translators' tool, and the messages that it finds in the source."""

import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "tools/languages.py")))
source_messages = cache(tool.extract)
