import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from msgspec.structs import replace

from tests.support.cast import graded
from tests.support.curator import Curator
from tests.support.hub import bare_hub
from tests.support.uploaders import NO_LIMITS
from wordhub.lists.editing.merging import merged_edits
from wordhub.words.entries import Entry

VALUES = {"tier": [None, 1, 2], "hint": [None, "a", "b"], "related": [None, ("x",), ("x", "y")]}
DETAILS = {"version": 1, "visibility_seen": "private", "visibility": "private", "title": "Farm"}
DETAILS |= {"language": "en", "license": "CC-BY-4.0"}


def row(word, text=None, tier=1, age=3):
    return {"version": 1, "word": word, "text": text or word, "tier": tier, "age": age}


def answer(person, told, *choices, **more):
    kept = {}
    for name, value in told.context["kept"]:
        kept.setdefault(name, []).append(value)
    chosen = {each["key"]: choice for each, choice in zip(told.context["rows"], choices, strict=False)}
    return person.pages.post(told.request["PATH_INFO"], kept | chosen | more)


def sides(told):
    return [(each["text"], each["was"], each["theirs"], each["mine"]) for each in told.context["rows"]]


def applied(entries, edits):
    result = {entry.text: entry for entry in entries}
    for text, change in edits.items():
        result[text] = None if change is None else replace(result.get(text) or Entry(text), **change)
    return {entry for entry in result.values() if entry}


def random_edits(rng, entries):
    def change(entry):
        names = rng.sample(list(VALUES), rng.randint(1, 2))
        return {name: rng.choice([v for v in VALUES[name] if v != getattr(entry, name)]) for name in names}

    return {
        each.text: None if rng.random() < 0.25 else change(each)
        for each in rng.sample(entries, rng.randint(0, 4))
    }


def merged(base, first, second, mine_wins):
    now, asked = applied(base, first), set()

    def choose(clash):
        asked.add((clash.text, clash.field))
        return mine_wins

    return applied(now, merged_edits(base, list(now), second, choose)), asked


def test_any_two_saves_merge_alike_in_either_order_and_ask_only_of_true_clashes():
    rng, clashing = random.Random(18), 0
    for _case in range(1500):
        base = [Entry(f"w{n}", **{name: rng.choice(each) for name, each in VALUES.items()}) for n in range(7)]
        ann, bob = random_edits(rng, base), random_edits(rng, base)
        true_clashes, wanted = set(), ann | bob
        for text in ann.keys() & bob:
            if ann[text] and bob[text]:
                true_clashes |= {
                    (text, f) for f in ann[text].keys() & bob[text] if ann[text][f] != bob[text][f]
                }
                wanted[text] = ann[text] | bob[text]
            elif ann[text] or bob[text]:
                true_clashes.add((text, ""))
        clashing += bool(true_clashes)
        assert (
            merged(base, ann, bob, True)
            == merged(base, bob, ann, False)
            == (applied(base, wanted), true_clashes)
        )
    assert 300 < clashing < 1200


@pytest.fixture
def code(owner, editor):
    return owner.admit(owner.create(), editor)


def test_changes_to_other_entries_and_other_fields_merge_unasked(owner, editor, code):
    path = f"/lists/{code}/words/"
    owner.pages.post(path, row("cow", tier=4) | {"pick": "harvest", "delete": ""})
    assert (
        editor.pages.post(path, row("cow", "calf", age=9) | {"pick": "tractor", "delete": ""}).status_code
        == 302
    )
    assert owner.read(f"lists/{code}/")["words"] == graded(("calf", 4, 9), ("scarecrow", 2, 6))


@pytest.mark.parametrize(("choice", "tier"), [("mine", 2), ("theirs", 4)])
def test_a_clash_shows_both_sides_and_keeps_the_other_edits(owner, editor, code, choice, tier):
    path = f"/lists/{code}/words/"
    owner.pages.post(path, row("cow", tier=4))
    told = editor.pages.post(path, row("cow", tier=2, age=9) | {"pick": "harvest", "delete": ""})
    assert sides(told) == [("cow", "Easy", "Fiendish", "Medium")]
    assert sides(answer(editor, told)) == sides(told)
    assert owner.read(f"lists/{code}/")["version"] == 2
    answer(editor, told, choice)
    assert owner.read(f"lists/{code}/")["words"] == graded(
        ("cow", tier, 9), ("tractor", 1, 4), ("scarecrow", 2, 6)
    )


