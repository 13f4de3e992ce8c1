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


def wheel(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True
    )
    return next(tmp_path.glob("*.whl"))


def test_the_wheel_declares_and_carries_the_licences_of_its_data(tmp_path):
    with zipfile.ZipFile(wheel(tmp_path)) as built:
        names = built.namelist()
        metadata = message_from_bytes(built.read(next(name for name in names if name.endswith("/METADATA"))))
    assert {"MIT", "CC0-1.0", "CC-BY-SA-4.0"} <= set(metadata["License-Expression"].split(" AND "))
    carried = {Path(name).name for name in names if ".dist-info/licenses/" in name}
    assert carried >= {"LICENSE", "CC0-1.0.txt", "CC-BY-SA-4.0.txt", "NOTICE.md", "WORDNET-LICENSE.txt"}


def git_url(tmp_path):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_hub_does_the_whole_job(tmp_path, source):
    programs = tmp_path / "env/bin"
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    install = [programs / "pip", "install", "-q", "--no-compile", "-c", ROOT / "requirements.txt"]
    subprocess.run([*install, source(tmp_path)], check=True)

    with Hub(tmp_path, program=[programs / "wordhub"], PATH=str(programs)) as hub:
        browser = hub.api()
        for path, korean in [("/", "단어 목록"), ("/play/", "마법의 단어"), ("/api/v1/docs/", "")]:
            page = browser.get(path, headers={"Accept-Language": "ko"}).raise_for_status()
            assert korean in page.text
            assets = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))
            assert {browser.get(asset).status_code for asset in assets} == {200}
        made = hub.publish(title="Mine", language="ko", words=["등대", "lighthouse"])
        hub.run("sync", hub.url, "synced", "--language", "ko")
        assert "등대" in (tmp_path / f"synced/{made['code']}.json").read_text()
        assert len(list((tmp_path / "synced").glob("*.json"))) > 32
