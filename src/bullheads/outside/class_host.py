"""The process that runs someone's bot class: `python -m bullheads.outside.class_host SOURCE CLASS`.

It reads pickles: a seed with which to make a new bot, or a view. It answers each with a line of JSON,
which holds `best` or `fault`. For a seed, `best` is the number of modules that it has loaded.
To SIGUSR1 it answers with `busy_at`, the file and the line that the bot is running.
"""

import json
import os
import pickle
import random
import signal
import sys
import traceback
from functools import cache, partial
from types import FrameType
from typing import Any

from bullheads.engine.view import View
from bullheads.formats.views import choice_data
from bullheads.outside.answers import move_returned
from bullheads.outside.causes import cause_of, own_frame
from bullheads.outside.classes import find_class, instance_of
from bullheads.processes import take_over_pipes


def main(source: str, name: str) -> None:
    questions, answers = take_over_pipes()
    sys.stdout = sys.stderr  # which can print any character, whatever the system's encoding
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, partial(_tell_where, answers.fileno()))
    del sys.argv[1:]
    bot: Any = None
    while questions.peek(1):
        question = pickle.load(questions)
        answer: dict[str, object] = {"best": None}
        try:
            if isinstance(question, View):
                answer["best"] = choice_data(move_returned(bot.choose(question), question), question)
            else:
                bot = _made(_load(source, name), question)
                answer["best"] = len(sys.modules)
        except BaseException as error:  # `sys.exit` too
            answer = {"fault": str(cause_of(error))}
        answers.write(f"{json.dumps(answer)}\n".encode())
        answers.flush()


def _tell_where(pipe: int, _signal: int, running: FrameType | None) -> None:
    frame = own_frame(traceback.extract_stack(running))
    os.write(pipe, f"{json.dumps({'busy_at': frame and [frame.filename, frame.lineno]})}\n".encode())


@cache
def _load(source: str, name: str) -> Any:
    random.seed(0)  # for a module that draws numbers as it is imported
    return find_class(source, name)


def _made(kind: Any, seed: int) -> Any:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
    return instance_of(kind, seed)


if __name__ == "__main__":
    main(*sys.argv[1:])
