"""What authors call their columns, categories and tiers, in lower case and without spaces."""

from enum import Enum, auto

from wordhub.words.reading.choices import Role


class Vague(Enum):
    """A header that leaves its column's role to the cells."""

    NAME = auto()  # the words, when no column is named for them
    LANGUAGE = auto()  # the words or their translations
    NOTE = auto()  # the hint, when no column is named for it
    KIND = auto()  # the category, if its cells repeat
    LEVEL = auto()  # the tier, if its cells are tiers


Label = Role | Vague

# In a header of several parts the earliest here decides: "taboo words", "word id", "단어 난이도".
HEADERS: dict[Label, str] = {
    Role.ESTIMATED_TIER: "estimatedtier",
    Role.ESTIMATED_AGE: "estimatedage",
    Role.UNUSED: "id uuid guid no nr num number index order rank key count length frequency language lang "
    "date pos partofspeech wordclass wordtype gender image img picture photo audio sound url link source "
    "author points score pronunciation phonetic usphone ukphone ipa example examples sentence created "
    "updated notetype 번호 순번 연번 순위 품사 예문 예시 빈도 발음 발음기호 출처 점수 글자수 초성 날짜 "
    "이미지 사진 그림 例文 品詞",
    Role.FORBIDDEN: "forbidden taboo taboos tabu tabú tabus tabou tabous banned ban blocked prohibited "
    "restricted avoid dontsay cantsay donotsay buzzwords verboten verbotene tabuwörter tabuwort prohibidas "
    "prohibida proibidas proibida interdits interdit vietate proibite yasak yasaklı yasakli yasaklar "
    "zakazane табу запрещенные запрещённые 금지어 금칙어 금기어 금지 禁止 禁句 ngワード 禁词 禁用词",
    Role.RELATED: "related relatedto similar decoy decoys distractor distractors role roles partner pair spy "
    "undercover imposter impostor liar fake antonym antonyms opposite associations rollen rôles ruoli роли "
    "관련어 연관어 관련 연관 유사어 역할 라이어 스파이 반의어 반대말 오답 関連語 卧底 卧底词",
    Role.ALIAS: "alias aliases synonym synonyms alternative alternatives alternate alternates alt variant "
    "variants aka accept accepted otheranswers spellings reading kana furigana hiragana synonyme sinónimos "
    "다른정답 복수정답 유사정답 인정답안 동의어 유의어 비슷한말 별칭 별명 다른이름 読み よみ ふりがな",
    Role.EMOJI: "emoji emojis emoticon icon 이모지 이모티콘 아이콘 絵文字",
    Role.TIER: "tier difficulty schwierigkeit schwierigkeitsgrad dificultad dificuldade difficulté "
    "difficoltà zorluk trudność сложность 난이도 난도 티어 難易度 难度",
    Role.AGE: "age ages minage minimumage agegroup agerange recommendedage edad idade âge yaş возраст "
    "나이 연령 연령대 권장연령 대상연령 최소연령 권장나이 年齢 年龄",
    Role.CATEGORY: "category categories theme topic subject genre deck kategorie thema categoría categoria "
    "catégorie categorie thème tema kategori kategoria категория тема 분류 대분류 소분류 주제 카테고리 범주 "
    "분야 테마 장르 カテゴリ カテゴリー 分類 分类 类别",
    Vague.LEVEL: "level lvl niveau nivel nível livello seviye уровень 등급 단계 수준 레벨 レベル",
    Role.HINT: "hint hints clue clues meaning meanings mean definition definitions def translation "
    "translations trans gloss back hinweis tipp bedeutung übersetzung pista pistas dica dicas significado "
    "definición definição traducción tradução indice définition traduction indizio ipucu anlam anlamı "
    "podpowiedź подсказка значение перевод 뜻 의미 힌트 뜻풀이 풀이 해석 번역 정의 뒷면 ヒント 意味 提示 "
    "释义",
    Vague.NOTE: "description desc explanation note notes q question riddle beschreibung descripción "
    "descrição açıklama описание вопрос 설명 비고 메모 문제 질문 説明",
    Vague.KIND: "type kind group class tag tags set pack unit lesson chapter day 구분 종류 유형 단원 그룹 "
    "영역",
    Role.WORD: "word words wordlist term terms text phrase phrases keyword vocabulary vocab headword lemma "
    "expression front wort wörter begriff begriffe mot mots palabra palabras parola parole palavra palavras "
    "kelime kelimeler woord słowo hasło kata слово слова 単語 单词 词语 "
    "단어 낱말 어휘 제시어 표제어 영단어 영어단어 단어명 단어목록 용어 키워드 앞면",
    Vague.NAME: "name title item entry answer solution prompt value label location place civilian citizen "
    "nome nombre nom isim название ответ 이름 제목 정답 항목 시민 名前 平民 平民词",
    Vague.LANGUAGE: "english korean german french spanish italian portuguese dutch polish russian turkish "
    "arabic hindi chinese japanese vietnamese thai indonesian swedish greek latin deutsch français español "
    "englisch türkçe turkce ingilizce en ko kr de fr es ja jp zh eng kor "
    "영어 한국어 한글 국어 우리말 일본어 중국어 독일어 프랑스어 스페인어 한자 日本語 英語 中文 英文",
}
# These add nothing to the rest of a header.
FILLERS = "or your the of list main target guess secret to 목록 권장"

