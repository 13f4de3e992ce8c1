import json
from contextlib import suppress
from random import Random

import pytest
from msgspec import to_builtins

from games.clues.rules import quiz as rules
from games.clues.rules.ladder import ladder
from games.clues.rules.quiz import Card, Finish, Guess, Next, Pick, Reveal
from games.clues.rules.views import view
from games.kit.rules import RuleError
from tests.games.clues.cases import word

TEXTS = ["zebra", "walrus", "코끼리"]
DECOYS = ["yak", "emu", "gnu"]


def begin(players=2, picking=False, seconds=10):
    words = [
        word(text, hint=f"A {text} is one", category="Animals", aliases=(f"{text}kin",)) for text in TEXTS
    ]
    cards = [Card(each, ladder(each), [each.text, *DECOYS] if picking else []) for each in words]
    return rules.call_roll(rules.start(cards, seconds, players, 0), range(players), 0)


def guess(quiz, seat, text):
    return rules.answer(quiz, Guess(seat, quiz.turn, text), 0)


def order(quiz, kind=Next):
    return rules.direct(quiz, kind(quiz.step), 0)


def test_a_wrong_guess_waits_for_the_next_clue_which_comes_when_all_have_guessed():
    quiz = guess(begin(), 0, "horse")
    with pytest.raises(RuleError):
        guess(quiz, 0, "zebra")
    quiz = guess(guess(quiz, 1, "Zebras"), 0, "zebrakin")
    assert (quiz.phase, quiz.scores) == ("answer", (80, 100))


def test_the_last_clue_lasts_twice_as_long_and_the_answer_waits_for_the_host():
    quiz, deadlines = begin(), []
    while quiz.deadline:
        deadlines.append(quiz.deadline)
        quiz = rules.next_clue(quiz, quiz.deadline)
    assert (deadlines, quiz.phase) == ([10, 20, 30, 40, 60], "answer")
    assert begin(seconds=None).deadline is None


def test_a_missed_word_comes_back_once_for_half_and_is_listed():
    quiz = order(order(guess(begin(players=3), 0, "zebra"), Reveal))
    for text in TEXTS[1:]:
        quiz = order(order(guess(guess(quiz, 0, text), 1, text), Reveal))
    quiz = order(order(guess(quiz, 2, "zebra"), Reveal))
    assert (quiz.phase, quiz.scores) == ("over", (300, 200, 50))
    assert [(each["text"], each["right"], each["asked"]) for each in view(quiz, 0)["missed"]] == [
        ("zebra", 1, 3)
    ]


def test_a_late_guess_or_a_second_tap_lands_on_nothing():
    shown = order(begin(), Reveal)
    quiz = order(shown)
    assert rules.direct(quiz, Next(shown.step), 0) is quiz
    with pytest.raises(RuleError, match="over"):
        rules.answer(quiz, Guess(0, 0, "walrus"), 0)


def test_a_pick_is_final_and_nothing_tells_whether_it_was_right():
    right, wrong = (rules.answer(begin(picking=True), Pick(0, 0, option), 0) for option in (0, 1))
    assert view(right, None) == view(wrong, None)
    assert view(right, 0)["you"] == view(wrong, 0)["you"] | {"picked": 0}
    for action in (Pick(0, 0, 0), Pick(1, 0, 4), Guess(1, 0, "zebra")):
        with pytest.raises(RuleError):
            rules.answer(order(wrong), action, 0)


def test_nobody_waits_for_a_player_who_has_gone():
    assert rules.call_roll(guess(begin(), 0, "zebra"), [0], 0).phase == "answer"


@pytest.mark.parametrize("seed", range(30))
def test_in_any_quiz_no_view_holds_an_answer_early_and_scores_add_up(seed):
    random, quiz, told, earned = Random(seed), begin(players=3), set(), [0] * 5
    while quiz.phase != "over":
        before, seat = quiz, random.choice(quiz.present)
        with suppress(RuleError):
            match random.randrange(8):
                case 0:
                    quiz = order(quiz, random.choice([Next] * 8 + [Reveal] * 3 + [Finish]))
                case 1:
                    quiz = rules.call_roll(quiz, random.sample(range(5), 3), 0)
                case _:
                    typed = random.choice([*TEXTS, "no", "nope"])
                    quiz = guess(quiz, seat, typed)
                    if typed == before.card.word.text:
                        earned[seat] += (120 - 20 * before.shown) // (2 if before.turn > 2 else 1)
                    if quiz.step == before.step:
                        assert all(view(quiz, s) == view(before, s) for s in quiz.present if s != seat)
        if quiz.phase == "answer":
            told.add(quiz.card.word.text)
        seen = json.dumps(
            to_builtins([view(quiz, each) for each in (None, *quiz.present)]), ensure_ascii=False
        )
        assert {text for text in TEXTS if text in seen} <= (set() if quiz.phase == "clue" else told)
    assert list(quiz.scores) == earned[: len(quiz.scores)]
