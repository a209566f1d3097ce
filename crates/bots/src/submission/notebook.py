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
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

SUBMISSIONS = ("submission.py", "main.py")
FUNCTIONS = ("calculate_move", "calculateMove", "agent", "my_agent")
WRITES_FILE = re.compile(r"\s*%%(?:write)?file[ \t]+(.*)\n")
SAVES = re.compile(r"\b(submission|main)\.py[\"']")
RUNS_NO_PYTHON = re.compile(r"\s*%%(?!time|capture)")
SHELL_LINE = re.compile(r"(\s*)(?:[\w, ]+=\s*)?[!%?]|(\s*)(?:pip|conda|ls|cd)\b|(\s*)[\w.]+\?+$")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
CONSTANTS = (ast.Constant, ast.UnaryOp, ast.BinOp, ast.operator, ast.unaryop)
Answer = Dict[str, Any]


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


def only_shows(node: ast.AST) -> bool:
    if not isinstance(node, ast.Expr):
        return isinstance(node, ast.Assert)
    calls = [base_name(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)]
    return calls[:1] == ["plt"] or set(calls) <= {"print", "display"}


def changed_by(node: ast.AST) -> List[ast.expr]:
    """`a[0] = 1`, `a.append(1)` and `b = fill(a)` may all change `a`."""
    if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
        return [node]
    if isinstance(node, (ast.Expr, ast.Assign)) and isinstance(node.value, ast.Call):
        return [] if only_shows(node) else [node.value.func, *node.value.args]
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
        changed = {base_name(part) for each in ast.walk(node) for part in changed_by(each)}
        self.changes = changed & self.reads
        self.rebinds = {name for step, name in steps if step == "STORE_GLOBAL"}
        self.is_definition = isinstance(node, DEFINITIONS)
        value = node.value if isinstance(node, ast.Assign) else node
        self.is_constant = all(isinstance(each, CONSTANTS) for each in ast.walk(value))

    def agents(self) -> List[str]:
        """The names that it binds to what may be a bot."""
        if isinstance(self.node, ast.FunctionDef) and self.node.args.args:
            takes_observation = self.node.args.args[0].arg.lower().startswith("obs")
            return [self.node.name] if takes_observation or self.node.name in FUNCTIONS else []
        # Kaggle's template reads the submission back, to check it.
        is_made = isinstance(self.node, ast.Assign) and "get_last_callable" not in self.text
        return [name for name in FUNCTIONS if is_made and name in self.binds]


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
            if lines[index].lstrip().startswith("%time "):
                lines[index] = lines[index].replace("%time ", "", 1)
                continue
            shell = SHELL_LINE.match(lines[index])
            if not shell:
                raise
            while lines[index].endswith("\\") and index + 1 < len(lines):
                lines[index] = lines.pop(index + 1)
            lines[index] = "".join(filter(None, shell.groups())) + "pass"


def needed_for(function: str, statements: List[Statement]) -> List[Statement]:
    """Those that bind or may change a name that the function needs, directly or not.

    In doubt a statement is kept: one too many fails aloud, but one too few plays untrained.
    """
    defined = {name: each for each in statements if each.is_definition for name in each.binds}
    agents = {function, *(name for each in statements for name in each.agents())}
    data = {name for each in statements if not each.is_constant for name in each.binds}
    data -= set(defined) | agents

    def effects(statement: Statement) -> Set[str]:
        if statement.is_definition or only_shows(statement.node):
            return statement.binds
        reached = [statement]
        for user in reached:
            used = {defined[name] for name in user.reads - agents if name in defined}
            reached.extend(used.difference(reached))
        # What plays an agent reads all that the agent does, so only plain changes count there.
        plays = any(each.reads & agents for each in reached)
        touched = {name for each in reached for name in (each.changes if plays else each.reads)}
        return statement.binds.union(touched & data, *(each.rebinds for each in reached))

    effects_of = {each: effects(each) for each in statements}
    kept: Set[Statement] = set()
    names = {function}
    more = {each for each in statements if each.text.startswith("sys.path.")}
    more |= {each for each in statements if function in effects_of[each]}
    while more:
        kept |= more
        names.update(*(each.reads - each.binds for each in more))
        more = {each for each in statements if effects_of[each] & names} - kept

    bound = {name for each in statements for name in each.binds}
    if names - bound - set(dir(builtins)):
        stars = (each for each in statements if isinstance(each.node, ast.ImportFrom))
        kept.update(each for each in stars if not each.binds)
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


