import pytest

from wordhub.words.entries import Entry
from wordhub.words.lexicon import Lexicon

TOPICS = """topic\tparent\tname
animals\t\tAnimals\tfauna; beasts
night\tanimals\tAt night
farm\tanimals\tFarm
sport\t\tSport
"""
ENTRIES = """topic\tword
animals\tcow\tsee farm
night\tbat\t2\t5\tIt hangs upside down\t🦇\t\tfly; cave\tmoth
night\towl\t1\t3\tIt hoots
farm\tcow\t1\t3\tIt moos
farm\thog\t1\t4\tIt oinks\t\tpig
farm\towl\tsee night
sport\tbat\t1\t4\tYou hit with it
"""


@pytest.fixture
def known(tmp_path):
    (tmp_path / "entries").mkdir()
    (tmp_path / "topics.tsv").write_text(TOPICS, "utf-8")
    (tmp_path / "entries" / "all.tsv").write_text(ENTRIES, "utf-8")
    return Lexicon(tmp_path)


def test_a_row_is_an_entry_whose_category_is_its_topic(known):
    assert known.entries[0] == Entry(
        "bat", 2, 5, "It hangs upside down", "At night", "🦇", ("fly", "cave"), ("moth",)
    )
    assert [topic.slug for topic in known.topics_of(known.senses("owl")[0])] == ["night", "farm"]


def test_a_parent_has_its_own_words_and_then_its_childrens_in_turns(known):
    assert [entry.text for entry in known.topics["animals"].entries] == ["cow", "bat", "owl", "hog"]


def test_a_word_has_its_senses_youngest_first_however_it_is_typed(known):
    assert [entry.category for entry in known.senses("Bat!")] == ["Sport", "At night"]
    assert [entry.text for entry in known.senses("pig")] == ["hog"]
