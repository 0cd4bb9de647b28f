"""A stand-in for Gradescope's container: a minimal Debian, with its own mounts and processes."""

import json
import os
import shutil
import ssl
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from tests.courses import FIRSTFIT, run
from tests.slow.installing import succeed

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can make the container")
_PATH = "/opt/python/bin:/usr/sbin:/usr/bin:/sbin:/bin"
_BUNDLE, _TRUST = "/etc/host-certificates.crt", ("PIP_CERT", "SSL_CERT_FILE")


@dataclass(frozen=True)
class Image:
    root: Path

    @property
    def autograder(self):
        return self.root / "autograder"

    def run(self, *words, prefix=()):
        inside = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={self.root}"]
        settings = [f"PATH={_PATH}", "HOME=/root", *(f"{name}={_BUNDLE}" for name in _TRUST)]
        return run([*prefix, *inside, "--wd=/autograder", "env", "-i", *settings], *words, cwd="/")

    def grade(self, fill, prefix=()):
        """`fill` is given the empty submission folder. Returns results.json."""
        for name in ("submission", "results"):
            shutil.rmtree(self.autograder / name, ignore_errors=True)
            (self.autograder / name).mkdir()
        (self.autograder / "submission_metadata.json").write_text('{"id": 1, "users": []}')
        # Each submission gets a new container, in which nothing has been closed yet.
        self.autograder.chmod(0o755)
        (self.root / "tmp/autograder.zip").chmod(0o644)
        fill(self.autograder / "submission")
        log = self.run("/autograder/run_autograder", prefix=prefix).stdout
        return json.loads((self.autograder / "results/results.json").read_bytes()) | {"log": log}


@cache
def _debian(folder):
    succeed(["debootstrap", "--variant=minbase", "bookworm", folder])
    # So that the installers reach their registries as they do from outside.
    shutil.copy("/etc/hosts", folder / "etc")
    bundle = ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt"
    shutil.copy(bundle, f"{folder}{_BUNDLE}")
    return folder


def build_image(base, python):
    """The assignment `core`, in an image whose own Python is apt's or the version given."""
    image, release = Image(base / f"image-{python}"), base / f"release-{python}"
    succeed(["cp", "-a", _debian(base / "debian"), image.root])
    if python != "apt":
        create = ["micromamba", "create", "--yes", "--always-copy", "--channel=conda-forge"]
        succeed(create, "--prefix", image.root / "opt/python", f"python={python}")
    succeed(FIRSTFIT, "release", release, "--for=gradescope", "--assignment=core")
    with zipfile.ZipFile(shutil.copy(release / "autograder.zip", image.root / "tmp")) as archive:
        archive.extractall(image.autograder / "source")
    os.chmod(shutil.copy(image.autograder / "source/run_autograder", image.autograder), 0o755)
    done = image.run("bash", "source/setup.sh")
    assert done.returncode == 0 and "Score: 12 of 12" in done.stdout, done.stdout
    return image
