"""What authors call their columns, and how they write tiers and ages."""

import re
import unicodedata
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from wordhub.words.cleaning import clean
from wordhub.words.terms import ADULT_AGE, TIERS, YOUNGEST_AGE


class Role(Enum):
    WORD = auto()
    NAME = auto()  # holds the words when no column is named for them
    LANGUAGE = auto()
    TIER = auto()
    AGE = auto()
    ESTIMATED_TIER = auto()
    ESTIMATED_AGE = auto()
    OTHER = auto()


_HEADERS = {
    Role.WORD: "word words wordlist term terms text phrase phrases keyword vocabulary vocab headword lemma "
    "expression front wort begriff mot palabra parola palavra kelime слово 単語 单词 词语 "
    "단어 낱말 어휘 제시어 표제어 영단어 영어단어 단어명 단어목록 용어 키워드 앞면",
    Role.NAME: "name title item entry answer question prompt value 이름 제목 정답 문제 항목",
    Role.LANGUAGE: "english korean german french spanish italian portuguese dutch polish russian turkish "
    "arabic hindi chinese japanese vietnamese thai indonesian swedish greek latin deutsch français español "
    "englisch en ko de fr es ja zh eng kor 영어 한국어 한글 국어 일본어 중국어 독일어 프랑스어 스페인어 한자",
    Role.TIER: "tier difficulty level difficultylevel schwierigkeit 난이도 난도 등급 단계 수준 레벨 티어",
    Role.AGE: "age ages minage minimumage agegroup agerange recommendedage 나이 연령 연령대 권장연령 "
    "대상연령 최소연령 권장나이",
    Role.ESTIMATED_TIER: "estimatedtier",
    Role.ESTIMATED_AGE: "estimatedage",
    Role.OTHER: "id no nr num number index rank key category type theme topic group tag tags pos meaning "
    "mean definition translation description hint clue example note notes back count frequency language date "
    "번호 순번 연번 순위 분류 구분 주제 카테고리 품사 뜻 의미 설명 힌트 예문 비고 메모 뒷면 빈도",
}
_ROLES = {name: role for role, names in _HEADERS.items() for name in names.split()}

# In English the plural, since "animal, colour" heads one table and "animals, colours" two lists.
_CATEGORY_NAMES = (
    "animals food foods fruits vegetables drinks jobs occupations professions places countries cities movies "
    "films books songs music sports people celebrities characters objects things actions colors colours "
    "clothes nature vehicles games brands hobbies nouns verbs adjectives "
    "동물 식물 음식 과일 채소 음료 직업 장소 나라 국가 도시 영화 드라마 노래 가수 운동 스포츠 인물 연예인 "
    "캐릭터 사물 물건 동작 색깔 자연 탈것 교통수단 게임 브랜드 취미 속담 사자성어 명사 동사 형용사"
)
_CATEGORIES = frozenset(_CATEGORY_NAMES.split())

_TIER_NAMES = (
    "easy veryeasy beginner leicht 쉬움 쉬운 매우쉬움 하 초급",
    "medium normal moderate intermediate mittel 보통 중간 중 중급",
    "hard difficult advanced schwer 어려움 어려운 상 고급 상급",
    "fiendish veryhard reallyhard expert extreme impossible "
    "극악 매우어려움 매우어려운 아주어려움 최상 최고급",
)
_TIERS = {name: tier for tier, names in zip(TIERS, _TIER_NAMES, strict=True) for name in names.split()}
_TIER_PADDING = re.compile("words?|level|tier|difficulty|mode|단어|난이도|단계|레벨|등급|급$")
_NUMBER = re.compile(r"(\d{1,2})(?:[.,]0+)?")
_AGE = re.compile(
    r"(?:만|ages?|from)?(\d{1,2})(?:[.,]0+)?(?:세|살)?(?:[-–~](?:\d{1,2})?|to\d{1,2})?"
    r"(?:세|살|y|yo|yrs?|years?(?:old)?)?(?:\+|이상|부터|andup)?"
)
_SCHOOL_YEAR = re.compile(r"(초|중|고|(?=\d학년))(?:등|등학교|학교)?([1-6])(?:학년)?")
_AGE_BEFORE_SCHOOL = {"": 6, "초": 6, "중": 12, "고": 15}
_AGE_NAMES = {"adult": ADULT_AGE, "adults": ADULT_AGE, "성인": ADULT_AGE, "19금": ADULT_AGE}
_LONGEST_LABEL = 60
_Meaning = TypeVar("_Meaning")


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", clean(text[:_LONGEST_LABEL])).casefold().split())


def _label(text: str) -> str:
    """A header or heading without its punctuation and its remark in brackets."""
    return re.sub(r"(?<=\w)\(.*\)|[\W_]", "", _squeezed(text))


def _remembered(read: Callable[[str], _Meaning]) -> Callable[[str], _Meaning]:
    """Labels repeat down a column. Only a cell's start is read, so that the cache stays small."""
    cached = lru_cache(maxsize=1024)(read)
    return lambda cell: cached(cell[:_LONGEST_LABEL])


@_remembered
def role_of(header: str) -> Role | None:
    label = _label(header)
    parts = re.split(r"[\W_]+", header.casefold())
    parts = [part for part in parts if part not in ("or", "your") and _ROLES.get(part) is not Role.LANGUAGE]
    # "English word", "meaning_ko", "word or phrase"
    if label not in _ROLES and (len(parts) == 1 or set(map(_ROLES.get, parts)) == {Role.WORD}):
        label = _label(parts[0])
    if _ROLES.get(label.rstrip("0123456789")) in (Role.WORD, Role.OTHER):
        return _ROLES.get(label, Role.OTHER)  # word_1 and clue_2 go with a word rather than being it
    return _ROLES.get(label)


def is_category(header: str) -> bool:
    return _label(header) in _CATEGORIES


def named_tier(heading: str) -> int | None:
    """The tier that a heading, key or sheet name stands for. A bare number stands for none."""
    label = _label(heading)
    core = _TIER_PADDING.sub("", label)
    if core in ("1", "2", "3", "4") and label.replace(core, "") not in ("", "word", "words", "단어"):
        return int(core)
    return _TIERS.get(label) or _TIERS.get(core.strip("0123456789"))


@_remembered
def parse_tier(cell: str) -> int | None:
    value = _squeezed(cell)
    if number := _NUMBER.fullmatch(value):
        tier = int(number[1])
    elif re.fullmatch("[★⭐*\ufe0f]+☆*|☆+", value):
        tier = len(re.findall("[★⭐*]", value)) or len(value)
    else:
        return named_tier(cell)
    return tier if tier in TIERS else None


@_remembered
def parse_age(cell: str) -> int | None:
    """The youngest age that a cell allows. Every grown-up age is the adult age."""
    value = _squeezed(cell)
    if school := _SCHOOL_YEAR.fullmatch(value):
        return min(_AGE_BEFORE_SCHOOL[school[1]] + int(school[2]), ADULT_AGE)
    if (years := _AGE.fullmatch(value)) and int(years[1]) >= YOUNGEST_AGE:
        return min(int(years[1]), ADULT_AGE)
    return _AGE_NAMES.get(value)
