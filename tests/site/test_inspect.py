import json
import os
import subprocess

import pytest
from openpyxl import Workbook

from tests.support.hub import MANAGE, Hub


def inspect(tmp_path, data, *flags):
    (tmp_path / "words").write_bytes(data)
    env = os.environ | {"WORDHUB_DATA": str(tmp_path / "data"), "DATABASE_URL": ""}
    return subprocess.run(
        [*MANAGE, "inspect", tmp_path / "words", *flags], env=env, capture_output=True, text=True
    )


def test_inspect_prints_what_an_upload_would_save_and_needs_no_database(tmp_path, owner):
    table = "id;word;tier\n1;lighthouse;\n2;cocaine;easy\n3;Lighthouse;\n"
    printed = json.loads(inspect(tmp_path, table.encode(), "--json").stdout)
    saved = owner.read(f"lists/{owner.create(words=['lighthouse', {'text': 'cocaine', 'tier': 1}])}/")
    assert printed["words"] == [
        word | {"flag": flag} for word, flag in zip(saved["words"], [None, "adult"], strict=True)
    ]
    assert "Lighthouse" in [dropped["text"] for dropped in printed["dropped"]]
    assert not list((tmp_path / "data").glob("*.sqlite3"))


@pytest.mark.slow
def test_a_guessed_encoding_is_told_and_can_be_overruled(tmp_path):
    data = "cat\ndog\n개".encode("cp949")
    assert "use --encoding NAME" in inspect(tmp_path, data).stdout
    printed = json.loads(inspect(tmp_path, data, "--encoding", "cp949", "--json").stdout)
    assert (printed["words"][-1]["text"], printed["guessed_encoding"]) == ("개", None)


def test_roles_are_taken_and_unused_columns_named(tmp_path):
    data = b"no,word,x,y\n1,cat,fur,purr\n"
    printed = json.loads(
        inspect(tmp_path, data, "--role", "x=forbidden", "--role", "4=forbidden", "--json").stdout
    )
    assert (printed["words"][0]["forbidden"], printed["unused_columns"]) == (["fur", "purr"], ["no"])


def test_a_refusal_goes_to_standard_error_with_exit_1(tmp_path):
    done = inspect(tmp_path, b"cat,dog\n", "--language", "klingon!")
    assert (done.returncode, done.stdout) == (1, "")
    assert "Name the language by its code" in done.stderr


@pytest.mark.slow
def test_words_are_printed_in_utf_8_whatever_the_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert (
        json.loads(inspect(tmp_path, "등대\n펭귄\n".encode(), "--json").stdout)["words"][0]["text"] == "등대"
    )


@pytest.mark.slow
def test_a_clone_reads_a_workbook_from_any_folder(tmp_path):
    workbook = Workbook()
    workbook.active.append(["otter"])
    workbook.save(tmp_path / "words.xlsx")
    assert "otter" in Hub(tmp_path, PYTHONPATH="").run("inspect", "words.xlsx").stdout
