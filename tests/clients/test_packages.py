"""Each library is built, installed in a clean place and used as its README says, against a real hub."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.hub import ROOT
from tests.support.processes import free_port

pytestmark = pytest.mark.slow

PYTHON, JS = ROOT / "clients/python", ROOT / "clients/js"
UV = (sys.executable, "-m", "uv", "--quiet")
TSC = ROOT / "node_modules/.bin/tsc"
needs_tsc = pytest.mark.skipif(not TSC.exists(), reason="`make lint` installs TypeScript")


def run(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def example_in(package, language, hub):
    code = re.search(f"```{language}\n(.*?)```", (package / "README.md").read_text("utf-8"), re.DOTALL)[1]
    return code.replace("http://127.0.0.1:8000", hub.url)


def test_the_python_package_runs_its_readme_and_its_game_without_django(tmp_path, hub):
    run(*UV, "build", "--out-dir", tmp_path, PYTHON, cwd=tmp_path)
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    python, pins = tmp_path / "env/bin/python", ROOT / "requirements.txt"
    run(*UV, "pip", "install", "--python", python, "-c", pins, *tmp_path.glob("*.whl"), cwd=tmp_path)
    [installed] = tmp_path.glob("env/lib/*/site-packages")
    assert (installed / "wordhub_client/py.typed").exists()
    assert not (installed / "django").exists()

    env = os.environ | {"WORDHUB_TOKEN": hub.add_user("reader_of_readmes"), "PYTHONPATH": ""}
    printed = run(python, "-c", example_in(PYTHON, "python", hub), cwd=tmp_path, env=env)
    assert printed.endswith("5 words, drawn offline\n")

    game = (python, PYTHON / "examples/guess.py", "--language", "ko")
    assert run(*game, hub.url, cwd=tmp_path, input="?\n" * 5).endswith("You got 0 of 5.\n")
    assert run(*game, hub.url, cwd=tmp_path, input="").endswith("Bye.\n")
    offline = run(*game, f"http://127.0.0.1:{free_port()}", cwd=tmp_path, input="?\n" * 5)
    assert ("Cannot reach" in offline, offline.count("It was: ")) == (True, 5)


@pytest.fixture(scope="module")
def project(node, hub, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    packed = run("npm", "pack", "--silent", JS, cwd=folder).strip()
    run("npm", "install", "--offline", "--no-audit", packed, cwd=folder)
    (folder / "example.js").write_text(example_in(JS, "js", hub))
    return folder


def test_the_javascript_package_runs_its_readme(node, project):
    assert run(node, "example.js", cwd=project).endswith("5 words, drawn offline\n")


@needs_tsc
def test_its_types_take_the_readme_and_refuse_a_slip(project):
    (project / "example.ts").write_text(
        (project / "example.js").read_text() + '// @ts-expect-error\nmirror.draw({ age: "seven" });\n'
    )
    run(TSC, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "example.ts", cwd=project)


@needs_tsc
def test_its_types_are_those_of_its_source(tmp_path):
    run(TSC, "--project", JS, "--outDir", tmp_path, cwd=ROOT)
    made, kept = (
        {path.name: path.read_text() for path in each.iterdir()} for each in (tmp_path, JS / "types")
    )
    assert made == kept, "Run `make format`."
