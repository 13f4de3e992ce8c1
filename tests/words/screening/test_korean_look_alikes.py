"""Ordinary Korean entries that hold or resemble a term. The samples are model-labelled."""

import pytest

from wordhub.words.screening import screen_word

ORDINARY = {
    "foods": "풋고추, 누드 빼빼로, 누드초밥, 마약 계란, 마약토스트, 막걸리빵",
    "animals and plants": "고추잠자리, 유혈목이, 식인 상어, 살인말벌, 시체꽃, 담배나방, 노랑미친개미, 한련",
    "school": "피보나치 수열, 대양주, 정종, 박팽년, 좌골, 덕치, 나비의 변태, 알콜 램프, 양주 별산대놀이",
    "years": "예년, 명년, 격년, 다년, 편년, 태양년, 예년 기온, 격년 개최",
    "sayings": "만사형통, 촌철살인, 개같이 벌어서 정승같이 쓴다, 술에 술 탄 듯 물에 물 탄 듯",
    "others": "색스폰, 공양주, 신지식인, 모이를 쪼다, 부리로 쪼다, 룰렛 돌리기, 유니섹스",
}
STILL_UNFIT = """노예년, 예년 씨발, 한련아, 나치, 피보나치 나치, 식인종, 식인 상어 시체, 쪼다, 쪼다 같은,
룰렛, 불법 룰렛 돌리기, 유니섹스 섹스, 정종 한 잔, 마약, 누드, 변태, 개같이"""


def floor(text):
    found = screen_word(text.strip(), "ko")
    return found.floor if found else 0


@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_entry_has_no_floor(kind):
    assert [text for text in ORDINARY[kind].split(",") if floor(text)] == []


def test_sparing_an_entry_spares_no_other_use_of_its_term():
    assert [text for text in STILL_UNFIT.split(",") if not floor(text)] == []
