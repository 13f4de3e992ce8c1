"""What comes out of the printer."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.support.screens import DESKTOP
from wordhub.words.lexicon import lexicon

pytestmark = pytest.mark.slow

POINTS = {"a4": (595, 842), "letter": (612, 792)}
# For 20 words and 3 pupils.
PAGES = {
    "cards": 2,
    "mixed": 1,
    "taboo": 3,
    "flash": 4,
    "bingo": 4,
    "search": 4,
    "crossword": 4,
    "matching": 4,
}
LONG_HINT = ("Wombats wander while mumbling warm memories of marmalade. " * 6)[:300]
AWKWARD = [
    {
        "text": "W" * 80,
        "hint": LONG_HINT,
        "emoji": "👨‍👩‍👧‍👦",
        "forbidden": [f"{n} wide words" * 6 for n in range(20)],
    },
    {"text": "가는 말이 고와야 오는 말이 곱다", "hint": "뜻이 아주 긴 설명이에요 " * 21, "emoji": "🐴" * 16},
    {"text": "مدرسة", "hint": "مكان يتعلم فيه الأطفال (كل يوم).", "forbidden": ["طالب", "معلم"]},
    {"text": "internationalization", "hint": "뷁" * 300, "forbidden": [f"{n}" + "m" * 30 for n in range(8)]},
    {"text": "🦄", "hint": "W" * 300},
    *({"text": f"{letter} MOMMY WOMBAT MAMMOTH", "hint": LONG_HINT} for letter in "ABCDEFG"),
]
# Text that leaves the card, square or row that it is in, or a sheet that is too full.
SPILLED = """() => [...document.querySelectorAll(".printed [class*=pt-], .printed > *")].filter((text) => {
  const box = text.parentElement.closest(".band, .target, .cut > div, .board > div, li, header, .printed");
  const [inner, outer] = [text, box].map((each) => each.getBoundingClientRect());
  return inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1;
}).map((text) => text.outerHTML.slice(0, 120))"""


def printed(page, address):
    page.goto(address)
    return pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))


def middle_of(text, sheet):
    letters = sheet.get_textpage()
    start, length = letters.search(text, match_whole_word=True).get_next()
    left, bottom, _right, _top = letters.get_charbox(start)
    return (left + letters.get_charbox(start + length - 1)[2]) / 2, bottom


@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("ko", "a4")])
def test_each_layout_prints_every_word_on_the_pages_that_it_promises(hub, new_page, language, paper):
    texts = [entry.text for entry in lexicon(language).topics["animals"].entries[:20]]
    words = [{"text": text, "hint": f"clue{n}", "forbidden": [f"no{n}"]} for n, text in enumerate(texts)]
    address, page = hub.publish(title="Zoo", language=language, words=words)["page"], new_page(language)
    for layout, count in PAGES.items():
        sheets = printed(page, f"{address}print/?layout={layout}&paper={paper}&pupils=3")
        assert [tuple(map(round, sheet.get_size())) for sheet in sheets] == [POINTS[paper]] * count, layout
        assert str(count) in page.locator("[data-print]").inner_text()
        on_paper = "".join("".join(sheet.get_textpage().get_text_range().split()) for sheet in sheets)
        assert [text for text in texts if text.replace(" ", "") not in on_paper] == [], layout
        assert "WordHub" not in on_paper


@pytest.mark.parametrize(("size", "paper"), [("small", "a4"), ("large", "letter")])
def test_each_hint_lands_behind_its_word(hub, new_page, size, paper):
    words = [{"text": f"front{n}", "hint": f"back{n}"} for n in range(7)]
    address = hub.publish(title="Sides", language="en", words=words)["page"]
    front, back = printed(new_page(), f"{address}print/?layout=flash&paper={paper}&size={size}")
    for word in words:
        (x, y), (back_x, back_y) = middle_of(word["text"], front), middle_of(word["hint"], back)
        assert (front.get_width() - back_x, back_y) == (pytest.approx(x, abs=2), pytest.approx(y, abs=12))


def test_the_longest_words_and_hints_stay_in_their_boxes(hub, new_page):
    address = hub.publish(title="Wide Words " * 7, language="en", words=AWKWARD)["page"]
    page = new_page(size=DESKTOP)
    page.emulate_media(media="print")
    for layout in PAGES:
        page.goto(f"{address}print/?layout={layout}&pupils=1")
        assert (layout, page.locator(".leaf").count() > 0, page.evaluate(SPILLED)) == (layout, True, [])


def test_a_teacher_sees_each_choice_in_the_preview(hub, new_page, assert_accessible):
    words = [entry.text for entry in lexicon("en").topics["animals"].entries[:12]]
    page = new_page()
    page.goto(hub.publish(title="Class 2", language="en", words=words)["page"])
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_label("Pupils")).to_be_hidden()
    page.get_by_label("Bingo").check()
    page.get_by_label("Pupils").fill("2")
    page.get_by_label("Letter").check()
    expect(page.locator(".letter .board")).to_have_count(2)
    before = page.locator(".board").first.text_content()
    page.get_by_role("link", name="Shuffle").click()
    expect(page.locator(".board").first).not_to_have_text(before)
    shuffled = page.locator(".board").first.text_content()
    page.get_by_label("A4").check()
    expect(page.locator(".a4 .board").first).to_have_text(shuffled)
    page.reload()
    expect(page.locator(".a4 .board").first).to_have_text(shuffled)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_a_tick_outlasts_a_change_of_layout(hub, new_page):
    words = [{"text": text, "age": 5} for text in ("cow", "Aunt Zuzu", "Uncle Bobo")]
    fields = {"title": "Farm", "language": "en", "visibility": "unlisted", "words": words}
    page = new_page()
    page.goto(
        hub.api(hub.moderator_token).post("/api/v1/lists/", json=fields).json()["page"] + "print/?age=7"
    )
    page.get_by_role("link", name="Show the words").click()
    page.get_by_label("Aunt Zuzu").check()
    page.get_by_role("button", name="Add the ticked words").click()
    expect(page.locator(".cut p")).to_have_text(["cow", "Aunt Zuzu"])
    page.get_by_label("Taboo cards").check()
    expect(page.locator(".target")).to_have_text(["cow", "Aunt Zuzu"])
    expect(page.get_by_text("Uncle Bobo")).to_have_count(0)
