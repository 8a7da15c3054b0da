"""A real server in its own process, on loopback."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EPOCH = time.time()


class Server:
    """`speed` makes every wait at a table that many times shorter. A restart keeps the port.

    Its clock is `ahead` by that many seconds, which can be raised before a restart.
    """

    def __init__(
        self, database, *, speed=1, seed=1, public_url=None, port=0, request_seconds=None, felts=True, ahead=0
    ):
        self.database = f"sqlite:///{database}" if isinstance(database, Path) else database
        self.port = port
        self.process = None
        self.ahead = ahead
        self._flags = ["--speed", speed, "--seed", seed, "--epoch", EPOCH, "--host", "127.0.0.1"]
        if public_url:
            self._flags += ["--public-url", public_url]
        if request_seconds:
            self._flags += ["--request-seconds", request_seconds]
        if not felts:  # as if no game had one of its own
            self._flags += ["--no-felts"]
        self._environment = {}
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def setting(self, **variables):
        """Adds to the environment that it starts in."""
        self._environment |= variables
        return self

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def log(self):
        self._errors.seek(0)
        return self._errors.read()

    def start(self, code=None):
        """With `code`, it passes for another release."""
        launch = Path(__file__).with_name("launch.py")
        command = [
            sys.executable,
            "-P",
            launch,
            "--database",
            self.database,
            "--port",
            self.port,
            *self._flags,
            *["--ahead", self.ahead],
            *(["--code", code] if code else []),
        ]
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | self._environment,
        )
        with self.process.stdout as output:
            line = output.readline()
        assert line, f"The server did not start:\n{self.log}"
        self.port = int(line)
        return self

    def cpu_seconds(self):
        """Of the server's own process, without its workers."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / 100

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_):
        self.kill()
        log = self.log
        self._errors.close()
        assert failure or "Traceback" not in log, log
