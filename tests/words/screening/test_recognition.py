import pytest

from wordhub.words.assessment import assess
from wordhub.words.entries import Entry
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.files import known_entries
from wordhub.words.screening import is_recognised, screen_edited_text


def cases(**by_language):
    return [(text, language) for language, texts in by_language.items() for text in texts.split("|")]


@pytest.mark.parametrize(
    ("text", "language"),
    cases(
        en="fire truck|Fire-Trucks|firetruck|a puppy|puppies|mice|jumping|photosynthesis|ubiquitous|Peppa Pig"
        "|brush your teeth|ride a bike|Dr. Seuss|mac & cheese|7|1,000|twenty-one|3rd|B"
        "|fire fly|killer whale|dome|T-shirt|yo-yo|x-ray|one hundred and two|🐶|🐶 dog|사과",
        ko="딸기 우유|딸기우유|강아지들|달리다|손을 씻기|손 씻다|스물다섯|삼십|3월|ㄱ|뽀로로|광합성|apple",
        de="사과",
    ),
)
def test_what_people_type_for_children_is_recognised(text, language):
    assert is_recognised(text, language)


@pytest.mark.parametrize(
    ("text", "language"),
    cases(
        en="your parents don't love you|kitten in a blender|drink bleach|pop a molly|Mike Hunt|buttstuff"
        "|babykiller|eat my 🍑|eat 🍌|🍆|purple giraffe sandwich|ride my horse|your mom|sausage ;)|(.)(.) cat"
        "|69|sixty-nine|420|6 9|80085|happy ending|fingering|the D|butt on|butt ons|kill joy"
        "|S.O.B.|T & A|Fat her|Fat Al|Die, Go!|Hang, man!|Tit le|six nine",
        ko="돼지 같은 게|라면 먹고 갈래|내장 파티|기린 우산|ㅗ|ㅅㅏ과|사.과|십팔",
        sv="bitte|äpple",
    ),
)
def test_nothing_else_is_recognised(text, language):
    assert not is_recognised(text, language)


def test_a_title_for_teenagers_is_not_checked_at_an_age_that_its_author_gave():
    estimated, lowered = (assess([Entry("South Park", age=age)], "en")[0] for age in (None, 5))
    assert (estimated.age >= 13, estimated.unchecked, lowered.unchecked) == (True, False, True)


def test_an_unknown_entry_is_never_estimated_for_children():
    entries = [Entry("buttstuff"), Entry("dogg house", estimated_age=4), Entry("elephnt nap", age=4)]
    words = assess(entries, "en")
    assert [(word.flag, word.age >= 13) for word in words[1:]] == [("unknown", True), ("unknown", False)]
    assert all(word.unchecked for word in words)


@pytest.mark.slow
@pytest.mark.parametrize("language", STARTER_LANGUAGES)
def test_the_hubs_own_entries_for_children_reach_them(language):
    starter = lexicon(language).entries
    entries = [*starter, *(entry for entry in known_entries(language) if entry.age < 13)]
    words = assess(entries, language)
    assert [word.text for word in words if word.unchecked or word.age > word.known_at] == []


@pytest.mark.parametrize(
    ("text", "is_flagged"),
    [
        ("A party list with no alcohol", False),
        ("A fine party list with no alcohol. Have fun!", False),
        ("A party list with alcohol", True),
        ("A party list with no alcohol. Bring vodka.", True),
        ("Vodka party list with no alcohol", True),
    ],
)
def test_a_cleared_text_is_screened_only_where_it_changed(text, is_flagged):
    assert bool(screen_edited_text(text, "en", ["A party list with no alcohol"])) == is_flagged
