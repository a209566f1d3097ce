import doctest
import importlib
import inspect
import json
import re
import signal
import subprocess
import sys

import pytest
from helpers import COMMAND, ROOT, run

import fourline

TWO_GAMES = ["--games=2", "--time=20000", "--seed=1", "--json"]


def test_the_command_has_the_binarys_output_and_exit_codes():
    assert run(COMMAND, "solve", input="4455\n").stdout == "4455 18\n"
    version = run(sys.executable, "-m", "fourline", "--version")
    assert version.stdout == f"fourline {fourline.__version__}\n"
    assert [run(COMMAND, *each).returncode for each in (["solve", "x"], ["--nope"])] == [1, 2]


def test_the_command_serves_a_game(tmp_path):
    finished = run("node", ROOT / "scripts/play-a-game.js", COMMAND, cwd=tmp_path)
    assert "served the game" in finished.stdout, finished.stderr


@pytest.mark.parametrize("start", [[COMMAND], [sys.executable, "-m", "fourline"]])
def test_the_command_finds_itself_as_a_bot_off_the_path(start):
    arguments = ["match", "cmd:fourline move", "random", *TWO_GAMES]
    finished = run(*start, *arguments, env={"PATH": "/usr/bin:/bin"})
    assert json.loads(finished.stdout)["players"][0]["wins"] == 2


def test_bots_run_in_the_commands_python_off_the_path(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("import fourline\ndef agent(obs): return fourline.best_move(obs, 'hard')")
    arguments = ["match", bot, "random", *TWO_GAMES]
    finished = run(COMMAND, *arguments, env={"PATH": "/usr/bin:/bin"})
    assert json.loads(finished.stdout)["players"][0]["wins"] == 2


def test_ctrl_c_ends_the_command():
    arguments = [COMMAND, "solve", "--board=10x10:6", "1212121212", "-"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == -signal.SIGINT
        finally:
            process.kill()


def test_the_extras_are_optional_and_say_how_to_get_them():
    hide = "import sys; sys.modules.update(pettingzoo=None, gymnasium=None, numpy=None)\n"
    assert run(sys.executable, "-c", hide + "import fourline; print(fourline.solve('4455'))").stdout
    for module, name in [("connect_four_v3", "pettingzoo"), ("gym", '"gymnasium')]:
        finished = run(sys.executable, "-c", hide + f"from fourline import {module}")
        assert f"pip install {name}" in finished.stderr


def test_the_binary_does_not_need_python():
    crates = run("cargo", "tree", "--locked", "--edges=normal,build", cwd=ROOT).stdout
    assert "fourline-server" in crates and "pyo3" not in crates


def test_everything_public_has_a_docstring():
    members = [getattr(fourline, name) for name in fourline.__all__]
    members = [each for each in members if callable(each)]
    members += [each for name, each in vars(fourline.Game).items() if not name.startswith("_")]
    assert [each for each in members if not inspect.getdoc(each)] == []


@pytest.mark.parametrize("name", ["", "._solving", "._playing", "._review", "._evaluation"])
def test_the_examples_in_docstrings(name):
    failed, attempted = doctest.testmod(importlib.import_module(f"fourline{name}"))
    assert attempted and not failed


def test_the_examples_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text()
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(session, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted and not failed
    for script in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(script, {})


def test_the_example_fits_a_model_that_beats_chance():
    finished = run(sys.executable, ROOT / "examples/fit_a_model.py", "3000")
    kept, by_chance = re.search(r"([\d.]+)%, and ([\d.]+)% by chance", finished.stdout).groups()
    assert float(kept) > float(by_chance) + 3
    assert "200 games" in finished.stdout
