from tests.support.cast import graded
from wordhub.lists.editing import services
from wordhub.lists.models import WordList
from wordhub.lists.storing.content import Content
from wordhub.words.entries import Entry


def row(word, text=None, tier="estimate", age="estimate", version=1):
    return {"version": version, "word": word, "text": text or word, "tier": tier, "age": age}


def test_the_editor_tells_estimates_from_the_authors_grades(owner):
    code = owner.create(words=[{"text": "cow", "tier": 4}, *graded(("hen", 1, 3))])
    rows = owner.pages.get(f"/lists/{code}/words/", {"flag": "estimated"}).context["rows"]
    assert [(typed["text"], typed["tier"], typed["age"]) for _word, typed in rows] == [("cow", 4, None)]


def test_a_grade_can_go_back_to_the_estimate(owner):
    estimated = owner.read(f"lists/{owner.create(words=['cow'])}/")["words"]
    code = owner.create(words=graded(("cow", 4, 15)))
    owner.pages.post(f"/lists/{code}/words/", row("cow"))
    assert owner.read(f"lists/{code}/")["words"] == estimated


def test_a_renamed_word_is_screened_again(owner):
    code = owner.create()
    owner.pages.post(f"/lists/{code}/words/", row("cow", "cocaine", 1, 3))
    assert owner.read(f"lists/{code}/")["words"][0]["age"] > 12


def test_everything_that_a_filter_matches_changes_at_once(owner):
    code = owner.create(words=graded(*((f"toy {n}", 1 + n % 2, 4) for n in range(200))))
    owner.pages.post(f"/lists/{code}/words/?tier=2", {"version": 1, "pick_all": "on", "bulk_tier": 3})
    assert owner.read(f"lists/{code}/")["tier_counts"] == [100, 0, 100, 0]
    owner.pages.post(f"/lists/{code}/words/?tier=1", {"version": 2, "pick_all": "on", "delete": ""})
    assert owner.read(f"lists/{code}/")["tier_counts"] == [0, 0, 100, 0]


def test_an_edit_that_would_drop_a_word_is_refused_and_kept(owner):
    code = owner.create()
    page = owner.pages.post(f"/lists/{code}/words/", row("cow", "TRACTOR", 1, 3))
    assert "tractor" in page.context["problem"].lower()
    assert 'value="TRACTOR"' in page.text
    assert owner.read(f"lists/{code}/")["version"] == 1


def test_an_edit_that_lands_during_grading_is_built_on(owner, monkeypatch):
    code = owner.create(words=["cow"])
    word_list, with_entries = WordList.objects.get(), Content.with_entries

    def overtaken(content, entries, **options):
        monkeypatch.undo()
        owner.edit(code, words=["cow", "hen"])
        return with_entries(content, entries, **options)

    monkeypatch.setattr(Content, "with_entries", overtaken)
    services.update_list(owner.user, word_list, {}, [Entry("owl")], append=True)
    assert owner.texts(code) == ["cow", "hen", "owl"]


def test_restoring_makes_a_new_version_with_the_old_content(owner):
    code = owner.create()
    first = owner.read(f"lists/{code}/")
    owner.edit(code, title="Barn", words=["owl"])
    owner.pages.post(f"/lists/{code}/history/1/restore/", {"version": 2})
    assert owner.read(f"lists/{code}/") == first | {"version": 3}
    step, difference = owner.pages.get(f"/lists/{code}/history/").context["steps"][0]
    assert (step.number, [word.text for word in difference.removed]) == (3, ["owl"])


def test_the_quality_panel_finds_typos_lookalikes_and_thin_tiers(owner):
    texts = ["elephnat", "ice cream", "ice-cream", *(f"toy {n}" for n in range(30))]
    code = owner.create(words=graded(*((text, 1, 4) for text in texts)))
    quality = owner.pages.get(f"/lists/{code}/quality/").context["quality"]
    assert ("elephnat", "elephant") in quality.typos
    assert ("ice cream", "ice-cream") in quality.lookalikes
    assert quality.thin_tiers == [(2, 0), (3, 0), (4, 0)]


def test_a_refusal_keeps_the_edits_of_other_pages_and_deletions(owner):
    code = owner.create(words=graded(*((f"toy {n}", 1, 4) for n in range(120))))
    path = f"/lists/{code}/words/"
    refused = owner.pages.post(path, row("toy 0", "toy 1", 1, 4) | {"pick_all": "on", "bulk_age": 6})
    assert refused.context["unseen_count"] == 70
    mended = row("toy 0", "kite", 1, 6) | {"kept": refused.context["kept"], "pick": "toy 2", "delete": ""}
    refused = owner.pages.post(path, mended | {"text": "toy 3"})
    assert "toy 2" not in [word.text for word, _typed in refused.context["rows"]]
    saved = owner.pages.post(
        path, row("toy 0", "kite", 1, 6) | {"kept": refused.context["kept"]}, follow=True
    )
    ages = {word["text"]: word["age"] for word in owner.read(f"lists/{code}/")["words"]}
    assert (ages["kite"], ages["toy 119"], "toy 2" in ages) == (6, 6, False)
    assert "Saved: 71 changed, 1 deleted." in saved.text


def test_near_duplicates_are_edited_side_by_side(owner):
    code = owner.create(words=["ice cream", "puppy", "barn", "puppies", "icecream"])
    rows = owner.pages.get(f"/lists/{code}/words/", {"flag": "lookalike"}).context["rows"]
    assert [word.text for word, _typed in rows] == ["puppy", "puppies", "ice cream", "icecream"]


def test_an_edit_of_a_word_that_was_struck_meanwhile_does_not_block_the_rest(owner, moderator):
    code = owner.create(visibility="public")
    moderator.decide(code, strike_words=["cow"])
    path = f"/lists/{code}/words/"
    owner.pages.post(path, {"version": 1, "pick_all": "on", "bulk_age": 9})
    assert [word["age"] for word in owner.read(f"lists/{code}/")["words"]] == [9, 9, 9]
