import pytest

from wordhub.words.reading.labels import parse_age, parse_tier

TIERS = {
    1: ["1", "1.0", "Easy", "쉬움", "하", "초급", "★☆☆☆", "Level 1", "1단계", "1 - easy"],
    2: ["2", "２", "MEDIUM", "보통", "중", "중급", "⭐⭐", "**"],
    3: ["3,0", "hard", "어려움", "상", "고급", "Hard (3)"],
    4: ["4", "fiendish", "very hard", "매우 어려움", "★★★★"],
    None: ["0", "5", "2.5", "★★★★★", "so-so"],
}
AGES = {
    7: [
        "7",
        "7+",
        "7세",
        "만 7세",
        "7.0",
        "7-9",
        "7~9세",
        "7세 이상",
        "7살",
        "ages 7 and up",
        "7 years",
        "초1",
    ],
    8: ["초2", "초등 2학년", "2학년"],
    13: ["중1"],
    18: ["18+", "21", "성인", "고3"],
    None: ["2", "7.5", "-7", "2019", "soon"],
}


@pytest.mark.parametrize(("cell", "tier"), [(cell, tier) for tier in TIERS for cell in TIERS[tier]])
def test_tiers_are_read_as_people_write_them(cell, tier):
    assert parse_tier(cell) == tier


@pytest.mark.parametrize(("cell", "age"), [(cell, age) for age in AGES for cell in AGES[age]])
def test_ages_are_read_as_people_write_them(cell, age):
    assert parse_age(cell) == age