CATEGORIES = (
    "animals pets birds insects mammals plants flowers trees food foods fruit fruits vegetables drinks "
    "desserts jobs occupations professions places locations countries cities capitals movies films shows "
    "books songs music instruments sports people celebrities characters objects things items tools toys "
    "furniture actions colors colours shapes numbers clothes clothing nature weather vehicles transport "
    "transportation games brands hobbies emotions feelings subjects science history geography technology "
    "entertainment household parts misc miscellaneous nouns verbs adjectives tiere essen berufe obst "
    "animales comida frutas países colores deportes animais cores animaux métiers hayvanlar meyveler "
    "животные еда профессии фрукты 동물 식물 곤충 생물 음식 과일 채소 야채 음료 간식 직업 장소 나라 국가 "
    "도시 영화 드라마 노래 가수 악기 운동 스포츠 인물 위인 연예인 캐릭터 사물 물건 용품 학용품 가구 가전 "
    "가전제품 동작 색깔 자연 날씨 계절 감정 신체 과목 탈것 교통수단 게임 브랜드 취미 속담 사자성어 명사 "
    "동사 형용사 動物 食べ物 果物 动物 水果 食物"
)
# As often words as categories, so they count only at the head of a group.
SUBJECTS = (
    "animal bird fish vegetable drink job color colour sport country movie body family farm zoo ocean sea "
    "forest jungle garden kitchen home house school classroom office space travel holidays christmas "
    "halloween 학교 교실 바다 숲 농장 동물원 주방 부엌 집 가족 우주 여행 놀이 옷 꽃 새"
)

TIERS = (
    "easy veryeasy beginner leicht einfach fácil facil facile kolay łatwy легкий лёгкий легко "
    "쉬움 쉬운 매우쉬움 하 초급 簡単 简单",
    "medium normal moderate intermediate mittel medio médio moyen orta średni средний средне "
    "보통 중간 중 중급 普通 中等",
    "hard difficult advanced schwer schwierig difícil dificil difficile zor trudny сложный трудный сложно "
    "어려움 어려운 상 고급 상급 難しい 困难",
    "fiendish veryhard reallyhard expert extreme impossible "
    "극악 매우어려움 매우어려운 아주어려움 최상 최고급",
)

PARTS_OF_SPEECH = (
    "n v vt vi a adj ad adv prep conj pron noun verb adjective adverb preposition conjunction pronoun "
    "명 동 형 부 자 타 전 접 대 감 명사 동사 형용사 부사 전치사 접속사 대명사 감탄사"
)
