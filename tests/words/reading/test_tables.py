import csv
import io

import pytest

from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError
from wordhub.words.reading import Choices, read_text
from wordhub.words.reading.picking import BAD_AGE, BAD_TIER, FORMULA_ERROR, NO_WORD
from wordhub.words.sifting import Dropped


@pytest.mark.parametrize(
    "text",
    [
        "word,tier,age\ncat,1,4\nsea lion,3,9",
        "sep=;\nAge;Word;Difficulty\n4;cat;easy\n9;sea lion;hard",
        "번호\t제시어\t난이도\t권장 연령\n1\tcat\t하\t만 4세\n2\tsea lion\t상\t초3",
        "Animals,,\nMade by,Class 2,\n,,\nword,tier,age\n\ncat,1,4\n,,\nsea lion,3,9\n",
        "Animals\nfor class 2\nspring term\n\nword,tier,age\ncat,1,4\nsea lion,3,9",
        "# Animals\n\n| Animal | Tier | Age |\n|:--|--:|---|\n| **cat** | 1 | 4 |\n| sea lion | 3 | 9 |",
        "word,tier,age\ncat,1,4\nword,tier,age\nsea lion,3,9",
        'word,note,tier,age\ncat,"purrs,\nand naps",1,4\n"sea lion",,3,9',
        "word , tier , age\n cat , 1 , 4\n sea lion , 3 , 9",
        "category,animal,level,min_age\npets,cat,1,4\nsea,sea lion,3,9",
        "Category,Word or phrase,Wie schwer,학년\npets,cat,easy,4세\nsea,sea lion,hard,초3",
        "1,cat,easy,4+\n2,sea lion,hard,9+",
        "word,tier,age\ncat,1,4\nsea lion,3,9\nTotal,,13",
        ",word,tier,age,,word,tier,age\n,cat,1,4,,sea lion,3,9",
        "```csv\nword,tier,age\ncat,1,4\nsea lion,3,9\n```",
        "word  tier  age\ncat   1     4\nsea lion  3  9",
    ],
)
def test_words_tiers_and_ages_are_found_in_any_layout(text):
    assert [(e.text, e.tier, e.age) for e in read_text(text).entries] == [("cat", 1, 4), ("sea lion", 3, 9)]


@pytest.mark.parametrize(
    "text",
    [
        "w001,cat\nw002,dog\nw003,hen",
        "pets,cat\npets,dog\npets,hen",
        "Woche,Vokabel\n1,cat\n1,dog\n2,hen",
        "cat;purrs, naps\ndog;barks, runs\nhen;clucks, pecks",
        "cat,purrs; naps\ndog,barks; runs\nhen,clucks; pecks",
        'cat,"a pet\ndog,a friend\nhen,a bird',
        "Korean meaning,English word\n고양이,cat\n개,dog\n닭,hen",
        "English;Finnish\ncat;kissa\ndog;koira\nhen;kana",
        "cat\tKatze\ndog\nhen\tHuhn",
        "cat\tKatze\ndog\tHund\n<b>hen</b>&nbsp;[sound:hen.mp3]\tHuhn<br>Henne",
        "#separator:Semicolon\n#deck column:1\nPets;{{c1::cat::pet}};\nFarm;dog;\nZoo;<div>hen</div>;",
        "#separator:tab\n#columns:Back\tFront\nKatze\tcat\nHund\tdog\nHuhn\then",
    ],
)
def test_the_word_column_is_the_first_with_distinct_text(text):
    assert [entry.text for entry in read_text(text).entries] == ["cat", "dog", "hen"]


@pytest.mark.parametrize("first", ["name,이름", "age,나이", "easy,쉬운", "level,수준", "number,숫자"])
def test_a_first_word_that_could_name_a_column_is_still_a_word(first):
    text = f"{first}\ncat,고양이\ndog,개\nhen,닭\ncow,소\npig,돼지"
    assert read_text(text).entries[0].text == first.partition(",")[0]


