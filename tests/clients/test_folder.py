"""What only the Python mirror has: a file for each list, and the `sync` command over it."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.support.cast import FARM
from wordhub_client.folder import STATE_FILE, Folder

pytestmark = pytest.mark.slow


@pytest.fixture
def sync(line, tmp_path):
    def sync(**filters):
        line.during(call_command, "sync", line.url, tmp_path, stdout=(printed := StringIO()), **filters)
        return printed.getvalue().strip()

    return sync


def held(folder):
    return {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}


def test_files_equal_the_lists_and_no_other_is_touched(sync, tmp_path, publish, owner, visitor):
    kept, deleted, never_held = publish(), publish(), publish()
    owner.api("DELETE", f"lists/{never_held}/")
    (tmp_path / f"{never_held}.json").write_text('"mine"')
    assert sync() == "2 written, 0 removed, 2 held"
    owner.api("DELETE", f"lists/{deleted}/")
    assert sync() == "0 written, 1 removed, 1 held"
    assert held(tmp_path) == {kept: visitor.read(f"lists/{kept}/"), never_held: "mine"}


def test_a_file_in_the_way_is_kept(sync, tmp_path, publish):
    (tmp_path / f"{(code := publish())}.json").write_text('"mine"')
    with pytest.raises(CommandError, match="is in the way"):
        sync()
    assert held(tmp_path) == {code: "mine"}


@pytest.mark.parametrize("later_fields", [{}, {"filters": {}}])
def test_a_folder_of_an_earlier_release_goes_on(sync, line, tmp_path, owner, visitor, later_fields):
    codes = [owner.create(visibility="unlisted") for _ in range(2)]
    for code in codes:
        (tmp_path / f"{code}.json").write_text(json.dumps(visitor.read(f"lists/{code}/")))
    named = {"lists": ",".join(codes)}
    cursor = visitor.read("sync/", cursor=visitor.read("sync/", **named)["cursor"], **named)["cursor"]
    state = {"cursor": cursor, "held": codes, "unconfirmed": [], "format": 1} | later_fields
    (tmp_path / STATE_FILE).write_text(json.dumps(state))
    owner.edit(codes[0], words=[*FARM, "owl"])
    assert (sync(**named), "difference" in line.last_lists()[0]) == ("1 written, 0 removed, 2 held", True)
    assert held(tmp_path) == {code: visitor.read(f"lists/{code}/") for code in codes}


def test_a_list_synced_before_entries_were_checked_gives_a_child_nothing(python, tmp_path, publish, visitor):
    body = visitor.read(f"lists/{(code := publish())}/")
    del body["unchecked_count"]
    (tmp_path / f"{code}.json").write_text(json.dumps(body))
    (tmp_path / STATE_FILE).write_text(json.dumps({"held": [code]}))
    assert (python.draw(age=12), len(python.draw(age=13)["words"])) == ({"words": [], "withheld": 4}, 4)


def test_a_full_disk_while_changing_the_filter_loses_no_list(sync, tmp_path, publish, monkeypatch):
    codes = {publish(), publish()}
    sync()
    with monkeypatch.context() as full:
        full.setattr(Folder, "write", lambda *_: (tmp_path / "no/room").write_text(""))
        with pytest.raises(CommandError, match="last good copy"):
            sync(age=12)
    sync()
    assert set(held(tmp_path)) == codes


def test_a_language_that_would_empty_the_folder_is_refused(sync, tmp_path, publish):
    code = publish()
    sync()
    for language, message in [("uk", "Did you mean en"), ("fr", "would empty the folder"), ("", "is empty")]:
        with pytest.raises(CommandError, match=message):
            sync(language=language)
    assert list(held(tmp_path)) == [code]


def test_a_mistyped_code_is_named_but_a_deleted_list_is_removed(sync, tmp_path, publish, owner):
    code = publish()
    sync(lists=code.lower())
    with pytest.raises(CommandError, match=f"Did you mean {code}"):
        sync(lists=code[:-1] + ("2" if code[-1] != "2" else "3"))
    assert list(held(tmp_path)) == [code]
    owner.api("DELETE", f"lists/{code}/")
    sync(lists=code)
    assert held(tmp_path) == {}


@pytest.mark.parametrize("language", ["fr", "kr"])
def test_a_languages_last_list_is_removed(sync, tmp_path, publish, owner, language):
    code = publish(language=language)
    sync(language=language)
    owner.api("DELETE", f"lists/{code}/")
    assert [sync(language=language) for _ in range(2)] == [f"0 written, {n} removed, 0 held" for n in (1, 0)]


def test_a_language_with_no_list_yet_gets_its_first(sync, publish):
    assert sync(language="sw").endswith("0 held")
    publish(language="sw")
    assert sync(language="sw").endswith("1 held")


def test_a_lower_age_may_empty_the_folder(sync, publish):
    publish(min_age=10)
    assert sync(language="en", age=12).endswith("1 held")
    assert sync(language="en", age=4).endswith("0 held")


@pytest.mark.parametrize("damage", ["{", "[]", '{"held": 5}', '{"held": [5]}', '{"digests": null}'])
def test_a_damaged_state_is_named_and_deleting_it_mends_the_folder(sync, tmp_path, publish, damage):
    publish()
    sync()
    (tmp_path / STATE_FILE).write_text(damage)
    with pytest.raises(CommandError, match="is damaged"):
        sync()
    (tmp_path / STATE_FILE).unlink()
    assert sync() == "1 written, 0 removed, 1 held"
