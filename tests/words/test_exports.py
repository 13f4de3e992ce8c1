import csv
import sqlite3
import tempfile
from io import BytesIO, StringIO
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from wordhub.words.assessment import assess
from wordhub.words.entries import Entry
from wordhub.words.exports import TARGETS, Source
from wordhub.words.reading import read_file
from wordhub.words.sifting import sift
from wordhub.words.word import Word

TRICKY = [
    *("=1+1", "'=1", "-ism", "@home", "salt, pepper", 'say "cheese"', "a;b;c", "x|y", "# one", "1. two"),
    *("word", "total", "easy", "1984", "<b>bold</b>", "사과", "Easy: cat", "beer", "fuck", "{x}", "sep=;"),
]
TEXTS = st.sampled_from(TRICKY) | st.text(max_size=12) | st.text("ab1,;\"' =#|:가", max_size=8)
ENTRIES = st.builds(Entry, TEXTS, st.none() | st.integers(1, 4), st.none() | st.integers(3, 18))
DETAILS = {"title": "Easy, hard", "language": "en", "themes": ["food"], "license": "CC0-1.0", "min_age": 7}


def plain(*texts, tier=1):
    return [Word(text, tier, 5, False, False, None, 0) for text in texts]


def export(name, words):
    return TARGETS[name].write(Source(words, DETAILS, "CODE"))


def as_seen(words):
    return [(word.text, word.tier, word.age, word.tier_given, word.age_given) for word in words]


@pytest.mark.parametrize("name", ["csv", "json"])
@given(first=st.sampled_from(TRICKY), entries=st.lists(ENTRIES, max_size=8))
@example(first="word", entries=[Entry(text) for text in TRICKY])
def test_any_list_uploads_again_to_the_same_words_grades_and_estimates(name, first, entries):
    words = assess(sift([Entry(first), *entries]).entries, "en")
    # Under another language a fresh estimate would differ, so the exported one must be what is kept.
    again = assess(read_file(export(name, words).text.encode()).entries, "de")
    assert [row[:2] + row[3:] for row in as_seen(again)] == [row[:2] + row[3:] for row in as_seen(words)]
    assert as_seen(assess(read_file(export(name, words).text.encode()).entries, "en")) == as_seen(words)


def test_a_grade_changed_in_the_spreadsheet_becomes_the_authors():
    edited = export("csv", plain("cow")).text.replace('"cow",1,5', '"cow",3,5')
    assert as_seen(assess(read_file(edited.encode()).entries, "en")) == [("cow", 3, 5, True, False)]


def test_the_csv_has_a_byte_order_mark_and_no_formula():
    data = export("csv", plain("=1+1", "+82", "사과")).text.encode()
    assert data.startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in csv.reader(StringIO(data.decode("utf-8-sig")))] == [
        "word",
        "'=1+1",
        "'+82",
        "사과",
    ]


def test_skribbl_gets_only_what_it_takes_and_the_rest_is_accounted_for():
    words = plain("a, b", "x" * 33, "y" * 32, *(f"word {n:04}" for n in range(2500)))
    result = export("skribbl", words)
    items = result.text.split(",")
    assert 19_990 < len(result.text) <= 20_000
    assert (items[0], len(items), all(items)) == ("y" * 32, result.count, True)
    assert sorted(items + [entry.text for entry in result.left_out]) == sorted(word.text for word in words)


def hinted(*pairs, **fields):
    return [replace(*plain(text), hint=hint, **fields) for text, hint in pairs]


def test_horsepaste_gets_commas_and_no_more_words_than_it_takes():
    result = export("horsepaste", plain("a, b", *map(str, range(10_001))))
    assert result.text.split(",") == list(map(str, range(10_000)))
    assert [entry.text for entry in result.left_out] == ["a, b", "10000"]


def test_flash_cards_have_the_hint_on_the_back_or_nothing():
    words = hinted(("cow", "It moos"), ("#1", "<b>first"), ('a "b"', ""))
    assert export("quizlet", words).text == 'cow\tIt moos\n#1\t<b>first\na "b"\t\n'
    anki = '#separator:tab\n#html:false\ncow\tIt moos\n"#1"\t"<b>first"\n"a ""b"""\t\n'
    assert export("anki", words).text == anki


def test_a_crossword_maker_gets_answers_without_spaces_and_only_those_with_clues():
    result = export(
        "crossword", hinted(("ice-cream van", "It chimes"), ("북극 곰", "하얘요"), ("cow", ""), ("🦄", "x"))
    )
    assert result.text == "ICECREAMVAN It chimes\n북극곰 하얘요\n"
    assert [entry.text for entry in result.left_out] == ["cow", "🦄"]


def test_both_spreadsheets_hold_every_field_under_one_header():
    lists = {"forbidden": ("fur", "a; b"), "related": ("seal",), "aliases": ("수달",)}
    words = hinted(("otter", "It swims"), category="Rivers", emoji="🦦", **lists)
    header = "word,tier,age,hint,category,emoji,forbidden,related,aliases,estimated_tier,estimated_age"
    row = ("otter", 1, 5, "It swims", "Rivers", "🦦", 'fur; "a; b"', "seal", "수달", 1, 5)
    sheet = openpyxl.load_workbook(BytesIO(export("xlsx", words).content)).active
    assert list(sheet.values) == [tuple(header.split(",")), row]
    first, second = export("csv", words).text.removeprefix("\ufeff").splitlines()
    assert (first, next(csv.reader([second]))) == (header, list(map(str, row)))


@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "007", "http://a.example", "<r><t>a</t></r>", "<r>&</r>"])
def test_text_stays_text_in_a_workbook(text):
    workbook = export("xlsx", hinted((text, text), forbidden=(text,))).content
    row = openpyxl.load_workbook(BytesIO(workbook)).active[2]
    assert {(row[n].value, row[n].data_type, row[n].hyperlink) for n in (0, 3, 6)} == {(text, "s", None)}


def test_no_field_of_a_csv_is_a_formula():
    text = export("csv", hinted(("cow", "=1+1"), category="@a", forbidden=("-b", "c"))).text
    assert text.splitlines()[1] == '"cow",1,5,"\'=1+1","\'@a","","\'-b; c","","",1,5'


def notes_in(words):
    collection = sqlite3.connect(":memory:")
    collection.deserialize(ZipFile(BytesIO(export("apkg", words).content)).read("collection.anki2"))
    return collection.execute("SELECT guid, flds, tags FROM notes JOIN cards ON nid = notes.id").fetchall()


def test_an_anki_deck_has_a_card_for_each_word_and_no_markup_of_the_authors(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    notes = notes_in(hinted(("<img src=x>", "[sound:a.mp3] & b"), ("소", ""), category="On the farm"))
    assert [(fields.split("\x1f"), tags.strip()) for _guid, fields, tags in notes] == [
        (["&lt;img src=x&gt;", "&#91;sound:a.mp3] &amp; b", ""], "On_the_farm"),
        (["소", "", ""], "On_the_farm"),
    ]
    assert notes_in(hinted(("소", "A new hint")))[0][0] == notes[1][0] != notes[0][0]
    assert not list(tmp_path.iterdir())
