"""Runs a bot in the browser's Python, through the command line's own host.

`worker.js` writes a request to a file, calls `answer_request`, and reads the answer from another.
A request's type is `read` with the bot's code, `load` with a game's seed, or `move` with the
arguments for the bot's function.
"""

import errno
import io
import json
import os
import sys
import traceback
from typing import Any

import host

# The server names the same path to ConnectX agents.
BOT_FILE = "/bot/bot.py"

source: host.Source
game = host.Game()
# Freed when the bot has used up the memory, so that there is enough to tell it where.
spare_memory = bytearray(1_000_000)


def prepare() -> None:
    sys.argv = [BOT_FILE]
    os.environ.update(PYTHONBREAKPOINT="0", NO_COLOR="1", TERM="dumb")
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(line_buffering=True, errors="backslashreplace")


def cause_of(error: BaseException) -> str:
    """A code by which the page chooses its advice."""
    if isinstance(error, OSError) and error.errno == errno.ENOMEM:
        return "memory"
    if isinstance(error, SyntaxError) and str(error).startswith("invalid character"):
        return "character"
    causes: dict[type[BaseException], str] = {
        host.Unusable: "no_function",
        IndentationError: "indentation",
        SyntaxError: "syntax",
        ImportError: "import",
        EOFError: "input",
        RecursionError: "recursion",
        MemoryError: "memory",
        SystemExit: "exit",
        NameError: "name",
        IndexError: "index",
        KeyError: "key",
    }
    return next((cause for kind, cause in causes.items() if isinstance(error, kind)), "other")


def explain(error: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == BOT_FILE]
    if isinstance(error, SyntaxError) and error.filename == BOT_FILE:
        lines.append(error.lineno or 1)
    is_plain = isinstance(error, host.Unusable)
    return {
        "cause": cause_of(error),
        "error": str(error) if is_plain else host.summary(error),
        "traceback": "" if is_plain else host.traceback_text(error),
        "line": lines[-1] if lines else None,
    }


def act(request: dict[str, Any]) -> dict[str, Any]:
    global source
    try:
        if request["type"] == "move":
            return {"reply": game.move(request["arguments"])}
        if request["type"] == "load":
            return game.load(source, None, "", int(request["seed"]))
        with open(BOT_FILE, "w", encoding="utf-8", errors="replace") as file:
            file.write(request["code"])
        source = host.Source(BOT_FILE, in_own_folder=False)
        source.import_packages()
        return {}
    except BaseException as error:
        spare_memory.clear()
        return explain(error)


def answer_request() -> None:
    with open("/request.json", encoding="utf-8") as file:
        request = json.load(file)
    answer = act(request)
    host.flush()
    with open("/answer.json", "w", encoding="utf-8") as file:
        json.dump(answer, file)
