"""What a page says is what was, or will be, saved."""

from tests.support.cast import FARM, graded
from tests.support.forms import fields_of
from wordhub.lists.models import WordList


def test_a_stale_details_tab_asks_before_it_saves_another_visibility(owner):
    code = owner.create()
    form = fields_of(owner.pages.get(path := f"/lists/{code}/details/"), "title")
    owner.edit(code, visibility="unlisted")
    asked = owner.pages.post(path, form | {"title": "Barn"})
    assert "changed to “Unlisted" in asked.text
    form = fields_of(asked, "title")
    assert form["visibility"] == ["unlisted"]
    owner.pages.post(path, form | {"visibility": "private"})
    saved = owner.read(f"lists/{code}/")
    assert (saved["title"], saved["visibility"]) == ("Barn", "private")


def test_add_words_counts_only_the_new_ones_and_shows_the_grades_that_stay(owner):
    code = owner.create(words=[*FARM[:2], FARM[3], *graded(("scarecrow", 4, 14))])
    path = owner.pages.post(f"/lists/{code}/add/", {"text": "Scarecrow\nowl\nfox"}).url
    preview = owner.pages.get(path)
    assert "2 new, 1 already in the list." in preview.text
    assert (preview.context["words"][0].tier, preview.context["words"][0].age) == (4, 14)
    form = fields_of(preview, "shown")
    assert "Replacing removes 3" in owner.pages.post(path, form | {"mode": "replace"}).text
    assert "2 added, 1 already" in owner.pages.post(path, form | {"save": ""}, follow=True).text


def test_a_change_to_many_words_counts_only_those_that_differ(owner):
    change = {"version": 1, "pick_all": "on", "bulk_tier": 1}
    assert "2 changed" in owner.pages.post(f"/lists/{owner.create()}/words/", change, follow=True).text


def test_the_preview_leaves_out_what_saving_will(owner):
    for text, left in (("owl\nfuck\nfox", ["owl", "fox"]), ("fuck", [])):
        path = owner.pages.post("/lists/new/", {"text": text}).url
        owner.pages.post(path, fields_of(owner.pages.get(path), "shown") | {"without_flagged": "on"})
        shown = owner.pages.get(path).context
        assert ([word.text for word in shown["words"]], shown["count"]) == (left, len(left))
        assert shown["min_age"] != 18


def test_a_stale_preview_saves_what_it_shows_and_a_later_one_says_that_it_did_not(owner):
    path = owner.pages.post("/lists/new/", {"text": "word,meaning\notter,it swims\nheron,it wades"}).url
    form = fields_of(owner.pages.get(path), "shown")
    owner.pages.post(path, form | {"role-2": "word"})
    owner.pages.post(path, form | {"title": "Pond", "save": ""})
    assert owner.texts(WordList.objects.get().code) == ["otter", "heron"]
    late = owner.pages.post(path, form | {"title": "Lake", "save": ""}, follow=True)
    assert "your later changes were not applied" in late.text


def test_history_says_which_details_a_restore_changes(owner):
    code = owner.create()
    owner.edit(code, title="Barn", description="Red")
    owner.edit(code, words=["owl"])
    page = owner.pages.get(f"/lists/{code}/history/").text
    assert page.count("Restoring also changes") == page.count("also changes: Title, Description.") == 1
