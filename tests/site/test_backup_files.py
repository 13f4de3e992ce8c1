"""What `backup` and `restore` refuse before they touch anything. tests/faults has the rest."""

import gzip
from io import BytesIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from tests.support.hub import bare_hub
from wordhub.site.backups import archive


def backup_bytes(migrations=()):
    archive.write(file := BytesIO(), migrations, [list(range(5000))])
    return file.getvalue()


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a WordHub backup"),
        (b"cow\nbarn\n", "not a WordHub backup"),
        (gzip.compress(b"cow\nbarn\n"), "not a WordHub backup"),
        (backup_bytes()[:-1], "damaged"),
        (backup_bytes()[:3000], "damaged"),
        (flipped(backup_bytes(), 3000), "damaged"),
        (gzip.compress(archive.MARK + b'{"format": 2}\n'), "later release"),
        (backup_bytes([("lists", "9999_future")]), r"later release.*lists\.9999_future"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_without_opening_the_database(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(CommandError, match=cause):
        call_command("restore", tmp_path / "file", "--overwrite")


@pytest.mark.parametrize("data", [b"", b"my thesis", gzip.compress(b"my thesis"), b"\x1f\x8b"], ids=range(4))
def test_a_backup_replaces_no_other_file_even_through_a_link(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    (tmp_path / "link").symlink_to("file")
    for path in (tmp_path / "file", tmp_path / "link", tmp_path, settings.DATA_DIR / "secret"):
        with pytest.raises(CommandError, match="is not a backup"):
            call_command("backup", path)
    assert (tmp_path / "file").read_bytes() == data


@pytest.mark.slow
def test_a_backup_replaces_an_earlier_one_but_takes_no_name_of_the_databases(tmp_path):
    (hub := bare_hub(tmp_path)).add_user("mina")
    (tmp_path / "hub.backup").write_bytes(backup_bytes())
    hub.run("backup", "hub.backup")
    assert b"mina" in gzip.decompress((tmp_path / "hub.backup").read_bytes())
    assert hub.run("backup", "data/wordhub.sqlite3-reserve", check=False).returncode == 1


def test_a_failed_backup_leaves_the_earlier_one_and_no_draft(tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "hub.backup").write_bytes(earlier := backup_bytes())
    assert "holds no hub" in bare_hub(tmp_path).run("backup", folder / "hub.backup", check=False).stderr
    assert [path.read_bytes() for path in folder.iterdir()] == [earlier]
