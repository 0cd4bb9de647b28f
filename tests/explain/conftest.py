import contextlib
import textwrap

import pytest

from firstfit.course.course import load_course
from firstfit.judge.judge import Judge
from firstfit.releases.layout import write_new
from firstfit.sandbox.workers import own_workers
from tests.explain.sums import FILES


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("sums")
    write_new(root, {name: textwrap.dedent(text).lstrip().encode() for name, text in FILES.items()})
    return load_course(root)


@pytest.fixture(scope="module")
def judge(course):
    with contextlib.closing(own_workers(course)) as workers:
        yield Judge(course, workers, seed=123)
