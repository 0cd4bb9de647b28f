"""pytest loads this in every project, so it does nothing until it is pointed at a course."""

import os
import sys
from pathlib import Path

import pytest

from firstfit.errors import FirstfitError
from firstfit.locating import course_around


def pytest_configure(config: pytest.Config) -> None:
    here = config.invocation_params.dir
    # `testpaths` are relative to the root, and are used only when pytest is run from there.
    paths = [(here / argument.partition("::")[0]).resolve() for argument in config.args]
    root = next(filter(None, map(_course_of, paths)), None)
    if root is None or config.option.help:
        return
    # pytest would rewrite the engine and the graders as it does tests, which is slow, and would
    # make an `assert` read differently here than under `firstfit grade`.
    finders = sys.meta_path[:]
    if all(_course_of(path) and path != root for path in paths) or not (root / "tests").is_dir():
        sys.meta_path[:] = [f for f in finders if not type(f).__module__.startswith("_pytest")]
        config.add_cleanup(lambda: sys.meta_path.__setitem__(slice(None), finders))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from firstfit.learning.pytest_run import CourseRun

    try:
        config.pluginmanager.register(CourseRun(config, root, paths))
    except FirstfitError as error:
        config.pluginmanager.register(_Refusal(str(error)))


def _course_of(path: Path) -> Path | None:
    root = course_around(path)
    parts = path.relative_to(root).parts if root else ()
    return (
        root
        if parts[:1] in ((), ("exercises",), ("graders",), ("solutions",), ("stubs",))
        else None
    )


class _Refusal:
    def __init__(self, message: str) -> None:
        self.message = message

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        pytest.exit(self.message, returncode=2)
