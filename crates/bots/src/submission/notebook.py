"""Writes the bot of a Jupyter notebook as Python files, and runs none of it.

The arguments are the notebook, a folder to write to and, optionally, the bot's function. The answer
is one line of JSON. A cell that writes the submission comes first. Otherwise the bot is its
function and the statements that this depends on, which leaves out tests, games and plots.
"""

import sys

# The working folder must not shadow the standard library.
sys.path[:] = [folder for folder in sys.path if folder]

import ast
import builtins
import dis
import json
import os
import re
import types
from typing import Dict, Iterator, List, Optional, Set, Tuple

SUBMISSIONS = ("submission.py", "main.py")
FUNCTIONS = ("calculate_move", "calculateMove", "agent", "my_agent")
WRITES_FILE = re.compile(r"\s*%%(?:write)?file[ \t]+(.*)\n")
RUNS_NO_PYTHON = re.compile(r"\s*%%(?!time|capture)")
SHELL_LINE = re.compile(r"(\s*)(?:[\w, ]+=\s*)?[!%?]|(\s*)(?:pip|conda|ls|cd)\b|(\s*)[\w.]+\?+$")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
Answer = Dict[str, Optional[str]]


class Unusable(Exception):
    """Why the notebook gives no bot."""


def instructions(code: types.CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from instructions(inner)


def base_name(node: ast.AST) -> str:
    """The `a` of `a.b[c]`."""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def changed_by(node: ast.AST) -> List[ast.expr]:
    """`a[0] = 1`, `a.append(1)` and `fill(a)` may all change `a`."""
    if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
        return [node]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        only_shows = base_name(node.value.func) in ("print", "display", "plt")
        return [] if only_shows else [node.value.func, *node.value.args]
    return []


class Statement:
    """A statement at the top of a cell, with the global names that it touches."""

    def __init__(self, cell: int, node: ast.stmt, source: str) -> None:
        self.cell, self.node = cell, node
        decorators = getattr(node, "decorator_list", [])
        parts = [ast.get_source_segment(source, each) for each in [*decorators, node]]
        self.text = "".join(f"@{part}\n" for part in parts[:-1]) + f"{parts[-1]}\n"
        code = compile(self.text, f"cell {cell}", "exec")
        steps = [(each.opname, each.argval) for each in instructions(code)]
        own_steps = [(each.opname, each.argval) for each in dis.get_instructions(code)]
        self.binds = {name for step, name in own_steps if step in ("STORE_NAME", "STORE_GLOBAL")}
        self.reads = {name for step, name in steps if step in ("LOAD_NAME", "LOAD_GLOBAL")}
        nodes = list(ast.walk(node))
        self.calls = {base_name(each.func) for each in nodes if isinstance(each, ast.Call)}
        self.changes = {base_name(part) for each in nodes for part in changed_by(each)} & self.reads
        self.changes |= {name for step, name in steps if step == "STORE_GLOBAL"}
        self.is_definition = isinstance(node, DEFINITIONS)


def parse(cell: int, source: str) -> List[Statement]:
    """A line counts as the shell's only if Python refuses it, since `% 2` may continue a line."""
    lines = source.split("\n")
    while True:
        source = "\n".join(lines)
        try:
            return [
                Statement(cell, node, source) for node in ast.parse(source, f"cell {cell}").body
            ]
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            shell = SHELL_LINE.match(lines[index])
            if not shell:
                raise
            while lines[index].endswith("\\") and index + 1 < len(lines):
                lines[index] = lines.pop(index + 1)
            lines[index] = "".join(filter(None, shell.groups())) + "pass"


def find_function(statements: List[Statement]) -> Optional[str]:
    """The one that is saved as the submission, has a usual name, or takes an observation."""
    functions = [each.node for each in statements if isinstance(each.node, ast.FunctionDef)]
    takes = {each.name: each.args.args[0].arg.lower() for each in functions if each.args.args}
    agents = [name for name, first in takes.items() if first.startswith("obs")]
    saving = [each for each in statements if "submission.py" in each.text and each.calls]
    saved = [name for each in saving for name in takes if name in each.reads]
    choices = [name for name in reversed(saved) if name in agents or name in FUNCTIONS]
    choices += [name for name in FUNCTIONS if name in takes]
    return next(iter(choices + agents[::-1]), None)


def needed_for(function: str, statements: List[Statement]) -> List[Statement]:
    """Those that bind or may change a name that the function needs, directly or not."""
    defined = {name: each for each in statements if each.is_definition for name in each.binds}

    def effects(statement: Statement) -> Set[str]:
        if statement.is_definition:
            return statement.binds
        reached = [statement]
        for caller in reached:
            called = {defined[name] for name in caller.calls if name in defined}
            reached.extend(called.difference(reached))
        if function not in statement.binds and any(function in each.reads for each in reached):
            return set()  # It tries the bot out.
        changes = {name for each in reached for name in each.changes}
        return statement.binds | (changes - set(defined))

    effects_of = {each: effects(each) for each in statements}
    kept: Set[Statement] = set()
    names = {function}
    while True:
        more = {each for each in statements if effects_of[each] & names} - kept
        if not more:
            break
        kept |= more
        names.update(*(each.reads - each.binds for each in more))

    bound = {name for each in statements for name in each.binds}
    is_short_of_names = bool(names - bound - set(dir(builtins)))
    for each in statements:
        imports_all = isinstance(each.node, ast.ImportFrom) and not each.binds
        extends_path = each.text.startswith(("import sys\n", "sys.path."))
        if extends_path or (imports_all and is_short_of_names):
            kept.add(each)
    return [each for each in statements if each in kept]


def read_cells(path: str) -> List[Tuple[int, str]]:
    """The code cells, numbered among all the cells."""
    try:
        with open(path, "rb") as file:
            cells = enumerate(json.load(file)["cells"], 1)
            code = [
                (n, "".join(cell["source"])) for n, cell in cells if cell["cell_type"] == "code"
            ]
    except OSError as error:
        raise Unusable(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError):
        raise Unusable("it is not a whole notebook. Save it again as .ipynb") from None
    return [(number, source.replace("\r\n", "\n")) for number, source in code]


def defines_a_bot(source: str) -> bool:
    return bool(re.search(rf"^def +({'|'.join(FUNCTIONS)}) *\(|^def +\w+ *\(\s*obs", source, re.M))


def extract(path: str, function: Optional[str]) -> Tuple[Dict[str, str], Answer]:
    """The files to write, and which of them to run."""
    files: Dict[str, str] = {}
    statements: List[Statement] = []
    unreadable: List[Tuple[str, SyntaxError]] = []
    for number, source in read_cells(path):
        header = WRITES_FILE.match(source)
        if header:
            words = header.group(1).split()
            name = " ".join(word for word in words if not word.startswith("-"))
            name = os.path.basename(name.strip("'\""))
            earlier = files.get(name, "") if {"-a", "--append"} & set(words) else ""
            if name.endswith(".py"):
                files[name] = f"{earlier}{source[header.end() :]}\n"
        elif not RUNS_NO_PYTHON.match(source):
            try:
                statements += parse(number, source)
            except SyntaxError as error:
                unreadable.append((source, error))

    bots = [name for name in SUBMISSIONS if name in files]
    bots += [name for name, source in files.items() if defines_a_bot(source)][::-1]
    if bots and (function is None or function in files[bots[0]]):
        note = f"the bot is the {bots[0]} that it writes"
        return files, {"file": bots[0], "function": function, "note": note}

    for source, cause in unreadable:
        if defines_a_bot(source):
            raise Unusable(f"SyntaxError: {cause}")
    function = function or find_function(statements)
    if function is None:
        raise Unusable(
            "no cell has %%writefile submission.py, or defines calculate_move or an agent"
        )
    kept = needed_for(function, statements)
    files["cells.py"] = "".join(f"# Cell {each.cell}\n{each.text}" for each in kept)
    cells = ", ".join(map(str, sorted({each.cell for each in kept})))
    note = f"the bot is {function}, with what it needs from these cells: {cells}"
    return files, {"file": "cells.py", "function": function, "note": note}


def main(path: str, folder: str, function: Optional[str] = None) -> None:
    try:
        if not hasattr(ast, "get_source_segment"):
            raise Unusable("a notebook needs Python 3.8 or later")
        files, answer = extract(path, function)
    except Unusable as error:
        return print(json.dumps({"error": str(error)}))
    for name, source in files.items():
        with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
            file.write(source)
    print(json.dumps({"written": answer}))


main(*sys.argv[1:])
