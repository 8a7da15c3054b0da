"""For tests that load a bot's file in their own process."""

import sys

import pytest

from bullheads.outside.classes import EXAMPLES


@pytest.fixture(autouse=True)
def forget_bots(tmp_path, monkeypatch):
    """Or a later test's `dice.py` would find its name taken."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith((str(tmp_path), str(EXAMPLES.resolve()))):
            del sys.modules[name]
