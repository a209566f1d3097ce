"""Runs a Python bot for Fourline, on Python 3.6 or later.

Each line of input is JSON: an object loads the bot afresh for a new game, and a list holds the
arguments for one move. Each gets one line in answer. Whatever the bot prints goes to stderr.
"""

import sys

# The working folder must not shadow the standard library.
sys.path[:] = [folder for folder in sys.path if folder]

import inspect
import json
import os
import random
import traceback
import types
from typing import Any, Callable, Dict, List, Optional, Set, Tuple

PATH = os.path.abspath(sys.argv[1])
FOLDER = os.path.dirname(PATH)
ENTRY_POINTS = {"calculate_move": "gamestate", "calculateMove": "older"}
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


def names_used(code: types.CodeType) -> Set[str]:
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType)]
    return set(code.co_names).union(*map(names_used, inner))


def is_helper(name: str, names: Names) -> bool:
    """Whether it is imported, is called by another function, or cannot take an observation."""
    if inspect.isclass(names[name]) or getattr(names[name], "__module__", "") != names["__name__"]:
        return True
    parameters = positional(names[name])
    required = [each for each in parameters if each.default is each.empty]
    others = [each for each in names.values() if inspect.isfunction(each) and each != names[name]]
    return (
        not parameters
        or len(required) > 2
        or parameters[0].name in ("board", "grid", "window")
        or any(name in names_used(other.__code__) for other in others)
    )


def entry_point(names: Names, wanted: Optional[str]) -> Tuple[str, Optional[str]]:
    """The name of the function to call, and a note if the choice may surprise."""
    callables = [name for name, value in names.items() if callable(value)]
    if wanted is not None and wanted not in callables:
        raise Unusable(f"it defines no function named {wanted!r}")
    for name in [wanted, *ENTRY_POINTS]:
        if name is not None and name in callables:
            return name, None
    if callables and not is_helper(callables[-1], names):
        return callables[-1], None
    for name in ("agent", "my_agent"):
        if name in callables:
            note = f"its last callable, {callables[-1]}, is a helper, so {name} is the agent"
            return name, None if name == callables[-1] else note
    last = names[callables[-1]] if callables else None
    if last and not inspect.isclass(last) and positional(last):
        if sum(each.default is each.empty for each in positional(last)) <= 2:
            return callables[-1], None
    raise Unusable("it defines no calculate_move, calculateMove or ConnectX agent")


def forget_own_modules() -> None:
    """The bot's helper files start each game afresh too. Installed packages stay loaded."""
    for name in list(sys.modules.keys() - BUILT_IN):
        file = getattr(sys.modules[name], "__dict__", {}).get("__file__") or ""
        if file.startswith(os.path.join(FOLDER, name.partition(".")[0])) and file.endswith(".py"):
            del sys.modules[name]


def compile_bot() -> types.CodeType:
    try:
        with open(PATH, "rb") as file:
            source = file.read()
    except OSError as error:
        raise Unusable(f"cannot read {PATH}: {error.strerror}") from None
    is_utf16 = source[:2] in (b"\xff\xfe", b"\xfe\xff")
    return compile(source.decode("utf-16") if is_utf16 else source, PATH, "exec")


class Host:
    def __init__(self) -> None:
        self.code: Optional[types.CodeType] = None
        self.modules = 0
        self.has_own_modules = False

    def load(self, function: Optional[str], protocol: Optional[str], seed: int) -> Any:
        self.code = self.code or compile_bot()
        if self.has_own_modules or len(sys.modules) != self.modules:
            before = len(sys.modules)
            forget_own_modules()
            self.modules = len(sys.modules)
            self.has_own_modules = self.modules < before
        module = sys.modules["__bot__"] = types.ModuleType("__bot__")
        names = vars(module)
        names.update(__file__=PATH, persistent_data={}, persistentData={})
        random.seed(seed)
        exec(self.code, names)
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(seed % 2**32)

        name, note = entry_point(names, function)
        self.function = names[name]
        parameters = positional(self.function)
        takes_any = any(each.kind == each.VAR_POSITIONAL for each in parameters)
        self.arity = 2 if takes_any else len(parameters)
        takes_state = function and self.arity == 1 and not parameters[0].name.startswith("o")
        guess = ENTRY_POINTS.get(name, "gamestate" if takes_state else "connectx")
        self.protocol = protocol or guess
        return {"protocol": self.protocol, "note": note}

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


def answer(host: Host, request: Any) -> Names:
    try:
        if isinstance(request, list):
            return {"reply": host.move(request)}
        return {"loaded": host.load(**request)}
    except Unusable as error:
        return {"error": str(error)}
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == "<fourline>":
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, file=sys.__stderr__)
        return {"error": f"{type(error).__name__}: {error}"[:300]}


def main() -> None:
    # The bot can neither read the requests nor write among the answers.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path.insert(0, FOLDER)
    sys.argv = [PATH]
    host = Host()
    for line in requests:
        text = json.dumps(answer(host, json.loads(line)), ensure_ascii=False)
        answers.write(text.encode(errors="replace") + b"\n")
        answers.flush()


BUILT_IN = set(sys.modules)
main()
