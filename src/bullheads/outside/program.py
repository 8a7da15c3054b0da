"""A child process that answers each question with one line, and is not trusted to."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from bullheads.outside.errors import BotFailed
from bullheads.text import Text

_MAX_ANSWER_BYTES = 1_000_000
_CHUNK_BYTES = 65_536
_KEPT_BYTES, _KEPT_LINES = 4000, 10  # of its standard error
_EXIT_SECONDS = 1


class TooSlow(BotFailed):
    """It is still running, and has not answered."""


class Program:
    """Threads do all that can block, as Windows cannot wait on a pipe for a limited time.

    Nothing here kills the process's own children: that happens to the worker's process group in the end.
    """

    def __init__(self, command: str | tuple[str, ...], *, show_errors: bool) -> None:
        # A Python bot then need not flush, and goes through its sets in the same order in every run.
        environment = {"PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0", **os.environ}
        if not show_errors:
            environment["PYTHONIOENCODING"] = "utf-8"  # as `last_lines` reads them
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=None if show_errors else pipe,
                env=environment,
            )
        except OSError as error:
            raise BotFailed(Text("It cannot be started: %(reason)s.", reason=error.strerror)) from None
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._errors = b""
        self._listener = Thread(target=self._listen, args=[self._process.stderr], daemon=True)
        self._listener.start()
        Thread(target=self._talk, args=[self._process.stdin, self._process.stdout], daemon=True).start()

    def ask(self, question: bytes, seconds: float) -> str:
        self._questions.put(question)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            if self._process.poll() is not None:  # and a child of its own holds the pipe open
                raise BotFailed(self._ending()) from None
            raise TooSlow(
                Text(
                    "It gave no answer within %(seconds)g s. --move-seconds sets the limit.", seconds=seconds
                )
            ) from None
        if len(answer) > _MAX_ANSWER_BYTES:
            raise BotFailed(Text("It flooded its output: an answer is one line of at most 1 MB."))
        line = answer.decode("utf-8-sig", errors="replace").strip()
        if not line:
            raise BotFailed(self._ending())
        if "\n" in line:
            raise BotFailed(
                Text(
                    "It answered with more than one line: %(lines).120r. Logs belong on standard error.",
                    lines=line,
                )
            )
        return line

    def nudge(self) -> bytes:
        """After it was too slow: what it answers to SIGUSR1, if anything."""
        if sys.platform != "win32":
            self._process.send_signal(signal.SIGUSR1)
            with suppress(Empty):
                return self._answers.get(timeout=_EXIT_SECONDS)
        return b""

    def last_lines(self) -> tuple[str, ...]:
        """The end of what it has written to standard error."""
        self._listener.join(0.2)  # its last words may still be in the pipe
        return tuple(self._errors.decode(errors="replace").strip().splitlines()[-_KEPT_LINES:])

    def finish(self) -> None:
        """Close its input, and give it a moment to save its work."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)

    def kill(self) -> None:
        self._questions.put(None)
        self._process.kill()
        self._process.wait()

    def _ending(self) -> Text:
        try:
            status = self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return Text("It closed its output without answering.")
        if status < 0:
            return Text("It was ended by a signal: %(signal)s.", signal=signal.strsignal(-status) or -status)
        return Text("It ended with status %(status)s without answering.", status=status)

    def _talk(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with stdin:
            while question := self._questions.get():
                with suppress(OSError):  # it has ended, which reading will show
                    while question:
                        question = question[stdin.write(question) :]
                answer = bytearray()
                while len(answer) <= _MAX_ANSWER_BYTES and (chunk := stdout.read(_CHUNK_BYTES)):
                    answer += chunk
                    if b"\n" in chunk and b"\n" in answer.lstrip():
                        break
                self._answers.put(bytes(answer))

    def _listen(self, stderr: IO[bytes] | None) -> None:
        while stderr and (chunk := stderr.read(_CHUNK_BYTES)):
            self._errors = (self._errors + chunk)[-_KEPT_BYTES:]
