from dataclasses import replace

import pytest

from tests.support.cast import FARM
from wordhub.lists.models import FeedCounter, Version
from wordhub.lists.publishing.starter import load_starter_library, starter_lists


@pytest.fixture
def change(moderator):
    def change(theme, slug=None, **fields):
        if slug:
            fields = {"slug": slug, "name_en": "Beasts", "name_ko": "짐승"} | fields
        response = moderator.pages.post(f"/moderation/themes/?slug={theme}", fields)
        assert response.status_code == 302, response.context["form"].errors

    return change


def slugs(person):
    return {theme["slug"] for theme in person.read("themes/")["results"]}


def codes(page):
    return {summary["code"] for summary in page["changed"]}


def test_a_changed_slug_makes_no_twin_and_the_old_one_still_works(owner, visitor, publish, change):
    code, before = publish(themes=["animals"]), slugs(visitor)
    cursor, etag = visitor.read("sync/")["cursor"], visitor.api("GET", f"lists/{code}/")["ETag"]
    change("animals", "beasts")
    load_starter_library([])
    assert slugs(visitor) ^ before == {"animals", "beasts"}
    (synced,) = visitor.read("sync/", cursor=cursor)["changed"]
    assert (synced["themes"], synced["version"], synced["status"]) == (["beasts"], 2, "approved")
    assert visitor.api("GET", f"lists/{code}/", headers={"If-None-Match": etag}).json()["words"] == FARM
    assert visitor.found(theme="Animals") == visitor.found(theme="beasts") == visitor.found(q="cow") == [code]
    page = visitor.pages.get("/lists/?theme=animals").text
    assert ('value="beasts" selected' in page, "covers/animals.svg" in page) == (True, True)
    assert owner.read(f"lists/{owner.create(themes=['animals', 'beasts'])}/")["themes"] == ["beasts"]
    assert [theme.slug for theme in Version.objects.get(word_list__code=code, number=1).themes.all()] == [
        "animals"
    ]
    change("beasts", "animals")
    assert (slugs(visitor), visitor.found(theme="beasts")) == (before, [code])


def test_after_a_merge_clients_of_either_slug_get_all_its_lists(visitor, publish, change):
    both = {publish(themes=["plants"]), publish(themes=["nature"]), publish(themes=["plants", "nature"])}
    first = {slug: visitor.read("sync/", theme=slug) for slug in ("plants", "nature")}
    change("plants", fate="nature")
    old, new = (visitor.read("sync/", theme=slug, cursor=page["cursor"]) for slug, page in first.items())
    assert (old["reset"], codes(old)) == (True, both)
    assert (new["reset"], codes(first["nature"]) | codes(new)) == (False, both)
    change("nature", fate="science")
    assert set(visitor.found(theme="plants")) == both


def test_a_deleted_theme_leaves_its_lists_and_its_clients_are_told(owner, visitor, publish, change):
    code, other = publish(themes=["animals", "kids"]), publish(themes=["food"])
    cursor = visitor.read("sync/", theme="animals")["cursor"]
    change("animals", fate="!delete")
    assert visitor.read("sync/", theme="animals", cursor=cursor)["removed"] == [code]
    assert "was deleted" in visitor.api("GET", "sync/?theme=animals").json()["detail"]
    assert visitor.found(theme="animals,food") == [other]
    owner.pages.post(f"/lists/{code}/history/1/restore/", {"version": 2})
    assert owner.read(f"lists/{code}/")["themes"] == ["kids"]
    assert owner.pages.post("/build/save/?topic=dinosaurs&count=3").status_code == 302


def test_every_list_keeps_its_standing(owner, moderator, visitor, publish, change):
    waiting, dropped, rejected = (publish(themes=["animals"]) for _ in range(3))
    private = owner.create(themes=["animals"])
    for code, themes in ((waiting, ["animals"]), (dropped, []), (rejected, ["animals"])):
        owner.edit(code, title="Barn", themes=themes)
    moderator.decide(rejected, "reject")
    change("animals", fate="nature")
    own = [owner.read(f"lists/{code}/") for code in (waiting, dropped, rejected, private)]
    assert [each["status"] for each in own] == ["pending", "pending", "rejected", "unreviewed"]
    assert [each["themes"] for each in own] == [["nature"], [], ["nature"], ["nature"]]
    assert [each["title"] for each in visitor.read("sync/", theme="nature")["changed"]] == ["Farm"] * 3


@pytest.mark.parametrize(("fate", "left"), [("nature", ["nature"]), ("!delete", [])])
def test_neither_a_new_pack_nor_a_revised_one_brings_a_theme_back(visitor, change, fate, left):
    old, new = [each for each in starter_lists() if each.details["themes"] == ("animals",)][:2]
    load_starter_library([replace(old, entries=old.entries[:3])])
    change("animals", fate=fate)
    load_starter_library([replace(each, entries=each.entries[:4]) for each in (old, new)])
    assert [each["themes"] for each in visitor.read("lists/")["results"]] == [left, left]
    assert "animals" not in slugs(visitor)


def test_each_change_is_logged_and_drops_held_replies(moderator, change):
    change("", "sea")
    change("sea", "ocean", name_en="Ocean")
    position = FeedCounter.objects.get().position
    change("ocean", fate="nature")
    assert FeedCounter.objects.get().position > position
    change("nature", fate="!delete")
    change("nature", "twin")  # from a stale tab
    log = list(moderator.pages.get("/moderation/log/").context["page"])
    assert [line.action for line in log] == ["delete_theme", "merge_theme", "rename_theme", "add_theme"]
    assert (log[2].reason, log[2].moderator_name) == ("Beasts / 짐승 (sea) → Ocean / 짐승 (ocean)", "keeper")
    assert "twin" not in slugs(moderator)
