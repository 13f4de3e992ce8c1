import re

import pytest

from tests.support.cast import FARM, graded
from wordhub.lists.models import Cover, Version, WordList

UNKNOWN = ["Aunt Zuzu", "Uncle Bobo", "Cousin Mimi"]


@pytest.fixture
def long_list(owner, monkeypatch):
    monkeypatch.setattr("wordhub.moderation.paging.ROWS_A_PAGE", 3)
    return owner.create(visibility="public", words=[*FARM, *UNKNOWN, "gin", "fuck"])


def unseen(page):
    found = re.search(r"Not shown to you yet</strong>: (.*?)</p>", page.text)
    return found and found[1]


def test_pages_put_the_gravest_first_and_say_what_was_not_shown(long_list, review):
    page = review(long_list)
    assert page.boxes("strike_words")[:2] == ["fuck", "gin"]
    assert re.fullmatch(r".*Unchecked \d · Other words 4", unseen(page))
    assert "Approving checks every entry" in page.text
    shown = page.boxes("strike_words")
    page = page.send(turn_to=2)
    assert (unseen(page), "None of these is flagged" in page.text) == ("Other words 3", True)
    last = page.send(turn_to=3)
    assert len({*shown, *page.boxes("strike_words"), *last.boxes("strike_words")}) == 9
    assert unseen(last) is unseen(last.send(turn_to=1)) is None


def test_ticks_and_typing_survive_paging_and_errors(owner, long_list, review):
    page = review(long_list).send(strike_words=["fuck"], clear_words=["gin"], reason="Tidied", turn_to=3)
    page = page.send(strike_words=["harvest", "scarecrow"], turn_to=1)
    assert (page.ticked("strike_words"), page.ticked("clear_words")) == (["fuck"], ["gin"])
    page = page.send(decision="reject").send(turn_to=3).send(untick=["scarecrow"], turn_to=2)
    page.send(decision="approve")
    decision = owner.user.notices.get()
    assert (decision.struck_words, decision.cleared_words, decision.reason) == (
        ["fuck", "harvest"],
        ["gin"],
        "Tidied",
    )


def test_a_save_between_pages_starts_over_and_clears_nothing_unread(owner, long_list, review):
    page = review(long_list).send(strike_words=["fuck"], clear_words=["gin"], turn_to=2)
    owner.edit(long_list, words=[*FARM, *UNKNOWN, {"text": "gin", "hint": "Drink it"}, "fuck"])
    page = page.send(turn_to=3)
    assert ("pages start again" in page.text, "Unchecked" in unseen(page)) == (True, True)
    assert (page.ticked("strike_words"), page.ticked("clear_words")) == (["fuck"], [])


def test_striking_all_reaches_other_pages(owner, review, monkeypatch):
    monkeypatch.setattr("wordhub.moderation.paging.ROWS_A_PAGE", 1)
    code = owner.create(visibility="public", words=["cow", "gin", "rum", "fuck"])
    review(code).send(strike_raising="").send(decision="approve")
    assert owner.texts(code) == ["cow"]


@pytest.mark.parametrize(
    "carried", ["{", "[]", '{"version": 99999999999999999999}', '{"version": 7, "seen": [-1]}']
)
def test_a_damaged_form_still_gets_a_page(long_list, review, carried):
    assert review(long_list).send(carried=carried, turn_to="x").response.status_code == 200


def test_a_decision_leads_to_the_next_list_and_past_a_skipped_one(owner, review):
    first, second, third = (owner.create(visibility="public") for _ in range(3))
    steps = [(first, {"skip": ""}), *((code, {"decision": "approve"}) for code in (second, third, first))]
    places = [review(code).send(**pressed).response["Location"] for code, pressed in steps]
    assert places == [*(f"/moderation/{code}/" for code in (second, third, first)), "/moderation/"]


def is_routine(moderator, code):
    is_marked = "Routine edit" in moderator.pages.get("/moderation/").text
    assert moderator.read(f"moderation/{code}/")["routine"] == is_marked
    return is_marked


@pytest.mark.parametrize(
    ("edit", "routine"),
    [
        ({"words": [*FARM, "owl"]}, True),
        ({"words": FARM[1:]}, True),
        ({"words": [*FARM[1:], *graded(("hen", 1, 4))]}, True),
        ({"words": [*FARM, *graded(("Aunt Zuzu", 1, 5))]}, False),
        ({"words": [*FARM, {"text": "owl", "hint": "Like Jenny"}]}, False),
        ({"words": [*FARM, "gin"]}, False),
        ({"words": [*FARM, "mortgage"]}, False),
        ({"words": [*FARM, *graded(("mortgage", 1, 5))]}, False),
        ({"words": [*FARM, {"text": "mortgage", "estimated_age": 5}]}, False),
        ({"words": [*FARM[:2], *graded(("scarecrow", 2, 4)), FARM[3], "owl"]}, False),
        ({"words": FARM[:3]}, False),  # which lowers the list's age
        *(
            ({"words": [*FARM, "owl"], name: value}, False)
            for name, value in [
                ("title", "Barn"),
                ("description", "New"),
                ("themes", ["food"]),
                ("license", "CC0-1.0"),
                ("min_age", 9),
            ]
        ),
    ],
)
def test_which_edits_are_routine(owner, moderator, publish, edit, routine):
    owner.edit(code := publish(), **edit)
    assert is_routine(moderator, code) == routine


def test_a_new_list_a_cover_or_an_earlier_unchecked_word_is_not_routine(owner, moderator, publish, review):
    assert not is_routine(moderator, owner.create(visibility="public"))
    owner.edit(covered := publish(), words=FARM[1:])
    cover = Cover.objects.create(word_list=WordList.objects.get(code=covered), state="ready")
    Version.objects.filter(word_list__code=covered, number=2).update(cover=cover)
    assert not is_routine(moderator, covered)
    code, words = publish(), [*FARM, *graded(("Aunt Zuzu", 1, 5))]
    review("authors/owner").send(action="trust")
    owner.edit(code, words=words)
    review("authors/owner").send(action="distrust")
    owner.edit(code, words=[*words, "owl"])
    assert not is_routine(moderator, code)


@pytest.mark.parametrize("is_reported", [False, True])
def test_one_press_in_the_queue_approves_only_while_the_edit_is_routine(
    owner, moderator, visitor, publish, review, is_reported
):
    owner.edit(code := publish(), words=[*FARM, "owl"])
    row = type(review(code))(moderator, f"/moderation/{code}/", moderator.pages.get("/moderation/"))
    if is_reported:
        visitor.api("POST", f"lists/{code}/reports/", {"reason": "age"})
    row.send(decision="approve")
    assert ("owl" in visitor.texts(code)) != is_reported
