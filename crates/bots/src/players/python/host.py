"""Runs a Python bot for Fourline, on Python 3.6 or later.

Each game runs the file afresh, in a process forked from one that has imported the bot's packages.
A fork costs more than a simple bot's whole game, so a file that only defines things keeps its own.
A game is lines of JSON: an object to load the bot, a list of arguments for each move, and null to
end. Each gets one line in answer. Whatever the bot prints goes to stderr. With `--pipes IN OUT`
those lines use other files, and the bot keeps the terminal.

The workshop imports this file in the browser, so that a bot is loaded and called alike there.
"""

import sys

# The working folder must not shadow the standard library.
sys.path[:] = [folder for folder in sys.path if folder]

import ast
import atexit
import contextlib
import gc
import importlib.util
import inspect
import json
import os
import random
import threading
import traceback
import types
from typing import Any, BinaryIO, Callable, Dict, List, NoReturn, Optional, Set, Tuple

# Where Kaggle unpacks a submission, which agents often spell out.
KAGGLE_FOLDER = b"/kaggle_simulations/agent"
LIBRARY = tuple(folder for folder in sys.path if folder.startswith((sys.prefix, sys.base_prefix)))
ENTRY_POINTS = {"calculate_move": "gamestate", "calculateMove": "older"}
AGENTS = ("agent", "my_agent")
# The exit code of a game's process that was told to end.
GAME_OVER = 75
Names = Dict[str, Any]


class Unusable(Exception):
    """A fault that needs no traceback."""


class Struct(Dict[str, Any]):
    """A dict whose keys are attributes too, as ConnectX agents expect."""

    def __init__(self, *items: Any, **named: Any) -> None:
        super().__init__(*items, **named)
        self.__dict__ = self

    def __reduce__(self) -> Tuple[Any, ...]:
        return Struct, (dict(self),)


def positional(function: Callable[..., Any]) -> List[inspect.Parameter]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [each for each in parameters if each.kind <= each.VAR_POSITIONAL]


def first_parameter(function: Callable[..., Any]) -> str:
    return "".join(each.name for each in positional(function)[:1]).lower().replace("_", "")


def names_used(code: types.CodeType) -> Set[str]:
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType)]
    return set(code.co_names).union(*map(names_used, inner))


def can_be_agent(function: Callable[..., Any]) -> bool:
    parameters = positional(function)
    required = sum(each.default is each.empty for each in parameters)
    return bool(parameters) and required <= 2 and not inspect.isclass(function)


def is_helper(name: str, names: Names) -> bool:
    """Whether it is imported, is called by another function, or does not take an observation."""
    others = [each for each in names.values() if inspect.isfunction(each) and each != names[name]]
    return (
        not can_be_agent(names[name])
        or getattr(names[name], "__module__", "") != names["__name__"]
        or first_parameter(names[name]).startswith(("board", "grid", "window", "agent"))
        or any(name in names_used(other.__code__) for other in others)
    )


def entry_point(names: Names, wanted: Optional[str]) -> Tuple[str, str, Optional[str]]:
    """The function to call, its protocol, and a note if the choice may surprise."""
    callables = [name for name, value in names.items() if callable(value)]
    if wanted is not None and wanted not in callables:
        raise Unusable(f"it defines no function named {wanted!r}")
    for name, protocol in ENTRY_POINTS.items():
        if name in callables and wanted in (None, name):
            return name, protocol, None
    if wanted is not None:
        takes_one = len(positional(names[wanted])) == 1
        if takes_one and wanted not in AGENTS and first_parameter(names[wanted])[:1] != "o":
            return wanted, "gamestate", f"{wanted} is given gamestates (see --protocol)"
        return wanted, "connectx", None

    last = callables[-1] if callables else ""
    for name in AGENTS:
        if name in callables and (name == last or is_helper(last, names)):
            note = f"its last callable, {last}, is a helper, so {name} is the agent"
            return name, "connectx", None if name == last else note
    for name in callables:
        if name.lower().startswith("calc") and first_parameter(names[name]) == "gamestate":
            raise Unusable(f"it defines no calculate_move. Is {name} meant to be it?")
    if last and can_be_agent(names[last]):
        note = f"it has no calculate_move, so {last} is called as a ConnectX agent"
        return last, "connectx", None if first_parameter(names[last])[:1] == "o" else note
    raise Unusable("it defines no calculate_move, calculateMove or ConnectX agent")


def is_installed(file: str) -> bool:
    return file.startswith(LIBRARY) or "-packages" + os.sep in file


def is_package(module: str) -> bool:
    with contextlib.suppress(Exception):
        spec = importlib.util.find_spec(module.partition(".")[0])
        origin = spec.origin or "" if spec else ""
        return origin in ("built-in", "frozen") or is_installed(origin)
    return False


def is_definition(statement: Any) -> bool:
    """Whether running it again leaves nothing behind outside the module."""
    if isinstance(statement, ast.Assign):
        return all(isinstance(each, (ast.Name, ast.Tuple)) for each in statement.targets)
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Call)
    if isinstance(statement, ast.If):
        return "'__main__'" in ast.dump(statement.test)
    kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.AnnAssign)
    return isinstance(statement, kinds)


