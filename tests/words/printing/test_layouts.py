from collections import Counter
from itertools import groupby, product
from random import Random

import pytest

from wordhub.words.lexicon import lexicon
from wordhub.words.printing.layouts import LAYOUTS, plan
from wordhub.words.printing.letters import cells_from, letters_of
from wordhub.words.printing.sheets import Options
from wordhub.words.printing.word_search import STEPS
from wordhub.words.screening import screen_word
from wordhub.words.terms import Flag
from wordhub.words.word import Word


def words_of(texts, hint="clue for {}"):
    return [
        Word(text, n % 4 + 1, 5, False, False, None, 0, hint=hint.format(n)) for n, text in enumerate(texts)
    ]


def animals(language, count):
    return words_of(entry.text for entry in lexicon(language).topics["animals"].entries[:count])


def contents(name, words, seed=0, kind=None, **options):
    sheets = LAYOUTS[name].arrange(words, Options(**options), Random(seed))
    return [sheet.content for sheet in sheets if not sheet.is_key and kind in (None, sheet.kind)]


def texts(words):
    return sorted(word.text for word in words)


def runs(rows, lengths):
    for start, step, length in product(product(range(len(rows)), repeat=2), STEPS, lengths):
        cells = cells_from(start, step, length)
        if all(0 <= each < len(rows) for each in cells[-1]):
            yield "".join(rows[y][x] for x, y in cells), cells


