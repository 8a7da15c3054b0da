"""Compiled code that nobody uses any more is removed, and nothing else is."""

import os
import subprocess
import sys
import time

KERNELS = f"sim_{'0a' * 20}/playouts.side_by_side-53.py311.1.nbc"
LONG_AGO = time.time() - 90 * 24 * 3600


def planted(root, name, files, *, changed=LONG_AGO, read=LONG_AGO):
    for file in files:
        (path := root / name / file).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"code")
        os.utime(path, (read, LONG_AGO))
    os.utime(root / name, (changed, changed))
    return name


def load_the_simulator(root):
    command = [sys.executable, "-c", "import bullheads.games.rows.sim.playouts"]
    subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": str(root)}, check=True)
    return {path.name for path in root.iterdir()}


def test_only_compiled_code_that_was_long_unused_is_removed(tmp_path):
    old = planted(tmp_path, "0" * 16, [KERNELS])
    kept = {
        planted(tmp_path, "1" * 16, [KERNELS], changed=time.time()),
        planted(tmp_path, "2" * 16, [KERNELS], read=time.time()),
        planted(tmp_path, "3" * 16, [KERNELS, "thesis.txt"]),
        planted(tmp_path, f"other_{'0a' * 20}", ["module.function-1.py311.nbi"]),
    }
    left = load_the_simulator(tmp_path)
    assert old not in left and kept < left

    (own,) = left - kept
    planted(tmp_path, own, [KERNELS])
    load_the_simulator(tmp_path)
    assert (tmp_path / own / KERNELS).exists() and (tmp_path / own).stat().st_mtime > LONG_AGO + 3600
