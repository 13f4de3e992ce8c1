import io
import json
import sqlite3
import zipfile

import docx
import pytest
from hwpx import HwpxDocument

from wordhub.words.documents.apkg import zstd
from wordhub.words.entries import Entry
from wordhub.words.limits import MAX_UNZIPPED_BYTES
from wordhub.words.messages import RefusalError
from wordhub.words.reading import read_file, read_text

ROWS = [["번호", "단어", "뜻", "난이도"], ["1", "otter", "수달", "상"], ["2", "heron", "왜가리", ""]]
ENTRIES = [Entry("otter", 3, hint="수달"), Entry("heron", 3, hint="왜가리")]


def saved(save):
    save(file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_a_word_table_is_read_with_its_merged_cells_and_the_prose_is_named():
    document = docx.Document()
    document.add_paragraph("Learn these by Friday, please.")
    table = document.add_table(3, 4)
    for row, texts in zip(table.rows, ROWS, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(1, 3).merge(table.cell(2, 3))
    reading = read_file(saved(document.save))
    assert (reading.entries, reading.unused_columns) == (ENTRIES, ["번호"])
    assert "by Friday" in reading.dropped[-1].text


def test_a_word_outline_gives_categories():
    document = docx.Document()
    document.add_heading("My words", 0)
    for name, words in {"River": ("otter", "heron"), "Shed": ("rake",)}.items():
        document.add_heading(name)
        for word in words:
            document.add_paragraph(word, "List Bullet")
    entries = read_file(saved(document.save)).entries
    assert [(e.text, e.category) for e in entries] == [
        ("otter", "River"),
        ("heron", "River"),
        ("rake", "Shed"),
    ]


@pytest.mark.parametrize("name", ["words.hwpx", "words.hwp"])
def test_hancom_documents_are_read(tmp_path, name):
    document = HwpxDocument.new()
    document.add_paragraph("3학년 영어 낱말")
    table = document.add_table(3, 4)
    for row, texts in enumerate(ROWS):
        for column, text in enumerate(texts):
            table.set_cell_text(row, column, text)
    table.merge_cells(1, 3, 2, 3)
    document.save_to_path(tmp_path / name)
    assert read_file((tmp_path / name).read_bytes()).entries == ENTRIES


def test_a_page_gives_its_table_and_not_its_scripts_or_menus():
    rows = "<tr><th>단어<th>뜻<th>난이도<tr><td>otter<td>수달<td rowspan=2>상<tr><td>\n heron <td>왜가리"
    page = f"<!DOCTYPE html><script>cat</script><nav>Home</nav><table><tr><td><table>{rows}</table></table>"
    assert read_file(page.encode()).entries == ENTRIES


def collection(*, is_new):
    with sqlite3.connect(":memory:") as base:
        base.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        base.executescript("""
            CREATE TABLE notes (id, mid, flds); CREATE TABLE cards (nid, did, odid);
            CREATE TABLE col (models, decks);
            INSERT INTO cards VALUES (1, 1, 0), (1, 1, 0), (2, 9, 2);
        """)
        notes = [(1, "<ruby>猫<rt>ねこ</rt></ruby>\x1f<b>cat</b>[sound:a.mp3]\x1f7"), (2, "牛\x1fcow\x1f8")]
        base.executemany("INSERT INTO notes VALUES (?, 5, ?)", notes)
        names, decks = ["Front", "Back", "Page"], {1: "JP::Pets", 2: "JP::Farm"}
        if is_new:
            base.executescript("""
                CREATE TABLE fields (ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
                CREATE TABLE decks (id, name COLLATE unicase UNIQUE);
            """)
            base.executemany("INSERT INTO fields VALUES (5, ?, ?)", enumerate(names))
            base.executemany("INSERT INTO decks VALUES (?, replace(?, '::', char(31)))", decks.items())
        else:
            models = {5: {"flds": [{"name": name} for name in names]}}
            listed = {number: {"name": name} for number, name in decks.items()}
            base.execute("INSERT INTO col VALUES (?, ?)", (json.dumps(models), json.dumps(listed)))
    data = base.serialize()
    return zstd.compress(data[:18] + b"\2\2" + data[20:]) if is_new else data


@pytest.mark.parametrize("member", ["collection.anki2", "collection.anki21", "collection.anki21b"])
def test_anki_packages_of_every_age_are_read(member):
    reading = read_file(
        zipped({"collection.anki2": "update Anki", member: collection(is_new=member[-1] == "b")})
    )
    assert reading.entries == [
        Entry("猫", hint="cat", category="Pets", aliases=("ねこ",)),
        Entry("牛", hint="cow", category="Farm"),
    ]
    assert reading.unused_columns == ["Page"]


def test_zip_bombs_are_refused():
    padding = bytes(MAX_UNZIPPED_BYTES + 1)
    with pytest.raises(RefusalError, match="unzips to over"):
        read_file(zipped({"word/document.xml": padding}))
    with pytest.raises(RefusalError, match="too much"):
        read_file(zipped({"collection.anki21b": zstd.compress(padding)}))


LAUGHS = "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)
REFUSED = {
    "declares entities": '<!DOCTYPE a [<!ENTITY b "ha"><!ENTITY c "&b;&b;">]><a><w>&c;</w></a>',
    "aliases repeat": "a: &a [ha, ha]\n" + LAUGHS,
    "20 levels": "a:\n  - " + "[" * 30,
    "nested over": "<a>" * 30 + "cat" + "</a>" * 30,
    "XML is broken at line 2": "<a><w>cat</w>\n<w>dog</a>",
    "YAML is broken at line 4": "- word: cat\n  hint: purrs\n- word: dog\n hint: barks",
    "too tangled": "<p>cat</p>" + "<div>dog" * 400,
    "500 sheets": "<table><tr><td>cat</table>" * 501,
    "600,000 cells": "<table>" + "<td>" * 600_001,
    "1,500,000 cells": "<table><tr>" + "<td colspan=999>" * 20_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_markup_that_is_broken_or_swells_is_refused_by_its_cause(cause):
    with pytest.raises(RefusalError, match=cause):
        read_text(REFUSED[cause])


def test_yaml_aliases_within_reason_are_read():
    text = "- word: cat\n  taboo: &pets [fur, pet]\n- word: dog\n  taboo: *pets"
    assert [entry.forbidden for entry in read_text(text).entries] == [("fur", "pet")] * 2
