import pytest

from games.kit.guesses import match

CASES = {
    ("frog", "guess"): [
        "frog",
        "Is it a frog?",
        "FROG!!",
        "my guess: frog",
        "Are you thinking of a frog?",
        "is it a  F r o g",
        "It’s a frog, right?",
        "Is the magic word “frog”?",
    ],
    ("frog", "mention"): [
        "Is it bigger than a frog?",
        "Does it eat frogs?",
        "Is it a tree frog?",
        "Is it not a frog?",
    ],
    ("frog", None): ["Is it a toad?", "Is it leapfrog?", "Is it a frogman?"],
    ("ice cream", "guess"): ["icecream?", "Is it ice-cream?"],
    ("café", "guess"): ["Is it a CAFE?"],
    ("The Gruffalo", "guess"): ["Is it a gruffalo?", "The Gruffalo"],
    ("ant", None): ["Is it a plant?", "Is it an antelope?"],
    ("it", "guess"): ["Is it IT?"],
    ("개구리", "guess"): [
        "개구리",
        "정답은 개구리인가요?",
        "정답은개구리인가요",
        "혹시 개 구리 맞나요?",
        "개구린가요?",
        "개구리예요?",
        "개구리ㅋㅋ",
        "개구리 아님?",
        "개구리 맞음?",
        "개구리인가용",
        "개구리여?",
        "개구리라고 생각해요",
    ],
    ("개구리", "mention"): ["개구리보다 큰가요?", "개구리를 먹나요?", "개구리랑 비슷해요?"],
    ("개구리", None): ["청개구리인가요?", "두꺼비인가요?"],
    ("소", "guess"): ["소인가요?", "소입니까?"],
    ("소", None): ["소리가 나나요?", "손가락인가요?", "채소인가요?"],
    ("눈사람", "guess"): ["눈 사람이에요?", "답은 눈사람이야"],
}


@pytest.mark.parametrize(
    ("word", "expected", "question"),
    [(*case, each) for case, questions in CASES.items() for each in questions],
)
def test_a_guess_is_told_from_a_mention_and_from_another_word(word, expected, question):
    assert match(question, word) == expected
