"""Stand-ins for GitHub's runner and its git server, enough to run workflows' steps as written."""

import base64
import contextlib
import os
import re
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml

from tests.courses import run
from tests.forgeries import SECRET
from tests.slow.installing import succeed
from tests.solutions import ROOT

EXAMPLE = ROOT / "docs/examples/mark-class.yml"
LOGIN = base64.b64encode(f"x-access-token:{SECRET}".encode()).decode()
SECRETS = {"secrets.CLASS_TOKEN": SECRET, "secrets.CLASS_SEED": "a made-up seed phrase"}
BASH = ["bash", "--noprofile", "--norc", "-e", "-o", "pipefail", "-c"]
GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]


def with_fresh_python(folder):
    """The environment that setup-python, or a Python image, gives."""
    succeed([sys.executable, "-m", "venv", folder])
    return {"PATH": f"{folder}/bin{os.pathsep}{os.defpath}"}


def commit(folder):
    succeed(GIT, "init", "--quiet", cwd=folder)
    succeed(GIT, "add", "--all", cwd=folder)
    succeed(GIT, "commit", "--quiet", "--allow-empty", "--message=Work", cwd=folder)
    return succeed(GIT, "rev-parse", "HEAD", cwd=folder).strip()


@dataclass
class Job:
    """Runs `run` steps and `uses: ./`. What other people's actions do is left to the test."""

    workspace: Path
    temp: Path
    env: dict = field(default_factory=dict)
    prefix: tuple = ()
    log: str = ""
    status: int = 0

    @property
    def summary(self):
        return (self.temp / "summary").read_text("utf-8")

    def workflow(self, path, context=()):
        self.temp.mkdir()
        [job] = yaml.safe_load(path.read_bytes())["jobs"].values()
        self._steps(job["steps"], dict(context))
        return self

    def _steps(self, steps, context):
        def filled(values):
            return {
                name: re.sub(r"\$\{\{ (\S+) }}", lambda m: context[m[1]], value)
                for name, value in values.items()
            }

        for step in steps:
            if self.status:
                return
            if step.get("uses") == "./":
                action = yaml.safe_load((self.workspace / "action.yml").read_bytes())
                inputs = {name: spec.get("default") for name, spec in action["inputs"].items()}
                inputs = {f"inputs.{k}": v for k, v in (inputs | filled(step["with"])).items()}
                public = {k: v for k, v in context.items() if k.startswith("github.")}
                self._steps(action["runs"]["steps"], public | inputs)
            elif "run" in step:
                assert "${{" not in step["run"], "an expression in a script can inject commands"
                for name, value in self._shell(step["run"], filled(step.get("env", {}))):
                    context[f"steps.{step['id']}.outputs.{name}"] = value

    def _shell(self, script, env):
        output = self.temp / "output"
        output.write_text("")
        env |= {
            "GITHUB_ACTIONS": "true",
            "GITHUB_ACTION_PATH": str(self.workspace),
            "GITHUB_OUTPUT": str(output),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
            "GITHUB_WORKSPACE": str(self.workspace),
            "RUNNER_TEMP": str(self.temp),
        }
        done = run([*self.prefix, *BASH], script, cwd=self.workspace, env=self.env | env)
        self.log, self.status = self.log + done.stdout, done.returncode
        return [line.split("=", 1) for line in output.read_text().splitlines()]


@contextlib.contextmanager
def git_server(folder):
    """Serves folder/OWNER/NAME.git on loopback to the token alone. Gives its URL and requests."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            if self.headers["Authorization"] != f"Basic {LOGIN}":
                return self.send_error(401)
            path, _, query = self.path.partition("?")
            env = {"GIT_PROJECT_ROOT": str(folder), "GIT_HTTP_EXPORT_ALL": "1", "PATH_INFO": path}
            env |= {"REQUEST_METHOD": self.command, "QUERY_STRING": query}
            env["CONTENT_TYPE"] = self.headers.get("Content-Type", "")
            env["GIT_PROTOCOL"] = self.headers.get("Git-Protocol", "")
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            command = ["git", "http-backend"]
            reply = subprocess.run(command, input=body, env=os.environ | env, capture_output=True)
            status = b"404 Not Found" if reply.stdout.startswith(b"Status") else b"200 OK"
            self.wfile.write(b"HTTP/1.0 " + status + b"\r\n" + reply.stdout)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


def mark_class(folder, url, listing, context=(), prefix=(), **env):
    """Run the example workflow in an instructor's private copy of this repository."""
    workspace = folder / "private"
    shutil.copytree(ROOT, workspace, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    (workspace / "class.txt").write_text(listing)
    usual = {"inputs.assignment": "core", "inputs.repositories": "class.txt"}
    usual["github.event.repository.visibility"] = "private"
    job = Job(workspace, folder / "temp", {"GITHUB_SERVER_URL": url} | env, prefix)
    return job.workflow(EXAMPLE, usual | SECRETS | dict(context))