def answer_cells(puzzle):
    for (x, y), (last_x, last_y) in puzzle.answers:
        steps = max(abs(last_x - x), abs(last_y - y))
        yield cells_from((x, y), ((last_x - x) // (steps or 1), (last_y - y) // (steps or 1)), steps + 1)


def test_party_cards_take_every_word_however_uneven_the_tiers():
    words = [*words_of("abcd"), *(words_of([str(n)])[0] for n in range(57))]
    cards = [card for sheet in contents("mixed", words) for card in sheet]
    assert sorted(word.text for card in cards for _tier, word in card) == texts(words)
    assert {len(card) for card in cards} == {3, 4}


@pytest.mark.parametrize(("language", "directions"), [("en", 2), ("en", 8), ("ko", 4)])
def test_a_word_search_hides_every_word_where_its_key_says(language, directions):
    words = animals(language, 35)
    puzzles = contents("search", words, language=language, directions=directions)
    assert sorted(word.text for puzzle in puzzles for word in puzzle.words) == texts(words)
    steps = set()
    for puzzle in puzzles:
        for word, cells in zip(puzzle.words, answer_cells(puzzle), strict=True):
            assert [puzzle.rows[y][x] for x, y in cells] == list(letters_of(word.text))
            steps |= {(x - cells[0][0], y - cells[0][1]) for x, y in cells[1:2]}
    assert steps == set(STEPS[:directions])


@pytest.mark.parametrize(
    ("language", "harmless", "lengths"),
    [
        ("en", "hits sat tent cub mast ship fun duck sixes tip grass wish", range(2, 5)),
        ("ko", "시소 발자국 병아리 신발 자전거 지우개 보라 새우 토끼 개미 기술 성", range(1, 4)),
    ],
)
def test_a_word_search_spells_nothing_rude_in_any_direction(language, harmless, lengths):
    for seed in range(4):
        (puzzle,) = contents("search", words_of(harmless.split()), seed, language=language, directions=8)
        answers = list(map(set, answer_cells(puzzle)))
        flagged = [
            (text, set(cells))
            for text, cells in runs(puzzle.rows, lengths)
            if (found := screen_word(text, language)) and found.flag is not Flag.UNKNOWN
        ]
        own = [cells for _text, cells in flagged if any(cells <= answer for answer in answers)]
        assert [text for text, cells in flagged if not any(each <= cells for each in own)] == []
        assert "★" not in str(puzzle.rows)


def test_filler_spells_no_long_term_either():
    """These letters would spell it often, and it is too long for the whole screen to read."""
    words = words_of(["vodk", *(f"{'a' * 4}{n}" for n in range(5))])
    for seed in range(8):
        (puzzle,) = contents("search", words, seed)
        assert "VODKA" not in {text for text, _cells in runs(puzzle.rows, [5])}


def test_hebrew_runs_leftwards():
    words = words_of(["שלום", "מים", "לחם"])
    (search,) = contents("search", words, directions=2)
    assert all(last[0] <= first[0] for first, last in search.answers)
    (crossword,) = contents("crossword", words[:1])
    assert [square.letter for square in sorted(crossword.squares, key=lambda s: -s.x)] == list("שלום")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_crossword_holds_every_word_under_its_number_and_nothing_else(language):
    words = animals(language, 100)
    puzzles = contents("crossword", words)
    assert sorted(clue.answer for each in puzzles for clue in (*each.across, *each.down)) == texts(words)
    assert len(puzzles) <= 9
    for puzzle in puzzles:
        squares = {(square.x, square.y): square for square in puzzle.squares}
        for step, clues in (((1, 0), puzzle.across), ((0, 1), puzzle.down)):
            lines = (cells_from((n * step[1], n * step[0]), step, 25) for n in range(25))
            found = [list(run) for line in lines for on, run in groupby(map(squares.get, line), bool) if on]
            read = {(run[0].number, "".join(square.letter for square in run)) for run in found}
            clued = {(clue.number, "".join(letters_of(clue.answer))) for clue in clues}
            assert clued <= read
            assert all(len(text) == 1 for _number, text in read - clued)
    crossings = sum(len(letters_of(word.text)) for word in words) - sum(len(each.squares) for each in puzzles)
    assert crossings > {"en": 85, "ko": 35}[language]


def test_a_crossword_lists_words_without_a_clue_and_gives_their_first_letters():
    (puzzle,) = contents("crossword", words_of(["otter", "heron"], hint=""))
    assert puzzle.unclued == ["heron", "otter"]
    assert {square.letter for square in puzzle.squares if square.is_given} == {"O", "H"}


@pytest.mark.parametrize(("count", "side"), [(9, 3), (20, 4), (30, 5), (217, 5)])
def test_forty_pupils_get_different_bingo_boards_of_words_that_are_called(count, side):
    words = words_of(map(str, range(count)), hint="")
    calls = contents("bingo", words, kind="calls", pupils=40)
    boards = contents("bingo", words, kind="bingo", pupils=40)
    assert sorted(word.text for game in calls for word, _hint in game.calls) == texts(words)
    assert len(boards) == 40 * len(calls)
    for number, game in enumerate(calls):
        dealt = [tuple(word.text for _emoji, word in each.squares) for each in boards[40 * number :][:40]]
        assert (len(set(dealt)), {len(set(board)) for board in dealt}) == (40, {side**2})
        assert {text for board in dealt for text in board} == {word.text for word, _hint in game.calls}
        assert count == 9 or len(set(map(frozenset, dealt))) == 40


@pytest.mark.parametrize(("count", "hint"), [(2, "{}"), (13, "{}"), (25, "{} " + "긴 설명 " * 58)])
def test_a_matching_key_leads_each_word_to_its_own_hint_in_another_row(count, hint):
    words = words_of(map(str, range(count)), hint)
    sheets = contents("matching", words)
    pairs = [(row.word.text, rows[row.answer_row].clue.text) for rows in sheets for row in rows]
    assert pairs == [(word.text, word.hint) for word in words]
    assert all(row.label != row.answer == rows[row.answer_row].label for rows in sheets for row in rows)


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_parts_of_a_long_list_hold_each_word_once_and_the_rest_is_accounted_for(name):
    words = [*words_of(f"w{n}" for n in range(1081)), *words_of(["x" * 25, "🦄"], hint="")]
    first = plan(LAYOUTS[name], words, "CODE", 0, None, 1)
    parts = [plan(LAYOUTS[name], words, "CODE", 0, None, n + 1).words for n in range(first.parts)]
    assert Counter(texts([*(word for part in parts for word in part), *first.left_out])) == Counter(
        texts(words)
    )
    assert all(LAYOUTS[name].fewest <= len(part) <= LAYOUTS[name].words_a_part for part in parts)
    assert len(first.left_out) == (2 if name in ("search", "crossword", "matching") else 0)
