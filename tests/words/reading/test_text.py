import pytest

from wordhub.words.entries import Entry
from wordhub.words.reading import Choices, read_text

PETS = ["cat", "dog", "guinea pig"]


def words(text, column=None):
    return [entry.text for entry in read_text(text, Choices(column)).entries]


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nguinea pig",
        "cat\rdog\r\r guinea pig \r",
        "cat, dog, guinea pig",
        "cat;dog;guinea pig;",
        "cat，dog、guinea pig",
        "cat\tdog\tguinea pig",
        "cat | dog | guinea pig",
        "cat,\ndog,\nguinea pig",
        "cat, dog,\nguinea pig",
        "cat, dog; guinea pig,",
        '"cat", "dog", "guinea pig"',
        "'cat', 'dog', 'guinea pig'",
        '"cat",\n"dog",\n"guinea pig"',
        "Pets: cat, dog, guinea pig",
        "Pets:\ncat, dog, guinea pig",
        "My pets\n\ncat, dog, guinea pig",
        "word\ncat\ndog\nguinea pig",
        "- cat\n* dog\n•guinea pig",
        "-cat\n-dog\n-guinea pig",
        "Pets\n*cat\n*dog\n*guinea pig",
        "·cat\n·dog\n·guinea pig",
        "ㆍcat\nㆍdog\nㆍguinea pig",
        "가. cat\n나. dog\n다) guinea pig",
        "-cat : 고양이\n-dog : 개\n-guinea pig : 기니피그",
        "cat(고양이)\ndog (개)\nguinea pig(기니피그)",
        "•\tcat\n•\tdog\n•\tguinea pig",
        "1. cat\n2) dog\n(3) guinea pig",
        "1.cat\n2.dog\n3.guinea pig",
        "1.\tcat\n2.\tdog\n3.\tguinea pig",
        "1 cat\n2 dog\n3 guinea pig",
        "1 - cat\n2 - dog\n3 - guinea pig",
        "1. cat, 2. dog, 3. guinea pig",
        "- [ ] cat\n- [x] **dog**\n- [guinea pig](pig.md)",
        "# Pets, mostly\n\ncat\ndog\n---\n## Small\nguinea pig",
        "Pets\n====\ncat\ndog\nguinea pig",
        "Pets\n- cat\n- dog\n- guinea pig",
        "[Pets]\ncat\ndog\n\tguinea pig",
        "cat - purrs, naps\ndog - barks, runs\nguinea pig - squeaks, eats",
        "cat: it purrs\ndog: it barks, loudly\nguinea pig: it squeaks",
        "1. **cat** – it purrs\n2. **dog** – it barks\n3. **guinea pig** – it squeaks",
        "cat n. 고양이\ndog n. 개\nguinea pig n. 기니피그",
        "Day 1\ncat\t고양이\nDay 2\ndog\t개\nguinea pig\t기니피그",
        "cat=Katze\ndog=Hund\nguinea pig=Meerschweinchen",
        "cat 고양이\ndog 개\nguinea pig 기니피그",
        "cat : 고양이, 야옹이, 나비\ndog : 개, 강아지, 멍멍이\nguinea pig : 기니피그, 모르모트, 쥐",
        "cat     Katze\ndog     Hund\nguinea pig  Meerschweinchen",
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(text):
    assert words(text) == PETS


@pytest.mark.parametrize(
    "lines",
    [
        ["7 Up", "1984", "C#", "-ism", "3.14", "#hashtag", "50 Cent", "M*A*S*H", "AC/DC", "R&amp;B"],
        ["Jaws", "Eat, Pray, Love", "Up", "I, Robot", "Spider-Man: Homecoming"],
        ["Hello, world", "apple", "Yes, please", "pear", "No, thanks"],
        ["apple", "Eat, Pray, Love"],
        ["Spider-Man: Homecoming", "Avengers: Endgame", "Mission: Impossible"],
        ["Spider-Man: Homecoming"],
        ["1,000 miles", "apple", "pear"],
        ["easy", "medium", "hard", "soft"],
        ['"Weird Al" Yankovic', "Cher"],
        ["7 Up", "50 Cent", "21 Jump Street"],
        ["Apollo 11", "Apollo 13", "Area 51", "Route 66", "Catch 22"],
        ["SNS 중독", "TV 리모컨", "USB 메모리"],
        ["[sic] burn", "cat"],
        ["-ism", "-ology", "cat", "dog"],
        ["3·1 운동", "either / or", "배(과일)", "배(탈것)"],
    ],
)
def test_phrases_and_odd_words_stay_whole(lines):
    reading = read_text("\n".join(lines))
    assert [entry.text for entry in reading.entries] == lines
    assert reading.dropped == []


@pytest.mark.parametrize(
    "text",
    [
        "Easy:\ncat\ndog\nHard:\nlynx",
        "# Words\n## Easy words\n### Pets\n- cat\n- dog\n## Hard\n- lynx",
        "쉬움\ncat\ndog\n\n어려움\nlynx",
        "**Easy**\ncat\ndog\n\n**Hard**\nlynx",
        "Easy: cat, dog\nHard: lynx",
        "[easy]\ncat; dog\n[hard]\nlynx",
        "cat - easy\ndog - easy\nlynx - hard",
    ],
)
def test_a_tier_heading_rates_the_words_under_it(text):
    assert [(e.text, e.tier) for e in read_text(text).entries] == [("cat", 1), ("dog", 1), ("lynx", 3)]


def test_a_tier_ends_at_the_next_heading_of_its_level():
    reading = read_text("## Easy\ncat\n## Others\ndog")
    assert reading.entries == [Entry("cat", 1), Entry("dog", category="Others")]


def test_words_over_several_lines_can_be_flipped_to_a_table():
    text = "cat, dog, pig\ncow, hen, fox"
    reading = read_text(text)
    assert (len(reading.entries), reading.sheets[0].layouts) == (6, ["words", "cards", "groups"])
    assert words(text, 2) == ["dog", "hen"]


def test_a_table_can_be_flipped_to_words():
    text = "cat,고양이\ndog,개"
    assert words(text) == ["cat", "dog"]
    assert words(text, 0) == ["cat", "고양이", "dog", "개"]


def test_a_split_pair_can_be_put_together_again():
    text = "salt - pepper\nhide - seek"
    assert words(text, 3) == ["salt - pepper", "hide - seek"]
    assert words(text, 0) == ["salt", "pepper", "hide", "seek"]


@pytest.mark.parametrize(
    "text",
    [
        "Pets: cat, dog, fish\nFarm: cow, hen, pig",
        "Pets - cat, dog, fish\nFarm - cow, hen, pig",
        "Pets: cat / dog / fish\nFarm: cow / hen / pig",
        "Pets\ncat, dog, fish\n\nFarm\ncow, hen, pig",
        "1. Pets\ncat, dog, fish\n2. Farm\ncow, hen, pig",
        "■ Pets\ncat, dog, fish\n■ Farm\ncow, hen, pig",
    ],
)
def test_labelled_runs_are_categories(text):
    assert words(text) == ["cat", "dog", "fish", "cow", "hen", "pig"]


def test_a_meaning_in_brackets_is_a_column_without_them():
    assert words("cat(고양이)\ndog(개)\nhen(닭)", 2) == ["고양이", "개", "닭"]


def test_a_plain_list_raises_no_question():
    assert read_text("cat\ndog\nice cream\nhen").sheets[0].layouts == ["words"]
