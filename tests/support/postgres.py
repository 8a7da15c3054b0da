"""A real PostgreSQL on loopback, in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from support.programs import eventually, free_port, need


class Postgres:
    def __init__(self, fsync=False):
        self._fsync = f"fsync={fsync}"
        self.programs = need("initdb", "postgresql").resolve().parent
        self.port, self.process, self._numbers = free_port(), None, count(1)

    def __enter__(self):
        # Not under pytest's folder, which only its owner can enter: PostgreSQL refuses to run as root.
        self._folder = Path(tempfile.mkdtemp(prefix="bullheads-postgres-"))
        self._as = {"cwd": self._folder}
        if os.name == "posix" and os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._as["user"] = "nobody"
        flags = ["--username=bullheads", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self.programs / "initdb", *flags, "data"], check=True, stdout=subprocess.DEVNULL, **self._as
        )
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        if self.process is None:
            flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", self._fsync]
            with (self._folder / "log").open("a") as log:
                self.process = subprocess.Popen([self.programs / "postgres", *flags], stderr=log, **self._as)
            eventually(self._answers)
        return self

    def stop(self, crash=False):
        if self.process:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait()
        self.process = None

    def url(self, name):
        return f"postgresql://bullheads@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"games{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def run(self, sql, url=None):
        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def _answers(self):
        assert self.process.poll() is None, (self._folder / "log").read_text()
        try:
            return self.run("SELECT 1")
        except psycopg.OperationalError:
            return False
