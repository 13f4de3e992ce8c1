import pytest


@pytest.mark.parametrize("route", ["lists", "draw", "sync"])
def test_an_unknown_filter_is_a_problem_that_names_the_near_match(visitor, publish, route):
    publish()
    slips = {"kr": "ko", "KR": "ko", "jp": "ja", "cn": "zh", "se": "sv", "en,tw": "zh", "korean": "ko"}
    slips |= {"한국어": "ko", "kor": "ko", "ko_KR": "ko-KR", "enn": "en", "englsh": "en", "kr-kr-kr": "ko"}
    queries = {f"language={typed}": meant for typed, meant in slips.items()}
    queries |= {"theme=animal": "animals", "theme=food,sports": "sport", "theme=동물": "animals"}
    for query, meant in queries.items():
        reply = visitor.api("GET", f"{route}/?{query}")
        assert (reply.status_code, reply["Content-Type"]) == (400, "application/problem+json"), query
        assert reply.json()["detail"].endswith(f"Did you mean {meant}?"), query


@pytest.mark.parametrize("query", ["language=,", "language=1234", "theme=zzzz", "lists=TYPO"])
def test_a_filter_with_no_near_match_is_a_problem_too(visitor, query):
    assert visitor.api("GET", f"sync/?{query}").status_code == 400


def test_real_languages_and_themes_need_no_list(visitor):
    for language in ["fr", "uk", "ar", "la", "am", "haw", "PT-br", "zh-Hant", "kr-NG", "und", "ko,"]:
        assert visitor.read("sync/", language=language, theme="Space")["changed"] == []


def test_a_private_list_makes_its_language_known_to_its_owner_alone(owner):
    code = owner.create(language="kr")
    assert owner.found(mine="true", language="kr") == [code]
    assert owner.api("GET", "lists/?language=kr").status_code == 400
