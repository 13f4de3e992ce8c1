import json

import pytest

from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError
from wordhub.words.reading import Choices, read_text


def read(document, column=None):
    return read_text(json.dumps(document), Choices(column))


@pytest.mark.parametrize(
    "document",
    [
        ["cat", "dog", 1984, None, True],
        {"about": "some words", "things": ["cat", "dog", "1984"]},
        {"name": "mix", "accents": [["a", "á"]], "words": ["cat", "dog", "1984"]},
        {"pets": ["cat", "dog"], "items": ["1984"]},
        {"data": {"en": {"pets": ["cat", "dog"], "books": ["1984"]}}},
        [{"name": "Pets", "words": ["cat", "dog"]}, {"name": "Books", "words": ["1984"]}],
        [{"id": 1, "name": "cat"}, {"id": 2, "name": "dog"}, {"id": 3, "name": "1984"}],
        [{"thing": "cat"}, {"thing": "dog"}, {"thing": "1984"}],
        [{"word": word, "banned": ["x", "y"]} for word in ("cat", "dog", "1984")],
        [{"name": word, "colours": ["x"]} for word in ("cat", "dog", "1984")],
        ["cat", {"text": "dog"}, "1984"],
        {"cat": "purrs", "dog": "barks", "1984": "a novel"},
        {"1": "cat", "2": "dog", "3": "1984"},
        {"cat": ["purr"], "dog": ["bark"], "1984": ["Orwell"]},
        {"cat": {"legs": 4}, "dog": {"legs": 4}, "1984": {"legs": 0}},
        {"a1": {"word": "cat"}, "a2": {"word": "dog"}, "a3": {"word": "1984"}},
        [["cat", "dog"], ["1984"]],
    ],
)
def test_words_are_found_in_any_shape(document):
    assert [entry.text for entry in read(document).entries] == ["cat", "dog", "1984"]


@pytest.mark.parametrize(
    "document",
    [
        {"easy": ["cat"], "hard": ["lynx"]},
        {"쉬움": {"pets": ["cat"]}, "어려움": {"wild": ["lynx"]}},
        {"pets": {"easy": ["cat"]}, "wild": {"hard": ["lynx"]}},
        [{"difficulty": 1, "words": ["cat"]}, {"name": "Hard", "words": ["lynx"]}],
        [{"단어": "cat", "난이도": "하"}, {"난이도": "상", "단어": "lynx"}],
        {"cat": {"tier": 1}, "lynx": {"tier": 3}},
        {"cat": "easy", "lynx": "hard"},
        [["word", "tier"], ["cat", 1], ["lynx", 3]],
    ],
)
def test_tiers_come_from_keys_and_fields(document):
    assert [(entry.text, entry.tier) for entry in read(document).entries] == [("cat", 1), ("lynx", 3)]


def test_an_exported_list_reads_back_exactly():
    words = [{"text": text, "tier": 2, "age": 7} for text in ("1. a, b", "# c", "easy", "'=d")]
    reading = read({"title": "Mix", "themes": ["food"], "words": words})
    assert reading.entries == [Entry(**word) for word in words]


def test_json_lines_are_records():
    assert read_text('{"word": "cat", "age": 4}\n{"word": "dog"}\n').entries == [
        Entry("cat", age=4),
        Entry("dog"),
    ]


def test_json_is_read_inside_a_code_fence_and_below_a_comment():
    assert read_text('```json\n// pets\n["cat", "dog"]\n```').entries == [Entry("cat"), Entry("dog")]


def test_a_repeated_key_loses_no_words():
    assert read_text('{"easy": ["cat"], "easy": ["dog"]}').entries == [Entry("cat", 1), Entry("dog", 1)]


def test_keys_and_members_can_be_flipped():
    document = {"pets": ["cat", "dog"], "farm": ["cow", "hen"]}
    assert [entry.text for entry in read(document).entries] == ["cat", "dog", "cow", "hen"]
    assert [entry.text for entry in read(document, 1).entries] == ["pets", "farm"]


def test_broken_json_is_refused_by_position():
    with pytest.raises(RefusalError, match="line 2, character 7"):
        read_text('["cat",\n"dog" "hen"]')


@pytest.mark.parametrize("depth", [25, 100_000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(RefusalError, match="20 levels"):
        read_text("[" * depth + '"cat"' + "]" * depth)
