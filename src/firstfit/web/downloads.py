"""Other people's parts of the site, from npm and pip, and a cache for all that is slow to make."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import click
import platformdirs

from firstfit.errors import FirstfitError

HERE = Path(__file__).parent
PAGE = HERE / "page"
_LIBRARIES = HERE / "libraries.txt"
_PYTHON = "3.14"  # the one in the Pyodide that package.json pins
# MarkupSafe and PyYAML have no wheel for Pyodide, so theirs for Linux lose their compiled parts.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
_BUILT_FOR_PYODIDE = ("msgspec", "numpy")
_KEPT_SECONDS = 7 * 24 * 3600  # then a version is dropped, when a different one is made
_NO_NODE = (
    "Building the site needs Node.js 26 or later, with npm, and this computer has no `{}`.\n"
    "Install it from nodejs.org, then run this again. Using the site needs only a browser."
)


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(name: str, inputs: Iterable[bytes], doing: str, make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills once for these inputs. It appears whole, or not at all."""
    cache = platformdirs.user_cache_path("firstfit", appauthor=False) / "web"
    folder = cache / f"{name}-{digest(inputs)}"
    if not folder.is_dir():
        click.echo(f"{doing} ...", err=True)
        cache.mkdir(parents=True, exist_ok=True)
        for older in cache.glob(f"{name}-*"):
            if time.time() - older.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(older, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            if not folder.is_dir():  # another build may have got there first
                draft.rename(folder)
    return folder


def run(command: list[str | Path], folder: Path, failure: str) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-12:]
        raise FirstfitError("\n".join([*last_lines, "", failure]))


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise FirstfitError(_NO_NODE.format(name))


def npm_packages(*, development: bool = False) -> Path:
    """The `node_modules` folder of the page's lock file."""
    lists = [PAGE / "package.json", PAGE / "package-lock.json"]

    def install(folder: Path) -> None:
        for path in lists:
            shutil.copy(path, folder)
        options = ["--ignore-scripts", "--no-audit", "--no-fund"]
        options.append("--include=dev" if development else "--omit=dev")
        failure = "npm could not fetch the page's parts. Check your internet connection."
        run([node_program("npm"), "ci", *options], folder, failure)

    name, inputs = "tools" if development else "npm", [path.read_bytes() for path in lists]
    return (
        cached(name, inputs, "Fetching Pyodide and the editor with npm", install) / "node_modules"
    )


def _requirements() -> list[str]:
    return [line for line in _LIBRARIES.read_text().splitlines() if not line.startswith("#")]


def library_names() -> set[str]:
    return {line.partition("==")[0] for line in _requirements()}


def python_libraries() -> Path:
    """A `site-packages` folder for Pyodide."""

    def install(folder: Path) -> None:
        built = [line for line in _requirements() if line.startswith(_BUILT_FOR_PYODIDE)]
        plain = [line for line in _requirements() if line not in built]
        pip: list[str | Path] = [sys.executable, "-m", "pip", "install", "--target", folder]
        pip += ["--no-deps", "--no-compile", "--only-binary=:all:", f"--python-version={_PYTHON}"]
        pip += ["--ignore-requires-python"]  # pip would hold it against this computer's Python
        failure = "pip could not fetch Python's libraries. Check your internet connection."
        for platform, names in zip(_PLATFORMS, (built, plain), strict=True):
            run([*pip, f"--platform={platform}", *names], folder, failure)

    return cached("pip", [_LIBRARIES.read_bytes()], "Fetching NumPy for the browser", install)
