"""Builds the Dockerfile with Buildah, which needs no engine, on a bare Debian in place of its base."""

import json
import os
import re
import shutil
import ssl
import subprocess

import httpx
import pytest

from tests.support.hub import ROOT
from tests.support.processes import free_port, is_listening, kill_group, require, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.geteuid() != 0, reason="a chroot needs root")]

# Bookworm's Python is 3.11. The host's certificates let pip reach whatever index the host does.
# The real base has passwd, and libstdc++ for its apt.
PACKAGES = "python3-venv,python-is-python3,passwd,libstdc++6"
BASE = "FROM scratch\nADD root.tar /\nCOPY certificates /certificates\nENV PIP_CERT=/certificates\n"
BUILD = ("build", "--isolation=chroot", "--pull-never", "--format=docker", "--tag")


@pytest.fixture
def buildah(tmp_path):
    program = require(shutil.which("buildah"), "Buildah", "buildah")
    store = tmp_path / "store"
    yield [program, "--storage-driver=vfs", f"--root={store}/images", f"--runroot={store}/run"]
    shutil.rmtree(store, ignore_errors=True)  # gigabytes


@pytest.fixture
def base(tmp_path):
    (folder := tmp_path / "base").mkdir()
    bootstrap = require(shutil.which("mmdebstrap"), "mmdebstrap", "mmdebstrap")
    options = ["--variant=essential", f"--include={PACKAGES}", "--dpkgopt=force-unsafe-io"]
    subprocess.run([bootstrap, *options, "bookworm", folder / "root.tar"], check=True)
    shutil.copy(ssl.get_default_verify_paths().cafile, folder / "certificates")
    (folder / "Dockerfile").write_text(BASE)
    yield folder
    shutil.rmtree(folder)


def test_the_image_builds_serves_as_its_own_user_and_passes_its_health_check(buildah, base):
    def run(*arguments):
        return subprocess.check_output([*buildah, *arguments], text=True)

    (name,) = set(re.findall(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE))
    run(*BUILD, name, base)
    run(*BUILD, "wordhub", ROOT)
    config = json.loads(run("inspect", "--type=image", "wordhub"))["Docker"]["config"]
    inside = ("run", "--isolation=chroot", run("from", "--pull-never", "wordhub").strip(), "--")
    assert run(*inside, "id", "--user").strip() == "10001"

    port = free_port()
    serve = [*config["Cmd"], "--host", "127.0.0.1", "--port", str(port)]
    hub = subprocess.Popen([*buildah, *inside, *serve], stdin=subprocess.DEVNULL, start_new_session=True)
    try:
        wait_until(lambda: hub.poll() is not None or is_listening(port), "the hub")
        run(*inside, *(part.replace("8000", str(port)) for part in config["Healthcheck"]["Test"][1:]))
        for path in ("/", "/static/wordhub/css/site.css", "/api/v1/draw/?language=ko"):
            httpx.get(f"http://127.0.0.1:{port}{path}", timeout=60).raise_for_status()
        assert "up to date" in run(*inside, "wordhub", "doctor")
    finally:
        kill_group(hub)
