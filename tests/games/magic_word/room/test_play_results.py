import pytest

from games.magic_word.models import PlayedRound
from wordhub.lists.models import WordList


def missed(code, word, rooms, seconds_allowed=240):
    for room in rooms:
        PlayedRound.objects.create(
            word_list=WordList.objects.get(code=code),
            language="en",
            word=word,
            tier=1,
            room=room,
            found=False,
            tokens=20,
            seconds=seconds_allowed,
            seconds_allowed=seconds_allowed,
            tokens_allowed=36,
        )


def tiers(owner, code):
    return {word["text"]: word["tier"] for word in owner.read(f"lists/{code}/")["words"]}


def test_the_owner_accepts_a_harder_tier_with_one_tap_and_a_second_changes_nothing(owner, pond):
    missed(pond, "frog", "abcdef")
    page = f"/lists/{pond}/play-results/"
    assert "Plays harder than its tier" in owner.pages.get(page).text
    before = tiers(owner, pond)
    for _tap in range(2):
        owner.pages.post(page, {"move": ["2:frog", "4:duck"]})
        assert tiers(owner, pond) == before | {"frog": 2}
    assert owner.read(f"lists/{pond}/")["version"] == 2


@pytest.mark.parametrize(("rooms", "seconds_allowed"), [("a" * 30, 240), ("abcdefgh", 60)])
def test_one_room_or_rushed_days_suggest_nothing(owner, pond, rooms, seconds_allowed):
    missed(pond, "frog", rooms, seconds_allowed)
    assert owner.pages.get(f"/lists/{pond}/play-results/").context["moving"] == []


def test_nobody_else_sees_or_accepts(owner, outsider, visitor, pond):
    missed(pond, "frog", "abcdef")
    page = f"/lists/{pond}/play-results/"
    assert outsider.pages.post(page, {"move": "2:frog"}).status_code == 403
    assert visitor.pages.get(page).status_code == 302
    assert tiers(owner, pond)["frog"] == 1


def test_the_lists_editor_has_a_tab_for_them(owner, pond):
    link = f'<a href="/lists/{pond}/play-results/"'
    assert f"{link}>Play results</a>" in owner.pages.get(f"/lists/{pond}/words/").text
    assert f'{link} aria-current="page">' in owner.pages.get(f"/lists/{pond}/play-results/").text
