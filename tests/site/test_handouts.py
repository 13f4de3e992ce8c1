"""The export and print pages, and what they keep from a child."""

import re

import pytest

from tests.support.cast import FARM, graded
from wordhub.lists.models import WordList
from wordhub.words.exports import TARGETS
from wordhub.words.lexicon import Lexicon
from wordhub.words.printing.layouts import LAYOUTS

MARKUP = "<img src=x onerror=a()>"
ANIMALS = ["cow", "pig", "hen", "goat", "duck", "horse", "dog", "cat", "sheep"]
NINE = [{"text": text, "age": 4, "emoji": "🐄"} for text in ANIMALS]


def page(person, code, path="print", **query):
    response = person.pages.get(f"/lists/{code}/{path}/", query)
    assert response.status_code == 200
    return response.text


def sheets(text):
    return text.partition('class="leaves')[2].partition("</main>")[0]


def key_of(text, wording):
    return re.search(rf'value="(\w+)"[^>]*><bdi>{wording}</bdi>', text)[1]


@pytest.fixture
def small_lexicon(tmp_path, monkeypatch):
    (tmp_path / "entries").mkdir()
    (tmp_path / "topics.tsv").write_text("header\nfarm\t\tFarm")
    (tmp_path / "entries" / "farm.tsv").write_text("header\nfarm\tcow\t1\t3\tIt moos\t\t\tmilk; grass")
    monkeypatch.setattr("wordhub.words.lexicon.filling.lexicon", lambda language: Lexicon(tmp_path))


def test_every_layout_keeps_users_text_as_text(publish, visitor):
    marked = {"text": MARKUP, "hint": MARKUP, "forbidden": [MARKUP]}
    code = publish(title=MARKUP, words=[marked, *NINE])
    for text in (page(visitor, code, layout=name, pupils=1) for name in LAYOUTS):
        assert ("<img src=x" in text, sheets(text).count("&lt;img src=x") > 1) == (False, True)
    assert "<img src=x" not in page(visitor, code, "export", format="anki", other=MARKUP)


def test_an_address_gives_the_same_sheets_until_it_is_shuffled(publish, visitor):
    code = publish(words=NINE)

    def shuffled(name, times):
        return sheets(page(visitor, code, layout=name, pupils=1, shuffle=times))

    for name in LAYOUTS:
        first = shuffled(name, 0)
        assert shuffled(name, 0) == first
        assert any(shuffled(name, times) != first for times in range(1, 6))


def test_a_child_gets_no_unchecked_field_title_or_description_until_the_host_vouches(owner, visitor):
    cow = {"text": "cow", "age": 3, "hint": "Ask Zuzu", "forbidden": ["Bobo"]}
    code = owner.create(
        visibility="unlisted", title="Lulu says", description="Meet Koko", words=[cow, *NINE[1:]]
    )
    printed = "".join(page(visitor, code, layout=name, age=7, pupils=1) for name in LAYOUTS)
    files = {target: visitor.api("GET", f"lists/{code}/export/{target}/?age=7") for target in TARGETS}
    sent = printed + "".join(f"{file.headers}{file.content}" for file in files.values())
    assert ("cow" in printed, re.findall("Zuzu|Bobo|Lulu|Koko", sent, re.IGNORECASE)) == (True, [])
    assert files["json"].json()["title"] == "Word list"

    offer = page(visitor, code, age=7, review="on")
    assert f"{files['csv']['Fields-Withheld']} hints or other fields that nobody has checked" in offer
    assert "Lulu" not in re.search("<title>.*</title>", offer)[0]
    keys = [key_of(offer, "cow · Ask Zuzu · Bobo"), key_of(offer, "Lulu says · Meet Koko")]
    vouched = sheets(page(visitor, code, layout="flash", age=7, vouch=keys))
    assert ("Ask Zuzu" in vouched, "Lulu says" in vouched) == (True, True)
    assert (
        visitor.read(f"lists/{code}/export/json/", age=7, vouch=",".join(keys))["description"] == "Meet Koko"
    )

    owner.edit(code, title="Lulu shouts", words=[cow | {"hint": "Ask Zuzu again"}])
    assert not re.search("Zuzu|Lulu", sheets(page(visitor, code, layout="flash", age=7, vouch=keys)))


def test_a_title_needs_no_vouching_if_it_is_ones_own_approved_or_a_known_word(
    owner, outsider, visitor, publish
):
    def title(person, code, age=7):
        return person.read(f"lists/{code}/export/json/", age=age)["title"]

    shared = owner.create(visibility="unlisted", title="Lulu says")
    copy = outsider.api("POST", f"lists/{shared}/forks/", {}).json()["code"]
    assert [title(owner, shared), title(visitor, shared, 13)] == ["Lulu says"] * 2
    assert title(outsider, copy) == "Word list"
    assert title(visitor, publish(title="Koko says")) == "Koko says"
    assert title(visitor, owner.create(visibility="unlisted", title="Animals")) == "Animals"


def test_the_lexicon_fills_what_is_needed_and_the_page_counts_the_rest(small_lexicon, publish, visitor):
    code = publish(words=[*FARM[:3], {"text": "hay", "hint": "Dry grass"}])
    flash, taboo = (page(visitor, code, layout=name) for name in ("flash", "taboo"))
    assert re.search("own hint to 1 word.*2 words have no hint.*It moos.*", flash, re.S)
    assert re.search("forbidden words to 1 card.*3 cards have no forbidden words.*milk", taboo, re.S)
    assert re.search("no hint to use.*?>2<.*tractor", page(visitor, code, layout="matching"), re.S)
    quizlet = visitor.api("GET", f"lists/{code}/export/quizlet/")
    assert quizlet.text == "cow\tIt moos\ntractor\t\nscarecrow\t\nhay\tDry grass\n"
    assert (quizlet["Hints-Added"], quizlet["Hints-Missing"]) == ("1", "2")
    assert "It moos" not in visitor.api("GET", f"lists/{code}/export/csv/").text


def test_the_page_says_why_fewer_words_come_out(publish, visitor):
    code = publish(words=graded(*((f"thing {n}", 1, 5) for n in range(361))))
    assert "361 words print in 2 parts. This is part 2." in page(visitor, code, layout="taboo", part=9)
    assert "You asked for 10, which leaves out 351." in page(visitor, code, count=10)
    few = page(visitor, code, layout="bingo", count=8)
    assert ("at least 9" in few, 'class="leaf"' in few) == (True, False)
    assert "Pupils: Ensure this value is less than or equal to 40." in page(visitor, code, pupils=41)


def test_the_released_addresses_print_party_cards_and_a_preview_is_no_download(publish, visitor):
    code = publish()
    old = visitor.pages.get(f"/lists/{code}/export/?format=cards&paper=letter&tier=1,2", follow=True).text
    assert ("Party cards · 3 words" in old, "leaves letter" in old) == (True, True)
    visitor.pages.get(f"/lists/{code}/print/", headers={"HX-Request": "true"})
    assert WordList.objects.get(code=code).downloads == 1
