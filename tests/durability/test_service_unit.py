"""The systemd unit in docs/hosting.md."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.hosting_page import PAGE


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_the_compiled_code_goes_to_a_folder_that_the_unit_makes_writable():
    lines = PAGE.read_text(encoding="utf-8").partition("[Service]")[2].partition("[Install]")[0].splitlines()
    unit = dict(line.split("=", 1) for line in lines if "=" in line)
    roots = {"StateDirectory": "/var/lib", "CacheDirectory": "/var/cache"}
    writable = [Path(root, unit[setting]) for setting, root in roots.items() if setting in unit]
    environment = {"PATH": os.environ["PATH"], "HOME": "/home/bullheads"}
    environment |= (each.split("=") for each in unit.get("Environment", "").split())
    script = "import platformdirs; print(platformdirs.user_cache_path('bullheads', appauthor=False))"
    cache = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert Path(cache.strip()) in writable
