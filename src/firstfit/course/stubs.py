"""Making the learner's stub from a solution, and recognising one that is still untouched."""

import ast
import copy
import re
import textwrap

from firstfit.course.phrases import in_words
from firstfit.errors import FirstfitError

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
_NEARLY_A_MARKER = re.compile(r"#.*(BEGIN|END)\s+SOLUTION", re.IGNORECASE)
PLACEHOLDER = ("# YOUR CODE HERE", "raise NotImplementedError")


def make_stub(solution: str, name: str) -> str:
    """An indented answer becomes the placeholder; a top-level one (helpers, notes) vanishes."""
    lines: list[str] = []
    opened = None
    for number, line in enumerate(re.split(r"\r\n?|\n", solution), 1):
        marker = line.strip()
        if marker == BEGIN and opened is None:
            opened = number
            if indent := line[: line.index("#")]:
                lines += [indent + text for text in _placeholder(lines, indent)]
        elif marker == END and opened is not None:
            opened = None
        elif _NEARLY_A_MARKER.match(marker):
            raise FirstfitError(f"{name}:{number}: expected `{END if opened else BEGIN}` here")
        elif opened is None:
            lines.append(line)
    if opened is not None:
        raise FirstfitError(f"{name}:{opened}: this `{BEGIN}` has no `{END}`")
    return re.sub(r"\n{4,}", "\n\n\n", "\n".join(lines)).rstrip() + "\n"


def _placeholder(above: list[str], indent: str) -> tuple[str, str]:
    """Among a class's methods, a `raise` would stop the class from being made."""
    outer = (line.strip() for line in reversed(above) if not line.startswith(indent))
    heading = next((line for line in outer if line.endswith(":") or line.startswith("def ")), "")
    return (PLACEHOLDER[0], "...") if heading.startswith("class ") else PLACEHOLDER


def stating(stub: str, forbid: tuple[str, ...]) -> str:
    """The stub, with what is forbidden at the end of its lesson."""
    names = [name if name in ("loops", "recursion") else f"`{name}`" for name in forbid]
    rule = f"Write it yourself: your answer may not use {in_words(names, 'or')}."
    rule = textwrap.fill(rule + " A comprehension counts as a loop." * ("loops" in forbid), 80)
    if lesson := re.match(r"""(?s)(?:\s*#[^\n]*)*\s*r?("{3}|'{3})(.*?)\s*\1""", stub):
        return f"{stub[: lesson.end(2)]}\n\n{rule}\n{lesson[1]}{stub[lesson.end() :]}"
    return f'"""{rule}"""\n\n{stub}'


def split_lesson(source: str) -> tuple[str, str]:
    """The module's docstring, and the code after it."""
    module = ast.parse(source)
    lesson = ast.get_docstring(module) or ""
    start = module.body[0].end_lineno if lesson else 0
    return lesson, "\n".join(source.split("\n")[start:]).strip()


def for_reading(solution: str) -> str:
    """The answer and its explanation, without the lesson or the markers."""
    lines = split_lesson(solution)[1].split("\n")
    return "\n".join(line for line in lines if line.strip() not in (BEGIN, END))


def answers_in(stub: str) -> dict[str, ast.stmt]:
    """What a stub leaves to be written: functions and classes with a gap, and `name = ...`."""
    gaps = [n for n, line in enumerate(stub.split("\n"), 1) if line.strip() == PLACEHOLDER[0]]
    found: dict[str, ast.stmt] = {}
    for node in ast.parse(stub).body:
        if name := blank_variable(node):
            found[name] = node
        elif isinstance(node, ast.FunctionDef | ast.ClassDef) and (
            is_unwritten(node) or any(node.lineno < gap <= (node.end_lineno or 0) for gap in gaps)
        ):
            found[node.name] = node
    return found


def signature(name: str, answer: ast.stmt) -> ast.FunctionDef:
    """How an answer is called: a class as its `__init__` is, and a variable with no arguments."""
    if isinstance(answer, ast.FunctionDef):
        return answer
    [function] = ast.parse(f"def {name}(): ...").body
    assert isinstance(function, ast.FunctionDef)
    for method in getattr(answer, "body", ()):
        if isinstance(method, ast.FunctionDef) and method.name == "__init__":
            function.args = copy.copy(method.args)
            function.args.args = method.args.args[1:]
    return function


def blank_variable(node: ast.stmt) -> str:
    """The name in `name = ...`, or "" for any other statement."""
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
            return name if isinstance(value, ast.Constant) and value.value is ... else ""
    return ""


def outline_text(node: ast.stmt) -> str:
    """Text that is equal for two copies of a stub, whatever their comments and spacing."""
    text = "".join(ast.unparse(node).replace("\\n", "").split())
    return re.sub(r"raiseNotImplementedError(\(\))?", "...", text)


def is_unwritten(node: ast.stmt) -> bool:
    """Whether this is `name = ...`, or a function with only a docstring and the placeholder."""
    if blank_variable(node):
        return True
    if not isinstance(node, ast.FunctionDef):
        return False
    body = node.body[1:] if ast.get_docstring(node, clean=False) is not None else node.body
    match body:
        case [ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name)))]:
            return name == "NotImplementedError"
    return False


def parameters(node: ast.FunctionDef) -> tuple[str, ...]:
    return tuple(arg.arg for arg in node.args.posonlyargs + node.args.args)
