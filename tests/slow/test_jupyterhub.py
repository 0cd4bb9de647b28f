"""The nbgrader round trip on a JupyterHub, set up as docs/nbgrader.md says. It needs root and npm.

The accounts exist only inside the hub's own mount namespace, and it listens on loopback alone.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import pytest

from firstfit.integrations.nbgrader import CONFIG_LINE
from firstfit.integrations.nbgrader.cells import new_cell
from firstfit.releases.engine import WHEEL_NAME
from tests.courses import copy_course
from tests.slow.installing import SYSTEM_PYTHON, install, succeed
from tests.slow.test_nbgrader import NAME, answered, classroom, mistaken, solutions

ACCOUNTS = {"teacher": 61_301, "ana": 61_302, "bo": 61_303}
PATIENCE = 180
WHICH = {"course_id": "ml101", "assignment_id": NAME}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Hub:
    def __init__(self, root):
        self.root, self.port, self.token = root, free_port(), secrets.token_hex(16)
        self.tokens = {}

    def __call__(self, user, path, body=None, method=None):
        """As that user, on their own server; with no user, as the hub's administrator."""
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}/{f'user/{user}' if user else 'hub/api'}/{path}",
            None if body is None else json.dumps(body).encode(),
            {"Authorization": f"token {self.tokens.get(user, self.token)}"},
            method=method,
        )
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def until(self, ask):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                if ask():
                    return
            except OSError:
                pass
            time.sleep(0.5)
        pytest.fail((self.root / "log").read_text()[-3000:])

    def formgrader(self, path):
        done = self("teacher", f"formgrader/api/{path}", {})
        assert done["success"], done


def prepare(hub, scratch):
    root, home = hub.root, hub.root / "home"
    room = classroom(home / "teacher/ml101", course=copy_course(scratch / "course", ["mae"]))
    # The system's Python, since other accounts must be able to read it.
    tools = install(f"{room.root / WHEEL_NAME}[nbgrader]", root / "venv", SYSTEM_PYTHON)
    succeed([sys.executable, "-m", "pip", "--python", tools / "python", "install", "jupyterhub"])
    succeed(["npm", "install", "--prefix", root, "--no-audit", "configurable-http-proxy@4"])
    (root / "exchange").mkdir()
    (root / "exchange").chmod(0o777)
    shared = f"c.Exchange.root = '{root}/exchange'\nc.CourseDirectory.course_id = 'ml101'\n"
    (root / "venv/etc/jupyter/nbgrader_config.py").write_text(shared)
    (home / "teacher/.jupyter").mkdir()
    own = f"c.CourseDirectory.root = '{room.root}'\n{CONFIG_LINE}\n"
    (home / "teacher/.jupyter/nbgrader_config.py").write_text(own)
    users, groups = Path("/etc/passwd").read_text(), Path("/etc/group").read_text()
    for name, id in ACCOUNTS.items():
        users += f"{name}:x:{id}:{id}::{home / name}:/bin/sh\n"
        groups += f"{name}:x:{id}:\n"
        (home / name).mkdir(exist_ok=True)
        succeed(["chown", "-R", f"{id}:{id}", home / name])
        (home / name).chmod(0o700)
    (root / "passwd").write_text(users)
    (root / "group").write_text(groups)
    settings = {
        "JupyterHub": {
            "bind_url": f"http://127.0.0.1:{hub.port}",
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "authenticator_class": "null",
            "services": [{"name": "test", "api_token": hub.token}],
            "load_roles": [
                {
                    "name": "test",
                    "services": ["test"],
                    "scopes": ["admin:servers", "tokens", "read:users"],
                }
            ],
        },
        "Authenticator": {"allowed_users": list(ACCOUNTS)},
        "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{free_port()}"},
        "Spawner": {"http_timeout": PATIENCE, "ip": "127.0.0.1"},
    }
    (root / "hub.json").write_text(json.dumps(settings))
    return f"{tools}:{root}/node_modules/.bin:{Path(shutil.which('node')).parent}:/usr/bin:/bin"


@pytest.fixture
def hub(tmp_path):
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "w") as log:
        os.chmod(folder, 0o755)
        hub = Hub(Path(folder))
        script = (
            "mount --bind passwd /etc/passwd && mount --bind group /etc/group && "
            "exec jupyterhub -f hub.json"
        )
        alone = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
        environment = {"PATH": prepare(hub, tmp_path), "LANG": "C.UTF-8"}
        with subprocess.Popen(
            [*alone, "sh", "-c", script], cwd=folder, env=environment, stdout=log, stderr=log
        ) as process:
            try:
                hub.until(lambda: hub(None, "users/teacher"))
                for user in ACCOUNTS:
                    hub(None, f"users/{user}/server", {})
                    hub.until(lambda user=user: hub(None, f"users/{user}")["server"])
                    hub.tokens[user] = hub(None, f"users/{user}/tokens", {})["token"]
                yield hub
            finally:
                process.kill()


def test_each_student_gets_their_own_mark_and_feedback(hub):
    hub.formgrader(f"assignment/{NAME}/assign")
    hub.formgrader(f"assignment/{NAME}/release")
    file = f"{NAME}/{NAME}.ipynb"
    for user, code in {"ana": solutions(["mae"])["mae"], "bo": mistaken("misses_cancel")}.items():
        hub(user, "assignments/fetch", WHICH)
        work = answered(hub(user, f"api/contents/{file}")["content"], mae=code)
        work["cells"].append(new_cell("markdown", "mine", f"{user} says $a<b$, not <b>this</b>."))
        hub(user, f"api/contents/{file}", {"type": "notebook", "content": work}, "PUT")
        validated = hub(user, "assignments/validate", {"path": file})
        assert validated["success"] and ("failed" in validated["value"]) == (user == "bo")
        assert hub(user, "assignments/submit", WHICH)["success"]
    hub.formgrader(f"assignment/{NAME}/collect")
    for user in ("ana", "bo"):
        hub.formgrader(f"submission/{NAME}/{user}/autograde")
    marks = {s["student"]: s["score"] for s in hub("teacher", f"formgrader/api/submissions/{NAME}")}
    assert marks == {"ana": 3, "bo": 1}
    hub.formgrader(f"assignment/{NAME}/generate_feedback")
    hub.formgrader(f"assignment/{NAME}/release_feedback")
    for user, other in ("ana", "bo"), ("bo", "ana"):
        hub(user, "assignments/fetch_feedback", WHICH)
        [page] = (
            path.read_text() for path in (hub.root / "home" / user).rglob("feedback/*/*.html")
        )
        assert f"{user} says $a&lt;{{}}b$" in page and f"{other} says" not in page
        assert "<b>this" not in page and ("Your misses cancel" in page) == (user == "bo")
