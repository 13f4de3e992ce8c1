"""What a file says beside its words is kept, or else named."""

import json

import pytest

from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError
from wordhub.words.reading import Choices, Layout, Role, read_text
from wordhub.words.sifting import LONG_LINES, Dropped

HINTED = [
    Entry("otter", hint="a river mammal"),
    Entry("heron", hint="a tall grey bird"),
    Entry("badger", hint="it digs at night"),
]
TABOO = {
    "otter": "river fur swim",
    "heron": "bird legs river",
    "badger": "dig stripe night",
    "moth": "lamp wing night",
}
GROUPED = [
    *(Entry(word, category="Animals") for word in ("otter", "heron", "newt")),
    *(Entry(word, category="Kitchen") for word in ("fork", "pan", "whisk")),
]


def read(text, **options):
    return read_text(text if isinstance(text, str) else json.dumps(text), Choices.named_in(options))


@pytest.mark.parametrize(
    ("start", "each", "end"),
    [
        ("", "{0},{1};", ""),
        ("", "{0}\t{1};", ""),
        ("", "{0}\t{1}\n", ""),
        ("", "{0}: {1}\n", ""),
        ("", "- **{0}** - {1}\n", ""),
        ("", "{0} ({1})\n", ""),
        ("", "{0}\n{1}\n", ""),
        ("", "{0}\n{1}\n\n", ""),
        ("", "- {0}\n  - {1}\n", ""),
        ("", "1. {0}\n힌트: {1}\n", ""),
        ("", "Clue: {1}\nAnswer: {0}\n\n", ""),
        ("뜻,단어\n", "{1},{0}\n", ""),
        ("palavra;dica\n", "{0};{1}\n", ""),
        ("", '{{"term": "{0}", "definition": "{1}"}}\n', ""),
        ("", "- word: {0}\n  hint: {1}\n", ""),
        ("", "{0}:\n  meaning: {1}\n", ""),
        ("<deck>", "<card><nome>{0}</nome><dica>{1}</dica></card>", "</deck>"),
        ("<?xml version='1.0'?><deck>", "<word clue='{1}'>{0}</word>", "</deck>"),
        ("<table><tr><th>Word<th>Meaning", "<tr><td><b>{0}</b><td>{1}", "</table>"),
    ],
)
def test_a_meaning_becomes_the_hint(start, each, end):
    assert read(start + "".join(each.format(e.text, e.hint) for e in HINTED) + end).entries == HINTED


@pytest.mark.parametrize(
    ("start", "each"),
    [
        ("card,word_1,word_2,word_3\n", "{},{},{},{}\n"),
        ("제시어\t금지어1\t금지어2\t금지어3\n", "{}\t{}\t{}\t{}\n"),
        ("word,taboo words\n", "{},{},{},{}\n"),
        ("word,forbidden\n", '{},"{}, {}, {}"\n'),
        ("word,forbidden\n", '{},"{}\n{}\n{}"\n'),
        ("word,forbidden\n", "{},{}/{}/{}\n"),
        ("word,forbidden\n", "{},\"['{}', '{}', '{}']\"\n"),
        ("word,forbidden\n", "{0},{1}\n{0},{2}\n{0},{3}\n"),
        ("", "{}\t{}\t{}\t{}\n"),
        ("", "{}|{},{},{}\n"),
        ("", "{}: {}-{}-{}\n"),
        ("", '"{}" = ["{}", "{}", "{}"]\n'),
        ("", "{}: [{}, {}, {}]\n"),
        ("", '{{"word": "{}", "tabooWords": ["{}", "{}", "{}"]}}\n'),
    ],
)
def test_a_taboo_card_keeps_its_forbidden_words(start, each):
    text = start + "".join(each.format(word, *rest.split()) for word, rest in TABOO.items())
    assert read(text).entries == [Entry(word, forbidden=tuple(rest.split())) for word, rest in TABOO.items()]


