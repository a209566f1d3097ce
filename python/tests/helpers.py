import json
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import fourline

ROOT = Path(__file__).parents[2]
COMMAND = os.path.join(sysconfig.get_path("scripts"), "fourline")
BOARDS = ["7x6", "4x4", "6x7", "9x7:5", "12x9", "10x10:6", "5x4:3", "octagon"]
DRAWN = "346433234576633252417454672226155671511177"


def run(*arguments, **options):
    return subprocess.run(arguments, capture_output=True, text=True, timeout=300, **options)


def command_json(*arguments):
    finished = run(COMMAND, *arguments, "--json")
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)


def minimax(game):
    """The score by its definition, with no solver."""
    empty = int((game.array() == 0).sum())
    if game.result:
        return 0 if game.result == "draw" else -((empty + 2) // 2)
    return max(-minimax(after(game, column)) for column in game.legal_columns)


def after(game, column):
    game = game.copy()
    game.play(column)
    return game


def interrupted(call):
    """Whether Ctrl-C ends a call that would take hours, and leaves the package working.

    The signal comes from a Python thread, which can only run if the call has released the GIL.
    """
    script = f"""
import os, threading, fourline
from fourline.gym import *
threading.Timer(0.5, os.kill, (os.getpid(), {int(signal.SIGINT)})).start()
try:
    {call}
except KeyboardInterrupt:
    print(fourline.solve("4455"))
"""
    return run(sys.executable, "-c", script).stdout == "18\n"


def late_games(board, count=6):
    """Positions with few enough empty holes for `minimax`."""
    holes = int((fourline.Game(board=board).array() == 0).sum())
    return fourline.sample(count, (holes - 7, holes - 1), board, level="normal", noise=0.05, seed=1)