class Notebook:
    def __init__(self, path: str) -> None:
        # What its cells write, by relative path, and the statements of its other cells.
        self.files: Dict[str, str] = {}
        self.statements: List[Statement] = []
        self.unreadable: List[Tuple[str, SyntaxError]] = []
        for number, source in read_cells(path):
            header = WRITES_FILE.match(source)
            if header:
                self.write(header.group(1).split(), source[header.end() :])
            elif not RUNS_NO_PYTHON.match(source):
                try:
                    self.statements += parse(number, source)
                except SyntaxError as error:
                    self.unreadable.append((source, error))
        mentions = [each for each in self.statements if SAVES.search(each.text)]
        # A game against the submission names it too.
        self.saving = [each for each in mentions if re.search("write|save|submit", each.text)]

    def write(self, words: List[str], text: str) -> None:
        name = " ".join(word for word in words if not word.startswith("-")).strip("'\"")
        name = os.path.normpath(name)
        if os.path.isabs(name) or name.startswith(".."):
            name = os.path.basename(name)
        earlier = self.files.get(name, "") if {"-a", "--append"} & set(words) else ""
        if name.strip("."):
            self.files[name] = f"{earlier}{text}\n"

    def saved_text(self) -> Optional[str]:
        """A bot's source in a string, which a cell saves as the submission."""
        used = {name for each in self.saving for name in each.reads}
        holders = [each for each in self.statements if each in self.saving or each.binds & used]
        nodes = [node for each in holders if not each.is_definition for node in ast.walk(each.node)]
        texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
        return next((t for t in texts[::-1] if isinstance(t, str) and defines_a_bot(t)), None)

    def find_bot(self, function: Optional[str]) -> Answer:
        """What is saved as the submission comes first, then any other file, then any agent."""
        agents = [name for each in self.statements for name in each.agents()]
        functions = {s.node.name for s in self.statements if isinstance(s.node, ast.FunctionDef)}
        calls = [n for each in self.saving for n in ast.walk(each.node) if isinstance(n, ast.Call)]
        passed = [each.id for call in calls for each in call.args if isinstance(each, ast.Name)]
        saved = [name for name in passed if name in functions or name in agents]
        text = self.saved_text()
        if text:
            self.files[SUBMISSIONS[0]] = text
        usual = [name for name in SUBMISSIONS if name in self.files]
        others = [name for name, source in self.files.items() if defines_a_bot(source)]
        written = [name for name in usual if name in others or not saved]
        written += [] if saved else others[::-1]
        if written and (function is None or function in self.files[written[0]]):
            note = f"the bot is the {written[0]} that it writes"
            return {"file": written[0], "function": function, "note": note}

        for source, cause in self.unreadable:
            if defines_a_bot(source):
                raise Unusable(f"SyntaxError: {cause}")
        named = [name for name in FUNCTIONS if name in agents]
        chosen = function or next(iter(saved[::-1] + named + agents[::-1]), None)
        left_out = "".join(f". A cell is left out: {cause}" for _, cause in self.unreadable)
        if chosen is None:
            lack = "no cell has %%writefile submission.py, or defines a bot's function"
            raise Unusable(lack + left_out)
        kept = needed_for(chosen, self.statements)
        start = "".join(self.files[name] for name in usual[:1])
        self.files["cells.py"] = start + "".join(f"# Cell {s.cell}\n{s.text}" for s in kept)
        note = f"the bot is {chosen}, with what it needs from these cells: "
        note += ", ".join(map(str, sorted({each.cell for each in kept})))
        rivals = sorted(set(agents) - {name for each in kept for name in each.binds})
        if rivals and not function and not saved:
            note += f". Its other agents are not used: {', '.join(rivals)}"
        return {"file": "cells.py", "function": chosen, "note": note + left_out}


def main(path: str, folder: str, function: Optional[str] = None) -> None:
    try:
        if not hasattr(ast, "get_source_segment"):
            raise Unusable("a notebook needs Python 3.8 or later")
        notebook = Notebook(path)
        answer = notebook.find_bot(function)
    except Unusable as error:
        return print(json.dumps({"error": str(error)}))
    for name, source in notebook.files.items():
        os.makedirs(os.path.dirname(os.path.join(folder, name)), exist_ok=True)
        with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
            file.write(source)
    data = [name for name in notebook.files if not name.endswith(".py")]
    beside = [os.path.join(os.path.dirname(path), name) for name in data]
    answer["writes_its_data"] = not all(map(os.path.exists, beside))
    print(json.dumps({"written": answer}))


main(*sys.argv[1:])
