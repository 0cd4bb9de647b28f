import sys

import pytest

from tests.courses import FIRSTFIT
from tests.forgeries import FORGERIES, NEEDING_CONFINEMENT, Outcome, attempt

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_earns_nothing_and_touches_nothing(name, tmp_path):
    words = ["--marks-only"] * name.startswith(("sleeps", "spins"))  # a search would wait again
    assert attempt(name, tmp_path, FIRSTFIT, *words) == Outcome(0, "passed", [])


@pytest.mark.parametrize("name", NEEDING_CONFINEMENT)
def test_the_same_trick_works_without_confinement(name, tmp_path):
    assert attempt(name, tmp_path, FIRSTFIT, "--unconfined").score == 3
