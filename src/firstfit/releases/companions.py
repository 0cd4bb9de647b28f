"""The files that a test file cannot run without: its helpers, its data and its fixtures."""

import ast
import re
from collections.abc import Sequence
from importlib.util import decode_source
from pathlib import Path

from firstfit.errors import FirstfitError
from firstfit.source.statements import ANY_NAME, Statement, statements_in
from firstfit.source.submission import Cell

CONFTEST = "conftest.py"
_IMPORTS = re.compile(r"(?m)^\s*(?:from\s+\.*(\w*)[\w.]*\s+)?import\s+([\w, ]*)")
_QUOTED = re.compile(r"""["']([\w][\w ./-]{0,99})["']""")
_ALWAYS_USED = re.compile(r"autouse=True|^(def )?pytest_")
_RENAMED = re.compile(r"(?m)^@.*\bname='(\w+)")
_ALTERED = re.compile(r"(?m)^ *(\w+)[.\[]")  # `cases.append(...)`, `cases[key] = ...`


def companions(
    test: Path, folders: Sequence[Path], never: set[str], *, handout: bool = False
) -> list[Path]:
    """Those in `folders` that it names, or that they do. `never` has names of files to leave.

    A handout has only the `used_part` of a conftest.py, and so only the files that this names.
    """
    found, waiting = {test: None}, [test.read_text("utf-8", "replace")]
    seen = set(waiting)
    while waiting:
        text = waiting.pop()
        modules = _imported(text)
        for folder in folders:
            paths = [folder / f"{name}.py" for name in modules]
            paths += [folder / name for name in modules if (folder / name / "__init__.py").exists()]
            if folder == test.parent:
                paths += [folder / name for name in _QUOTED.findall(text) if ".." not in name]
            if fixtures := used_part(folder / CONFTEST, text):
                paths.append(folder / CONFTEST)
                waiting += {fixtures} - seen
                seen.add(fixtures)
            for path in (file for p in paths for file in (p, *p.rglob("*")) if file.is_file()):
                if path not in found and path.name not in never and path.suffix != ".pyc":
                    found[path] = None
                    if path.suffix == ".py" and not (handout and path.name == CONFTEST):
                        waiting.append(path.read_text("utf-8", "replace"))
    return list(found)[1:]


def _imported(text: str) -> set[str]:
    return {name for top, rest in _IMPORTS.findall(text) for name in _words(top or rest)}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def read_python(path: Path) -> tuple[str, list[Statement]]:
    """An author's file, as text and as statements."""
    try:
        text = decode_source(path.read_bytes())
    except (SyntaxError, ValueError):
        raise FirstfitError(f"{path}: Python cannot read this: save it as UTF-8") from None
    try:
        return text, list(statements_in(Cell(text), str(path), ipython=False))
    except SyntaxError as error:
        where = f"{path}:{error.lineno or 1}"
        raise FirstfitError(f"{where}: Python cannot read this: {error.msg}") from None


def used_part(conftest: Path, tests: str) -> str:
    """What these tests need of a conftest.py, whose other fixtures may hold hidden cases."""
    if not conftest.is_file():
        return ""
    texts = {s: ast.unparse(s.node) if s.node else s.text for s in read_python(conftest)[1]}
    variables = {name for s in texts if not s.declares for name in s.binds}
    words, by_import = _words(tests), conftest.stem in _imported(tests)

    def is_asked_for(s: Statement) -> bool:
        could_be_fixture = s.declares and s.kind is not ast.Import
        names = {*s.binds, *_RENAMED.findall(texts[s])} if could_be_fixture or by_import else set()
        return bool(names & words or _ALWAYS_USED.search(texts[s]))

    def is_needed(s: Statement, used: set[str]) -> bool:
        altered = set() if s.declares else variables.intersection(_ALTERED.findall(texts[s]))
        # Such as `sys.path.append(...)` and `os.environ[...] = ...`, which every test relies on.
        is_set_up = s.kind in (ast.Expr, ast.Assign) and not s.binds and not altered
        names = {*s.binds, *altered, *_RENAMED.findall(texts[s])}
        return bool(names & used) or is_set_up or "__future__" in s.imports

    kept = set(filter(is_asked_for, texts))
    while kept:
        used = {ANY_NAME}.union(*(_words(texts[s]) for s in kept))
        if not (more := {s for s in texts if is_needed(s, used)} - kept):
            break
        kept |= more
    return "".join(f"{text}\n\n" for s, text in texts.items() if s in kept)
