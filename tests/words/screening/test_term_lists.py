import pytest

from wordhub.words.screening import screen_word, term_lists


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_listed_term_gets_at_least_its_own_floor(language):
    def floor(text):
        finding = screen_word(text, language)
        return finding.floor if finding else 0

    terms = [term for term in term_lists.own_terms(language) if term.finding]
    assert [term.text for term in terms if floor(term.text) < term.finding.floor] == []


def test_each_library_still_keeps_its_list_where_it_is_read():
    assert len(term_lists.english_library_terms()) > 800
    assert len(term_lists.korean_library_terms()) > 700
    languages = [code for code, lists in term_lists.data("other").items() if "library" in lists]
    assert [code for code in languages if not term_lists.other_terms(code)] == []
