"""The hub installed outside the checkout, on a machine without gettext."""

import re
import subprocess
import sys
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest

from tests.support.hub import ROOT, Hub

pytestmark = pytest.mark.slow

UV = (sys.executable, "-m", "uv", "--quiet")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    subprocess.run([*UV, "build", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_declares_and_carries_the_licences_of_its_data(wheel):
    with zipfile.ZipFile(wheel) as built:
        names = built.namelist()
        metadata = message_from_bytes(built.read(next(name for name in names if name.endswith("/METADATA"))))
    assert {"MIT", "CC0-1.0", "CC-BY-SA-4.0"} <= set(metadata["License-Expression"].split(" AND "))
    carried = {Path(name).name for name in names if ".dist-info/licenses/" in name}
    assert carried >= {"LICENSE", "CC0-1.0.txt", "CC-BY-SA-4.0.txt", "NOTICE.md", "WORDNET-LICENSE.txt"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_hub_does_the_whole_job(tmp_path, request, source):
    package = request.getfixturevalue("wheel") if source == "wheel" else f"git+{ROOT.as_uri()}"
    programs = tmp_path / "env/bin"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    install = [*UV, "pip", "install", "--python", programs / "python", "-c", ROOT / "requirements.txt"]
    subprocess.run([*install, package], check=True)

    with Hub(tmp_path, program=[programs / "wordhub"], PATH=str(programs)) as hub:
        browser = hub.api()
        for path, korean in [("/", "단어 목록"), ("/play/", "마법의 단어"), ("/api/v1/docs/", "")]:
            page = browser.get(path, headers={"Accept-Language": "ko"}).raise_for_status()
            assert korean in page.text
            assets = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))
            assert {browser.get(asset).status_code for asset in assets} == {200}
        assert browser.get("/static/client/index.js").is_success
        made = hub.publish(title="Mine", language="ko", words=["등대", "lighthouse"])
        hub.run("sync", hub.url, "synced", "--language", "ko")
        assert "등대" in (tmp_path / f"synced/{made['code']}.json").read_text()
        assert len(list((tmp_path / "synced").glob("*.json"))) > 32