@pytest.mark.parametrize(
    ("start", "each", "end"),
    [
        ("# My words\n", "## {}\n- {}\n- {}\n- {}\n", ""),
        ("", "- {}\n  - {}\n  - {}\n  - {}\n", ""),
        ("", "{}\n\t{}\n\t{}\n\t{}\n", ""),
        ("", "{}\n{}\n{}\n{}\n\n", ""),
        ("", "[{}]\n{}, {}, {}\n", ""),
        ("", "Topic: {}\n{}\n{}\n{}\n", ""),
        ("", "{}: {}, {}, {}\n", ""),
        ("", "{}:\n  - {}\n  - {}\n  - {}\n", ""),
        ("", '{{"name": "{}", "words": ["{}", "{}", "{}"]}}\n', ""),
        ("word,분류\n", "{1},{0}\n{2},{0}\n{3},{0}\n", ""),
        ("", "{0},{1}\n{0},{2}\n{0},{3}\n", ""),
        ("<all>", "<{0}><w>{1}</w><w>{2}</w><w>{3}</w></{0}>", "</all>"),
        ("<ul>", "<li>{}<ul><li>{}<li>{}<li>{}</ul>", "</ul>"),
        ("<h1>Mine</h1>", "<h2>{}</h2><table><tr><td>{}<tr><td>{}<tr><td>{}</table>", ""),
        ("<table>", "<tr><td rowspan=3>{}<td>{}<tr><td>{}<tr><td>{}", "</table>"),
    ],
)
def test_headings_and_keys_become_categories(start, each, end):
    groups = each.format("Animals", "otter", "heron", "newt") + each.format("Kitchen", "fork", "pan", "whisk")
    assert read(start + groups + end).entries == GROUPED


def test_categories_can_be_columns_or_be_declined():
    text = "Animals,Fruits\notter,fig"
    assert read(text).entries == [Entry("otter", category="Animals"), Entry("fig", category="Fruits")]
    assert read(text, without_headings=True).entries == [Entry("otter"), Entry("fig")]


def test_tiers_and_categories_cross():
    entries = read("Easy:\nPets:\ncat\nFarm:\ncow\nHard:\nPets:\ngecko").entries
    assert [(e.tier, e.category) for e in entries] == [(1, "Pets"), (1, "Farm"), (3, "Pets")]


def test_places_keep_their_roles_and_pairs_their_partners():
    places = [
        {"name": "Bank", "roles": ["Teller", "AC/DC fan"]},
        {"name": "Beach", "roles": [{"name": "Surfer"}]},
    ]
    assert [entry.related for entry in read(places).entries] == [("Teller", "AC/DC fan"), ("Surfer",)]
    assert read("사과,배\n버스,택시").entries == [
        Entry("사과", related=("배",)),
        Entry("버스", related=("택시",)),
    ]
    yaml = "groups:\n  - name: Drinks\n    pairs:\n      - [tea, coffee]\n"
    yaml += "  - name: Answers\n    pairs:\n      - [no, yes]"
    assert read(yaml).entries == [
        Entry("tea", category="Drinks", related=("coffee",)),
        Entry("no", category="Answers", related=("yes",)),
    ]


def test_a_quizlet_definition_may_run_over_lines():
    assert read("otter\tswims in rivers\neats fish\n\nheron\twades").entries == [
        Entry("otter", hint="swims in rivers eats fish"),
        Entry("heron", hint="wades"),
    ]