class Source:
    """The bot's file, read once, so that an edit during a match changes nothing."""

    def __init__(self, path: str, in_own_folder: bool) -> None:
        self.path = path
        try:
            with open(path, "rb") as file:
                self.text = file.read()
        except OSError as error:
            raise Unusable(f"cannot read {path}: {error.strerror}") from None
        if in_own_folder:
            self.text = self.text.replace(KAGGLE_FOLDER, b".")
        is_utf16 = self.text[:2] in (b"\xff\xfe", b"\xfe\xff")
        source = self.text.decode("utf-16") if is_utf16 else self.text
        self.code = compile(source, path, "exec")
        tree = ast.parse(source, path)
        self.imports: Set[str] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                self.imports.update(each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                self.imports.add(node.module)
        self.packages = set(filter(is_package, self.imports))
        self.only_defines = self.packages == self.imports and all(map(is_definition, tree.body))

    def import_packages(self) -> None:
        """Also those that a function imports, which would otherwise count as thinking time."""
        for name in sorted(self.packages):
            with contextlib.suppress(Exception):
                importlib.import_module(name)


class Game:
    def load(self, source: Source, function: Optional[str], protocol: str, seed: int) -> Names:
        # Under another name, so that the file's own test does not run. Pickles still find it.
        module = sys.modules["__bot__"] = types.ModuleType("__bot__")
        sys.modules.setdefault("__host__", sys.modules["__main__"])
        sys.modules["__main__"] = module
        self.names = names = vars(module)
        names.update(__file__=source.path, persistent_data={}, persistentData={})
        before = set(sys.modules)
        random.seed(seed)
        exec(source.code, names)
        source.import_packages()
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(seed % 2**32)

        name, guess, note = entry_point(names, function)
        self.function = names[name]
        parameters = positional(self.function)
        takes_any = any(each.kind == each.VAR_POSITIONAL for each in parameters)
        self.arity = 2 if takes_any else len(parameters)
        self.protocol = protocol or guess
        loaded = [getattr(sys.modules[each], "__dict__", {}) for each in set(sys.modules) - before]
        files = sorted(str(each["__file__"]) for each in loaded if each.get("__file__"))
        helpers = [file for file in files if not is_installed(file)]
        return {"protocol": self.protocol, "note": None if protocol else note, "helpers": helpers}

    def move(self, arguments: List[Any]) -> Any:
        if self.protocol == "connectx":
            arguments = [Struct(each) for each in arguments[: self.arity]]
        return plain(self.function(*arguments))


def plain(value: Any, depth: int = 0) -> Any:
    """A reply as JSON can hold it. A numpy or torch number becomes a Python one."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict) and depth == 0:
        keys = ["Column"] if "Column" in value else list(value)[:5]
        return {str(key)[:40]: plain(value[key], 1) for key in keys}
    if value is None or (isinstance(value, (int, float)) and abs(value) < 1e15):
        return value
    return (value if isinstance(value, str) else repr(value))[:80]


def advice(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return ". If that is a package, install it with pip, or name another Python with --python"
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return '. Nobody answers input(). Put such code under if __name__ == "__main__":'
    return ""


def summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300]


def traceback_text(error: BaseException) -> str:
    """It starts at the first call that is neither this file's nor that of whoever caught it."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def explain(error: BaseException) -> Names:
    if isinstance(error, Unusable):
        return {"error": str(error)}
    if type(error).__name__ in ("BdbQuit", "KeyboardInterrupt"):
        return {"error": "it was stopped before it had answered"}
    os.write(2, traceback_text(error).encode(errors="replace"))
    return {"error": summary(error) + advice(error)}


def flush() -> None:
    with contextlib.suppress(Exception):
        sys.stdout.flush()
        sys.stderr.flush()


def send(answers: int, answer: Any) -> None:
    flush()
    os.write(answers, json.dumps(answer, ensure_ascii=False).encode(errors="replace") + b"\n")


def play(source: Source, requests: BinaryIO, answers: int) -> NoReturn:
    game, code = Game(), 0
    for request in map(json.loads, requests):
        if request is None and not (source.only_defines and threading.active_count() == 1):
            code = GAME_OVER
            break
        try:
            if request is None:
                game.names.clear()
                send(answers, None)
            elif isinstance(request, list):
                send(answers, {"reply": game.move(request)})
            else:
                send(answers, {"loaded": game.load(source, **request)})
        except BaseException as error:
            send(answers, explain(error))
    # What a full shutdown would do for the bot, without the cost: its handlers and its open files.
    atexit._run_exitfuncs()
    getattr(game, "names", {}).clear()
    send(answers, None)
    os._exit(code)


def main() -> None:
    path, in_own_folder = os.path.abspath(sys.argv[1]), "--own-folder" in sys.argv[2:]
    in_foreground = "--pipes" in sys.argv[2:]
    if in_foreground:
        requests, answers = os.fdopen(int(sys.argv[-2]), "rb"), int(sys.argv[-1])
    else:
        # The bot can neither read the requests nor write among the answers.
        requests, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        # With no terminal, a breakpoint() that was left in could only crash.
        os.environ["PYTHONBREAKPOINT"] = "0"
    folders = [os.path.dirname(path)] + ([os.getcwd()] if in_own_folder else [])
    # In a class's folder, one pupil's queue.py must not hide the standard library from the rest.
    sys.path[:] = sys.path + folders if "--shared-folder" in sys.argv[2:] else folders + sys.path
    sys.argv = [path]
    try:
        source = Source(path, in_own_folder)
    except Exception as error:
        return send(answers, explain(error))
    # A bot that changes either of these expects to do so before its imports.
    if b"environ" not in source.text and b"sys.path" not in source.text:
        source.import_packages()
    if in_foreground:
        play(source, requests, answers)
    # The collector would touch, and so copy, every page in each fork.
    getattr(gc, "freeze", gc.collect)()

    status = GAME_OVER << 8
    while status == GAME_OVER << 8:
        status = os.waitpid(os.fork() or play(source, requests, answers), 0)[1]
    if os.WIFSIGNALED(status):
        os.kill(os.getpid(), os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status))


if __name__ == "__main__":
    main()
