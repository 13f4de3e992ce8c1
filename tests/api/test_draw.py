from tests.support.cast import graded
from wordhub.words.summary import words_hash


def drawn(person, **query):
    return sorted(word["text"] for word in person.read("draw/", count=100, **query)["words"])


def test_age_and_tier_pick_single_words(visitor, publish):
    publish()
    assert drawn(visitor, age=4) == ["cow", "tractor"]
    assert drawn(visitor, tier="2,3") == ["harvest", "scarecrow"]
    assert drawn(visitor, language="ko") == []


def test_words_are_distinct_across_lists_and_vary(visitor, publish):
    publish()
    publish(words=["COW", "hen"])
    assert [text.lower() for text in drawn(visitor)].count("cow") == 1
    assert len({visitor.read("draw/", count=1)["words"][0]["text"] for _ in range(30)}) > 1


def test_adult_lists_are_drawn_only_when_asked_for(visitor, publish):
    code = publish(words=graded(("tax return", 3, 18), ("cake", 1, 3)))
    assert drawn(visitor) == drawn(visitor, age=17) == drawn(visitor, lists=code, age=10) == []
    assert drawn(visitor, age=18) == drawn(visitor, lists=code) == ["cake", "tax return"]


def test_one_adult_word_stays_out_of_a_childrens_draw_search_and_feed(visitor, publish):
    publish(words=graded(("tax return", 3, 18), *((f"toy {n}", 1, 4) for n in range(10))))
    assert len(drawn(visitor)) == 10
    assert visitor.found(q="tax") == []
    (young,), (adult,) = (visitor.read("sync/", include="words", age=age)["changed"] for age in (7, 18))
    assert [(len(body["words"]), body["word_count"]) for body in (young, adult)] == [(10, 10), (11, 11)]
    assert young["hash"] == words_hash(tuple(word.values()) for word in young["words"])


def test_a_list_whose_age_was_raised_stays_out_of_younger_catalogue_draws(visitor, publish):
    publish(min_age=14)
    assert (drawn(visitor, age=12), len(drawn(visitor, age=14))) == ([], 4)


def test_a_draw_ignores_tokens(owner, publish):
    code = publish()
    owner.edit(code, words=["unreviewed"])
    assert "cow" in drawn(owner, lists=code)
    assert owner.api("GET", f"draw/?lists={owner.create()}").status_code == 404


def test_an_empty_choice_of_lists_is_not_the_whole_catalogue(visitor, publish):
    code = publish()
    assert drawn(visitor, lists=",") == visitor.read("sync/", lists=",")["changed"] == []
    assert len(drawn(visitor, lists=f"{code},")) == 4
