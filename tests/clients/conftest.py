import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.clients.libraries import JavaScript, Python
from tests.clients.line import Line
from tests.support.processes import require
from wordhub.lists.finding import feed
from wordhub_client import Hub


@pytest.fixture(scope="session")
def node():
    return require(shutil.which("node"), "Node.js", "nodejs")


@pytest.fixture(scope="module")
def driver(node):
    command, pipe = [node, Path(__file__).with_name("driver.js")], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        yield process


@pytest.fixture(scope="module")
def listening():
    with Line() as line, Hub(line.url) as hub:
        yield line, hub


@pytest.fixture
def line(listening, monkeypatch, no_rate_limits):
    monkeypatch.setattr(feed, "PAGE_ENTRIES", 1)
    line, _hub = listening
    line.spoilers, line.replies = [], []
    return line


@pytest.fixture
def python(line, listening, tmp_path, monkeypatch):
    library = Python(line, tmp_path, listening[1])
    monkeypatch.setattr("wordhub_client.hub.time", SimpleNamespace(sleep=library.waits.append))
    return library


@pytest.fixture
def javascript(line, driver, tmp_path):
    return JavaScript(line, tmp_path, driver)


@pytest.fixture(params=["python", "javascript"])
def library(request):
    return request.getfixturevalue(request.param)