@pytest.mark.parametrize(
    "field", ["<ruby>猫<rt>ねこ</rt></ruby>", "<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "猫[ねこ]"]
)
def test_a_reading_above_a_word_is_its_alias(field):
    assert read(f"#html:true\n{field}\tcat").entries == [Entry("猫", hint="cat", aliases=("ねこ",))]


def test_a_part_of_speech_moves_to_the_hint_and_a_remark_is_no_word():
    reading = read(
        "tenant (명) : 세입자\n\n- 아래 낱말은 시험에 꼭 나오니 외울 것.\n"
        "omit (v.) : 빼다\nrely : 기대다\nrelic : 유물"
    )
    assert reading.entries[:2] == [Entry("tenant", hint="(명) 세입자"), Entry("omit", hint="(v.) 빼다")]
    assert len(reading.dropped) == 1


def test_a_sharp_s_makes_another_word():
    assert len(read("Maße\nMasse\nBuße\nBusse").entries) == 4


@pytest.mark.parametrize(
    "text",
    [
        "단어,단어 난이도\n사과,1\n기차,4",
        "단어,단계,난이도\n사과,3,1\n기차,2,4",
        "사과/легкий\n기차/expert\n사과/легкий",
    ],
)
def test_the_authors_tiers_are_found(text):
    assert read(text).entries == [Entry("사과", 1), Entry("기차", 4)]


def test_a_close_guess_is_offered_and_can_be_taken():
    text = "Otter Heron Badger Moth\nNewt Falcon Walrus Gecko"
    assert (len(read(text).entries), read(text).sheets[0].layouts) == (2, [Layout.WORDS, Layout.SPACES])
    assert [entry.text for entry in read(text, layout="spaces").entries] == text.split()
    text = "pond\nnewt\nfrog\n\nshed\nrake\nhoe"
    assert len(read(text).entries) == 6
    assert read(text, layout="groups").entries[-1] == Entry("hoe", category="shed")
    assert read(text, layout="cards").entries[-1] == Entry("shed", forbidden=("rake", "hoe"))


def test_what_is_not_used_is_named():
    assert read("no,word,example,\n1,cat,My cat naps.,7").unused_columns == ["no", "example", "column 4"]
    records = [{"word": word, "seen": True, "art": {"width": 3}} for word in ("cat", "dog")]
    assert read(records).unused_columns == ["seen", "art.width"]


def test_an_empty_cell_clears_and_a_missing_column_or_key_says_nothing():
    assert read("word,hint,related\ncat,,\ndog,barks,wolf").entries[0] == Entry("cat", hint="", related=())
    assert read([{"word": "cat"}, {"word": "dog", "hint": None}]).entries == [
        Entry("cat"),
        Entry("dog", hint=""),
    ]


def test_roles_are_chosen_by_header_or_number_and_columns_may_share_one():
    text = "a,word,hint,b\npurr,cat,a pet,fur"
    roles = {"A": "forbidden", "1:4": "forbidden", "3": "unused"}
    reading = read(text, roles=roles)
    assert (reading.entries, reading.unused_columns) == ([Entry("cat", forbidden=("purr", "fur"))], ["hint"])
    for key in ("meaning", "5", "2:1"):
        with pytest.raises(RefusalError, match="no column"):
            read_text(text, Choices(roles={key: Role.HINT}))


def test_a_field_past_its_limit_is_reported_with_its_row():
    reading = read(f'Title\n\nword,hint\ncat,"two\nlines"\ndog,{"x" * 301}')
    assert reading.entries[-1] == Entry("dog")
    assert reading.dropped[-1] == Dropped(f"dog: {'x' * 74}…", LONG_LINES["hint"], 6, "hint")


def test_our_own_list_cells_are_never_split_further():
    header = "word,tier,age,hint,category,emoji,forbidden,related,aliases,estimated_tier,estimated_age"
    (entry,) = read(f'{header}\ncat,1,4,,,🐈,"""a; b""; c",either / or,\'=1/2/3,1,').entries
    assert (entry.forbidden, entry.related, entry.aliases) == (("a; b", "c"), ("either / or",), ("=1/2/3",))
    assert (entry.tier, entry.age, entry.emoji) == (None, 4, "🐈")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "word,hint\nAnimals,\notter,swims\nnewt,\nheron,wades\nShed,\nsaw,cuts\nnail,holds\naxe,chops",
            {"otter": "Animals", "newt": "Animals", "heron": "Animals"}
            | dict.fromkeys(["saw", "nail", "axe"], "Shed"),
        ),
        (
            "단어,뜻\n동물,\n수달,otter\n여우,\n곰,bear\n과일,\n배,pear\n감,persimmon",
            {"수달": "동물", "여우": "동물", "곰": "동물", "배": "과일", "감": "과일"},
        ),
        (
            "Category,Word\nPets,dog\n,cat\nFruit,fig\n,pear",
            {"dog": "Pets", "cat": "Pets", "fig": "Fruit", "pear": "Fruit"},
        ),
        ("Word,Category\ndog,Pets\nfig,\npear,", {"dog": "Pets", "fig": "", "pear": ""}),
        (
            '주제,제시어\n동물,"사자, 여우, 곰"\n과일,"사과, 배, 감"',
            dict.fromkeys(["사자", "여우", "곰"], "동물") | dict.fromkeys(["사과", "배", "감"], "과일"),
        ),
        (
            'word,meaning\n"go, went, gone",가다\n"do, did, done",하다',
            {"go, went, gone": None, "do, did, done": None},
        ),
    ],
)
def test_a_word_is_not_lost_in_a_heading_or_in_a_cell_of_several(text, expected):
    assert {entry.text: entry.category for entry in read(text).entries} == expected


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("word,hint\notter,swims, dives\nheron,wades\nnewt,hides", "swims · dives"),
        (
            "<l><c><word>otter</word><hint>it <b>swims</b> fast</hint></c><c><word>newt</word></c></l>",
            "it swims fast",
        ),
        ("<l><word><hint>swims</hint>otter</word><word><hint>hides</hint>newt</word></l>", "swims"),
        (
            "<dl><dt>otter<dd>it swims fast<dt>newt<dd>it hides well</dl><ul><li>a<li>b<li>c</ul>",
            "it swims fast",
        ),
    ],
)
def test_a_hint_is_read_whole(text, hint):
    assert read(text).entries[0] == Entry("otter", hint=hint)
