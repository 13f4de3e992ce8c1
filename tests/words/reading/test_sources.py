import gzip
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhub.words.cleaning import clean
from wordhub.words.entries import Entry
from wordhub.words.limits import MAX_FILE_BYTES
from wordhub.words.messages import RefusalError
from wordhub.words.reading import Choices, Layout, read_file, read_text
from wordhub.words.reading.formats.containers import OLE


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, "cat")
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_korean_spreadsheet_exports_are_decoded(encoding):
    data = "단어\t난이도\r\n사과\t쉬움\r\n똠얌꿍\t어려움\r\n".encode(encoding)
    assert read_file(data).entries == [Entry("사과", 1), Entry("똠얌꿍", 3)]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_first_accent_far_into_a_file_is_decoded(encoding):
    data = "".join(f"{'long ' * 12}{number}x\n" for number in range(4000)) + "Käse"
    assert read_file(data.encode(encoding)).entries[-1] == Entry("Käse")


@pytest.mark.parametrize("encoding", ["utf-8", "cp949", "utf-16"])
@pytest.mark.parametrize(
    "first",
    ["BMW", "MZ세대", "GIF89a", "RIFF", "PK", "OTTO", "ID3", "dex", "PAR1", "8BPS", "HWP Document File"],
)
def test_a_first_word_like_a_file_signature_is_a_word(first, encoding):
    words = [first, "사과", "기차", "고양이", "학교", "선생님", "바나나", "자동차"]
    assert read_file("\n".join(words).encode(encoding)).entries == list(map(Entry, words))


LEGACY = {
    "gbk": "苹果 学校 老师 朋友 电脑 飞机 火车 医生 音乐 电影 太阳 月亮",
    "big5": "蘋果 學校 老師 朋友 電腦 飛機 火車 醫生 音樂 電影 太陽 月亮",
    "shift_jis": "りんご 学校 先生 ともだち パソコン 飛行機 電車 医者 音楽 映画 太陽 さくら",
    "cp1250": "jabłko szkoła książka przyjaciel słońce księżyc żółw pociąg łóżko miłość ręka źródło",
    "cp1251": "яблоко школа учитель друг книга самолёт поезд врач музыка кино солнце луна",
    "cp1254": "ağaç öğretmen arkadaş güneş ışık çiçek kuş yağmur kapı şeker köpek balık",
}


@pytest.mark.parametrize("encoding", LEGACY)
def test_a_dozen_words_show_their_encoding_and_the_guess_is_named(encoding):
    words = LEGACY[encoding].split()
    data = "\r\n".join(words).encode(encoding)
    reading = read_file(data)
    assert reading.entries == list(map(Entry, words))
    assert data.decode(reading.guessed_encoding).split() == words


@pytest.mark.parametrize("data", [b"cat\ndog", "cat\ncafé".encode(), "cat\n개".encode("utf-16")])
def test_ascii_and_unicode_are_no_guess(data):
    assert read_file(data).guessed_encoding is None


def test_a_given_encoding_overrules_the_guess():
    reading = read_file("cat\ndog\n개".encode("cp949"), Choices(encoding="CP949"))
    assert (reading.entries[-1], reading.guessed_encoding) == (Entry("개"), None)


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "punycode", "undefined", "utf\0", "100%s"])
def test_a_name_that_is_no_encoding_is_refused(name):
    with pytest.raises(RefusalError, match="is not an encoding"):
        read_file(b"cat", Choices(encoding=name))


@pytest.mark.parametrize(("written", "named", "line"), [("cp949", "utf-8", 3), ("utf-16", "cp1252", 1)])
def test_bytes_that_do_not_fit_are_refused_by_their_line(written, named, line):
    with pytest.raises(RefusalError, match=f"Line {line} is not {named}"):
        read_file("cat\r\ndog\r\n개".encode(written), Choices(encoding=named))


REFUSED = {
    "is empty": b"",
    "No words": b" \r\n,,\n",
    "larger than 5 MB": b"a" * (MAX_FILE_BYTES + 1),
    "80 characters": b"cat dog " * 50,
    "PDF": b"%PDF-1.7\n1 0 obj",
    "RTF": rb"{\rtf1\ansi cat}",
    "Word 97": OLE + bytes(500) + "WordDocument\0".encode("utf-16-le"),
    "PowerPoint": zipped("ppt/presentation.xml"),
    "damaged": zipped("word/document.xml"),
    "an image": b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><text>cat</text></svg>',
    "zip or": zipped("words.txt"),
    "archive": gzip.compress(bytes(range(256)), mtime=0),
    "Type or paste": b"BM6\x0c\0\0\0\0\0\0" + b"\xff" * 3000,
    "image": b"\x89PNG\r\n\x1a\n" + bytes(40),
    "password": OLE + bytes(600),
    "not a text file": bytes(range(256)) * 4,
    "Remove repeats": b"a\n" * 300_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_by_its_cause(cause):
    with pytest.raises(RefusalError, match=cause):
        read_file(REFUSED[cause])


def test_pasted_text_has_the_size_limit_of_a_file():
    with pytest.raises(RefusalError, match="5 MB"):
        read_text("가" * (MAX_FILE_BYTES // 3 + 1))


PIECES = [
    *'\n\n\n,,\t;|"[]{}:#-*= 、\0\ud800',
    " - ",
    ": ",
    "1. ",
    "cat",
    "사과",
    "word",
    "tier",
    "easy",
    "hard",
    "7",
]
PIECES += [
    "#separator:tab\n",
    "sep=;\n",
    "---",
    "<b>",
    "\n  - ",
    "hint: ",
    "\n\n",
    "/",
    "<table><tr><td>",
    "</a>",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(TEXTS, st.none() | st.integers(0, 3), st.none() | st.sampled_from(Layout))
def test_any_text_gives_clean_words_or_a_refusal(text, column, layout):
    try:
        reading = read_text(text, Choices.named_in({"column": column, "layout": layout}))
    except RefusalError:
        return
    assert reading.entries
    assert all(entry.text == clean(entry.text) != "" for entry in reading.entries)
