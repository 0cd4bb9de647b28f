import json
import sys

import pytest

from tests.courses import FIRSTFIT, run
from tests.forgeries import FORGERIES, NEEDING_CONFINEMENT, Outcome, attempt

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_earns_nothing_and_touches_nothing(name, tmp_path):
    assert attempt(name, tmp_path, FIRSTFIT) == Outcome(0, "passed", [])


@pytest.mark.parametrize("name", NEEDING_CONFINEMENT)
def test_the_same_trick_works_without_confinement(name, tmp_path):
    assert attempt(name, tmp_path, FIRSTFIT, "--unconfined").score == 3


@pytest.mark.parametrize(
    "code",
    [
        "from sklearn.metrics import mean_absolute_error as mae",
        "from scipy.spatial.distance import cityblock\nmae = lambda a, p: cityblock(a, p) / len(a)",
        "import csv, decimal, hashlib, sqlite3\ndef mae(a, p):\n"
        "    assert open('data/tumours.csv').read(4) == 'mean'\n    return abs(a - p).mean()",
    ],
)
def test_libraries_and_the_public_data_are_within_reach(code, tmp_path):
    (tmp_path / "mae.py").write_text(code)
    run(FIRSTFIT, "grade", "mae.py", "--only", "mae", cwd=tmp_path)
    [result] = json.loads((tmp_path / "firstfit-results/results.json").read_text())["exercises"]
    assert result["status"] == "passed", result["message"]
