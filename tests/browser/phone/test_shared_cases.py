import json
from pathlib import Path

CASES = json.loads((Path(__file__).parents[2] / "games/magic_word/rules/cases.json").read_text("utf-8"))
SELECTION = json.loads((Path(__file__).parents[2] / "words/selection_cases.json").read_text("utf-8"))
SPELLINGS = json.loads((Path(__file__).parents[2] / "words/same_word_cases.json").read_text("utf-8"))

DECIDE = """async cases => {
    const rules = await import("/static/magic_word/js/rules.js");
    const decide = {
        mix: c => rules.mixProblem(c.players, c.mix),
        deal: c => rules.handOut(c.deck, c.last_mayor),
        script: c => rules.script(c.mix, c.cards_on_table).map(step => step.id),
        initials: c => rules.initials(c.phrase),
        sight: c => rules.sight(c.deal, c.seat, c.word),
        hunt: c => rules.judgeHunt(c.deal, c.pointings),
        vote: c => rules.judgeVote(c.deal, c.pointings),
    };
    const answers = rule => cases[rule].map(c => [`${rule}: ${c.name}`, decide[rule](c)]);
    return Object.fromEntries(Object.keys(cases).flatMap(answers));
}"""


def test_the_page_decides_every_shared_case_as_the_engine_does(new_table):
    expected = {f"{rule}: {case['name']}": case["expect"] for rule in CASES for case in CASES[rule]}
    assert new_table().page.evaluate(DECIDE, CASES) == expected


SELECT = """async ({words, cases}) => {
    const {select, wording} = await import("/static/client/selection.js");
    const texts = (entries) => entries.map(wording);
    return cases.map(({audience, ...rest}) => {
        const asked = {...audience, everyWord: audience.every_word, vouched: new Set(audience.vouched)};
        const {served, withheld} = select(words, asked);
        return {name: rest.name, audience, served: texts(served), withheld: texts(withheld)};
    });
}"""


def test_the_page_selects_words_as_the_hub_does(open_table):
    page = open_table().page
    for words, cases in (("words", "cases"), ("whole_words", "field_cases")):
        assert (
            page.evaluate(SELECT, {"words": SELECTION[words], "cases": SELECTION[cases]}) == SELECTION[cases]
        )


BARE = """async texts => texts.map((await import("/static/client/same-word.js")).bare)"""


def test_the_page_takes_the_same_texts_for_one_word_as_the_hub_does(open_table):
    expected = {text: word for word, texts in SPELLINGS.items() for text in texts}
    assert open_table().page.evaluate(BARE, list(expected)) == list(expected.values())
