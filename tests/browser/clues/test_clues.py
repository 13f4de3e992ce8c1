import pytest
from playwright.sync_api import expect

from tests.games.clues.cases import CASES
from tests.support.screens import DESKTOP

HINTS = {"zebra": "Striped", "walrus": "Tusked", "ostrich": "Leggy"}
DECIDE = """async ({answers, ladders, points}) => {
    const {isRight, key} = await import("/static/clues/js/answers.js");
    const {ladder, pointsFor} = await import("/static/clues/js/ladder.js");
    const among = texts => () => new Set(texts.map(key));
    const line = ({kind, text}) => `${kind} ${text}`;
    return {
        answers: answers.map(c => ({...c, right: isRight(c.guess, c.answers, among(c.others))})),
        ladders: ladders.map(c => ({...c, clues: ladder(c.word, c.order).map(line)})),
        points: points.map(([shown, again]) => [shown, again, pointsFor(shown, again)]),
    };
}"""


@pytest.fixture(scope="module")
def zoo(hub):
    words = [{"text": text, "hint": hint, "age": 5} for text, hint in HINTS.items()]
    return hub.publish(title="Zoo", language="en", words=words)["code"]


def press(page, name):
    """By keyboard, which need not wait for a new screen to settle."""
    control = page.get_by_role("button", name=name, exact=True)
    expect(control).to_be_enabled()
    control.press("Enter")


def hinted_word(page):
    hint = page.locator("[data-screen^=clue] .hint-clue").inner_text()
    return next(text for text in HINTS if HINTS[text] == hint)


def type_in(page, text):
    page.get_by_label("Your answer").fill(text)
    page.keyboard.press("Enter")


def test_the_scripts_decide_every_shared_case_as_the_rules_do(new_page):
    page = new_page()
    page.goto("/play/clues/rules/")
    assert page.evaluate(DECIDE, CASES) == CASES


@pytest.mark.slow
def test_one_person_plays_offline_through_a_reload_and_a_missed_word_comes_back(
    new_page, zoo, assert_accessible
):
    page = new_page(size={"width": 320, "height": 553}, reduced_motion="reduce")
    page.expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page.goto(f"/play/clues/?lists={zoo}&age=8")
    expect(page.get_by_text("Only 3 words fit")).to_be_visible()
    assert_accessible(page)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.set_offline(True)
    press(page, "Start")
    type_in(page, "giraffe")
    expect(page.get_by_text("Not “giraffe”")).to_be_visible()
    missed = hinted_word(page)
    page.reload()
    assert hinted_word(page) == missed
    for _clue in range(3):
        press(page, "Another clue")
    assert_accessible(page)
    press(page, "Show the answer")
    for points in (80, 80, 40):
        press(page, "Next word")
        press(page, "Another clue")
        type_in(page, f"the {hinted_word(page).upper()}s")
        expect(page.get_by_text(f"Right! +{points}")).to_be_visible()
    press(page, "See the results")
    expect(page.locator(".final-score")).to_have_text("200 points")
    expect(page.locator(".rosette")).to_be_visible()
    expect(page.locator(".word-rows b")).to_have_text([missed])
    assert_accessible(page)
    press(page, "Change words or settings")
    expect(page.get_by_text("1 missed word is due")).to_be_visible()


@pytest.mark.slow
def test_a_teacher_runs_a_quiz_and_prints_what_was_missed(new_page, zoo, assert_accessible):
    teacher, pupil = new_page(size=DESKTOP, reduced_motion="reduce"), new_page(reduced_motion="reduce")
    teacher.goto(f"/rooms/?game=clues&lists={zoo}&age=8")
    teacher.get_by_label("Your nickname").fill("Ms Kim")
    press(teacher, "Open the room")
    for name in ("Pick from four", "No clock"):
        press(teacher, name)
    teacher.get_by_role("switch", name="Give out nicknames").press("Space")
    pupil.goto(teacher.url)
    expect(pupil.get_by_text("You will be given a nickname.")).to_be_visible()
    press(pupil, "Join")
    expect(teacher.get_by_text("1 / 60")).to_be_visible()
    assert_accessible(teacher)
    press(teacher, "Start")
    press(teacher, "Another clue")
    word = hinted_word(pupil)
    for page in (teacher, pupil):
        assert_accessible(page)
    press(pupil, word)
    expect(teacher.locator(".standings b")).to_have_text("80")
    press(teacher, "Next word")
    press(teacher, "Show the answer")
    missed = teacher.locator(".big-word").inner_text()
    press(teacher, "End the quiz here")
    expect(pupil.locator(".final-score")).to_have_text("80 points")
    assert_accessible(teacher)
    with teacher.expect_popup() as opened:
        press(teacher, "Keep or print these words")
    expect(opened.value.locator(".entry-card strong")).to_contain_text([missed])
    opened.value.get_by_role("link", name="Print").click()
    expect(opened.value.locator(".leaves")).to_contain_text(missed)
