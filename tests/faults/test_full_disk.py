import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.cast import FARM, PASSWORD
from tests.support.curator import MANY_WORDS, Curator
from tests.support.hub import bare_hub
from tests.support.processes import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def hub_on_small_disk(tmp_path):
    """The hub, and its data folder as seen from outside the namespace in which 24 MB are mounted there."""
    (data := tmp_path / "data").mkdir()
    if not shutil.which("unshare"):
        pytest.skip("Only Linux lets a test mount a disk.")
    mount = f"mount -t tmpfs -o size=24m tmpfs {data} && echo mounted && cat"
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("This machine lets no test mount a disk.")
        hub = bare_hub(tmp_path)
        inside = ("nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials")
        hub.program = (*inside, f"--wd={tmp_path}", *hub.program)
        yield hub, Path(f"/proc/{holder.pid}/root{data}")


def fill(folder):
    with suppress(OSError), (folder / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


def create(api, words=FARM):
    fields = {"title": "Farm", "language": "en", "visibility": "unlisted", "words": words}
    return api.post("/api/v1/lists/", json=fields)


def test_on_a_full_disk_lists_are_read_and_deleted_and_the_operator_is_told(hub_on_small_disk):
    hub, folder = hub_on_small_disk
    with hub:
        api, unused_token = hub.api(hub.add_user("mina")), hub.add_user("joon")
        curator = Curator(hub)
        curator.save(curator.preview(["cow", "barn"]))
        (curators,) = curator.pages.get("/api/v1/lists/?mine=true").json()["results"]
        curator.post("/accounts/logout/")
        kept, *doomed = [create(api, words).json()["code"] for words in (FARM, MANY_WORDS, FARM)]

        def check_reads_and_a_deletion():
            fill(folder)
            assert hub.api().get("/healthz").json()["database"] == "full"
            # The database's log may have room of its own left.
            wait_until(lambda: create(api).status_code == 507, "a write to be refused")
            for path in (
                "/",
                f"/lists/{kept}/",
                f"/api/v1/lists/{kept}/",
                f"/api/v1/lists/{kept}/export/csv/",
            ):
                assert {hub.api(token).get(path).status_code for token in (None, unused_token)} == {200}
            assert api.delete(f"/api/v1/lists/{(code := doomed.pop())}/").status_code == 204
            assert api.get(f"/api/v1/lists/{code}/").status_code == 404
            fill(folder)

        check_reads_and_a_deletion()
        assert curator.post("/accounts/login/", login="curator", password=PASSWORD).status_code == 302
        assert curator.post(f"/lists/{curators['code']}/delete/").status_code == 302
        assert curator.word_counts() == []

        hub.process.terminate()
        hub.process.wait()
        fill(folder)
        hub.run("backup", hub.folder / "elsewhere.backup")
        fill(folder)
        hub.start()
        check_reads_and_a_deletion()

        (folder / "filler").unlink()
        assert create(api).status_code == 201
    assert "The disk is full" in hub.log.read_text()
    assert "Traceback" not in hub.log.read_text()