def test_a_choice_does_not_overwrite_what_was_saved_after_it_was_asked(owner, editor, code):
    path = f"/lists/{code}/words/"
    owner.pages.post(path, row("cow", tier=4))
    told = editor.pages.post(path, row("cow", tier=2))
    owner.pages.post(path, row("cow", tier=3) | {"version": 2})
    again = answer(editor, told, "mine", **{told.context["all_key"]: "mine"})
    assert sides(again) == [("cow", "Easy", "Hard", "Medium")]


def test_many_clashes_take_one_answer_and_single_choices_overrule_it(owner, editor):
    code = owner.admit(owner.create(words=graded(*((f"toy {n}", 1, 4) for n in range(120)))), editor)
    owner.pages.post(f"/lists/{code}/words/", {"version": 1, "pick_all": "on", "bulk_tier": 2})
    told = editor.pages.post(f"/lists/{code}/words/", {"version": 1, "pick_all": "on", "bulk_tier": 3})
    answer(editor, told, "theirs", **{told.context["all_key"]: "mine"})
    assert owner.read(f"lists/{code}/")["tier_counts"] == [0, 1, 119, 0]


@pytest.mark.parametrize(
    ("theirs", "mine", "with_mine", "with_theirs"),
    [
        (
            row("cow", "calf"),
            row("cow", age=9),
            [("calf", 3), ("hen", 3), ("cow", 9)],
            [("calf", 3), ("hen", 3)],
        ),
        (row("hen", "duck"), row("cow", "duck", age=5), [("duck", 5)], [("cow", 3), ("duck", 3)]),
        (
            row("cow", age=9),
            {"version": 1, "pick": "cow", "delete": ""},
            [("hen", 3)],
            [("cow", 9), ("hen", 3)],
        ),
    ],
)
def test_a_clash_over_a_whole_entry_goes_either_way(owner, theirs, mine, with_mine, with_theirs):
    for choice, wanted in (("mine", with_mine), ("theirs", with_theirs)):
        code = owner.create(words=graded(("cow", 1, 3), ("hen", 1, 3)))
        owner.pages.post(f"/lists/{code}/words/", theirs)
        answer(owner, owner.pages.post(f"/lists/{code}/words/", mine), choice)
        assert [(word["text"], word["age"]) for word in owner.read(f"lists/{code}/")["words"]] == wanted


def test_details_merge_field_by_field(owner, editor, code):
    owner.edit(code, title="Barn", description="Theirs", themes=["animals"], visibility="unlisted")
    told = editor.pages.post(
        f"/lists/{code}/details/", DETAILS | {"description": "Mine", "themes": ["food", "kids"]}
    )
    assert sides(told) == [("", "–", "Theirs", "Mine")]
    answer(editor, told, "mine")
    saved = owner.read(f"lists/{code}/")
    assert [saved[name] for name in ("title", "description", "themes", "visibility")] == [
        "Barn",
        "Mine",
        ["animals", "food", "kids"],
        "unlisted",
    ]


def test_if_match_still_refuses_a_stale_editor(owner, editor, code):
    etag = editor.api("GET", f"lists/{code}/")["ETag"]
    owner.edit(code, description="Theirs")
    assert editor.api("PATCH", f"lists/{code}/", {"title": "Mine"}, {"If-Match": etag}).status_code == 412


@pytest.mark.slow
@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_two_people_saving_at_once_lose_nothing(tmp_path, request, database):
    shared = (
        {"DATABASE_URL": request.getfixturevalue(database).new_database()} if database == "postgres" else {}
    )
    with bare_hub(tmp_path, **shared, **NO_LIMITS) as hub:
        people, start = [Curator(hub, "ann"), Curator(hub, "bob")], Barrier(2)
        texts = [f"toy {n}" for n in range(12)]
        people[0].save(preview := people[0].preview(texts))
        path = people[0].pages.get(preview).headers["Location"]
        assert people[0].post(f"{path}editors/", name="bob").status_code == 302

        def write(turn):
            for text in texts[turn::2]:
                start.wait(60)
                assert (
                    people[turn].post(f"{path}words/", **row(text, tier=turn + 1, age=9)).status_code == 302
                )
            start.wait(60)
            return people[turn].post(f"{path}words/", **row(texts[0], f"kite {turn}", 1, 9)).status_code

        with ThreadPoolExecutor(2) as pool:
            statuses = list(pool.map(write, range(2)))
        saved = people[1].pages.get(f"/api/v1{path}").json()
        assert sorted(statuses) == [200, 302]
        assert saved["words"][0]["text"] == f"kite {statuses.index(302)}"
        assert [(word["tier"], word["age"]) for word in saved["words"]] == [(1, 9), (2, 9)] * 6