def test_numbered_word_columns_are_not_tiers():
    assert read_text("word1,word2\ncat,dog").entries == [Entry("cat", related=("dog",))]


def test_tiers_can_stand_side_by_side():
    text = "No,Easy,Medium,Hard\n1,cat,otter,lynx\n2,dog,,ibex"
    tiers = {entry.text: entry.tier for entry in read_text(text).entries}
    assert tiers == {"cat": 1, "dog": 1, "otter": 2, "lynx": 3, "ibex": 3}
    assert read_text(text, Choices(3)).entries == [Entry("otter", 2)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("동물\t음식\n사자\t김치\n토끼\t라면", "사자 김치 토끼 라면"),
        ("Animals,Movies,Misc\nLion,Jaws,Key\nFox,Up,Map", "Lion Jaws Key Fox Up Map"),
        (
            "Zoo\tHome\tSea\nlion\tbed\tcod\nfox\tcup\teel\n\tmop\tray\n\tpan",
            "lion bed cod fox cup eel mop ray pan",
        ),
    ],
)
def test_categories_side_by_side_give_every_cell(text, expected):
    assert [entry.text for entry in read_text(text).entries] == expected.split()


@pytest.mark.parametrize(
    "text",
    [
        "food\t음식\ncat\t고양이\ndog\t개",
        "word\tclue\thint\nfood\teat\tmeal\ncat\tpet\tpurr\ndog\tbark",
        "food\teat\tmeal\ncat\tpet\ndog\tbark\tbone",
    ],
)
def test_records_are_not_categories(text):
    assert [entry.text for entry in read_text(text).entries] == ["food", "cat", "dog"]


def test_unreadable_cells_are_reported_by_line_and_value():
    reading = read_text("word,tier,age\ncat,9,4\n\ndog,1,soon\n,2,5")
    assert reading.entries == [Entry("cat", None, 4), Entry("dog", 1, None)]
    assert reading.dropped[1:] == [
        Dropped("cat: 9", BAD_TIER, 2, "tier"),
        Dropped("dog: soon", BAD_AGE, 4, "age"),
        Dropped("2, 5", NO_WORD, 5),
    ]


def test_choosing_the_meanings_as_words_makes_the_words_their_hints():
    reading = read_text("word,뜻\na,가\nb,나\nc,다\nd,라", Choices(column=2))
    columns = [{"name": "word", "role": "hint"}, {"name": "뜻", "role": "word"}]
    assert reading.mapping()["sheets"][0]["columns"] == columns
    assert reading.entries[0] == Entry("가", hint="a")


@pytest.mark.parametrize("column", [-1, 3])
def test_a_missing_column_is_refused_naming_those_that_exist(column):
    with pytest.raises(RefusalError, match=r"1 \(word\), 2 \(tier\)"):
        read_text("word,tier\ncat,1", Choices(column))


@pytest.mark.parametrize("text", ["word,tier,age", "word,tier\n,1\n,2"])
def test_a_table_with_no_words_is_refused(text):
    with pytest.raises(RefusalError, match="No words"):
        read_text(text)


def test_an_exported_table_reads_back_exactly():
    texts = [
        "word",
        "# one",
        "1. FC Köln",
        'a "b", c',
        "Easy:",
        "- x",
        "a|b;c",
        "<b>",
        "1984",
        "=1+1",
        "total",
    ]
    export = io.StringIO()
    csv.writer(export).writerows([("word", "tier", "age"), *((text, 2, 7) for text in texts)])
    guarded = export.getvalue().replace("=1+1", "'=1+1")
    assert read_text(guarded).entries == [Entry(text, 2, 7) for text in texts]


def test_a_formulas_error_is_dropped_and_named():
    reading = read_text("word,tier\ncat,1\n#N/A,2\nC#,3\n")
    assert [entry.text for entry in reading.entries] == ["cat", "C#"]
    assert reading.dropped[-1] == Dropped("#N/A", FORMULA_ERROR)
