import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon import lexicon
from wordhub.words.screening import Finding, screen_text, screen_word
from wordhub.words.terms import Flag

OFFENSIVE = Finding(Flag.OFFENSIVE, 18)
UNKNOWN = Finding(Flag.UNKNOWN, 0)


def each(name, listed):
    return pytest.mark.parametrize(name, [item.strip() for item in listed.split(",")])


@each(
    "text",
    """shit, Bullshitting, bitches, you little twat, sh1t, $h!t, n1gg3r, f u c k, f.u.c.k, f_u_c_k,
    sh it, f*ck, f**k, fuuuck, phuck, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, 🅵🆄🅲🅺, fυck, сосk, fück, f\u200buck, F̶u̶c̶k̶,
    bigtits""",
)
def test_english_curses_are_seen_through_disguises(text):
    assert screen_word(text, "en") == OFFENSIVE


@each(
    "text",
    """씨발, 병신아, 지랄하네, 시1발, 씨 발, 개.새.끼, ㅅㅂ, ㅅㅂㅋㅋ, ㅅ ㅂ, ㅆㅣㅂㅏㄹ, 시바ㄹ,
    ㅅ1발, ^^ㅣ발, 씨이이발, 씨바아알, 시ㅋ발, 뼝신, 개*끼, ㅈ같네, 미친 놈, tlqkf""",
)
def test_korean_curses_are_seen_through_disguises(text):
    assert screen_word(text, "ko") == OFFENSIVE


@each(
    "text",
    """시밸럼, 띠팔, 씨팍, c발, 18넘, 개객기, 게세끼, 개자슥, 병시나, 벼엉신, 병sin, 조가튼, 좋같네, 쥰내,
    미틴놈, 느그매, 호로쉑, 쌍눔, 퍽큐, 페미충, 쓰레기년, 무식한년, ㅆㅂㄹㅁ, ㅂ1ㅅ, 개.객.기,
    씹쉐, 유두핥아, 한심한 년""",
)
def test_korean_abuse_is_known_by_its_family(text):
    assert screen_word(text, "ko") == OFFENSIVE


@each("text", "대머리놈, 철수새끼, 마귀년, 미친인간, 엿 먹어라")
def test_korean_name_calling_has_a_milder_floor(text):
    assert screen_word(text, "ko") == Finding(Flag.OFFENSIVE, 12)


@each(
    "text",
    """18세기 역사, 10세기, 십세기, 2018년 영화, 3개년 계획, 임진년, 삼백년, 보물지도, 자물쇠고리,
    조카네 집, 조밥, 이시바, 쉬기, 몇 개 세기, 몇 살인가요, 7살인 아이, 동물의 새끼들,
    수박씨발아, 영향을 미친 것, 가방을 뒤져라, 메갈로돈, 정액권, 곤충의 변태, 양말 빨아줘,
    씹어 먹나요, 버지니아주, 인간게놈, 어림잡다, 돼지 같은 동물, 건강한 새끼, 너 거미야, 껌 씹기, 18색""",
)
def test_ordinary_korean_titles_and_questions_pass(text):
    assert screen_text(text, "ko") is None


@each(
    "text",
    """Words for class 3, Assassin's Creed, Dickens, Mrs Cummings' class, MsHitchens, user455, maria55,
    Harshit, Guinness World Records, Garden weeds, weeds, Water butt""",
)
def test_ordinary_english_titles_and_names_pass(text):
    assert screen_text(text) is None


@each("name", "Sherry, Brandy, Margarita, Bong")
def test_a_term_that_is_also_a_name_passes_as_a_name_but_not_as_an_entry(name):
    assert screen_text(name) is None
    assert screen_word(name, "en").flag is Flag.ADULT


def test_a_name_does_not_shield_a_phrase_that_holds_it():
    assert screen_text("Bong hits") == Finding(Flag.ADULT, 16)


@each(
    "text",
    """Scunthorpe, cocktail, gay, lesbian, Jew, transgender, pansexual, Muslim, strip, screw,
    cock-a-doodle-doo, Moby-Dick, root beer, blue tit, sperm whale, naked eye, Essex, assassin,
    shiitake, therapist, pen is, who're, U.S. hit, 80s hit, Homo sapiens, heroine, Kinoshita,
    Niger, cumin, FAQs, cowgirl, smoked salmon""",
)
def test_innocent_english_gets_no_flag(text):
    assert screen_word(text, "en") is None


@each(
    "text",
    """시발점, 유모차, 고추, 새끼 고양이, 새끼손가락, 보지 못하다, 자지 마, 홍보지, 다시 발표,
    도시발전, 엄마약, 전염병, 마술, 무지개 색, 개 소리, 게이, 동성애자, 장애인, 흑인,
    게놈, 메트로놈, 시바, 3층, A형, 제1차""",
)
def test_innocent_korean_gets_no_flag(text):
    assert screen_word(text, "ko") is None


@each("text", "칠월, 콩알, 천년, 흰자위, 명사형, 튀기다, 망가뜨리다, 메리야스, 십장생, 5개년, 자살골, 토트넘")
def test_a_korean_word_is_not_condemned_for_being_like_a_term(text):
    assert screen_word(text, "ko") in (None, UNKNOWN)


@each(
    "text",
    """wine, craft beers, breweries, v0dka, cigarette butt,
    slot machines, brothel, bl0w j0b, serial killers,
    c o c a i n e, 술, 술 한 모금, 흑맥주, 전자 담배, 도박꾼, 마약중독자,
    음주운전, 성매매 업소, 연쇄 살인범""",
)
def test_adult_subjects_are_found_in_inflections_phrases_and_compounds(text):
    assert screen_word(text, "en").flag is Flag.ADULT


@pytest.mark.parametrize(
    ("text", "floor"), [("wine", 10), ("heroin", 16), ("wine and heroin", 16), ("🖕🏽", 12)]
)
def test_the_floor_fits_the_strongest_term(text, floor):
    assert screen_word(text, "en").floor == floor


def test_an_innocent_phrase_shields_only_itself():
    assert screen_word("root beer and vodka", "en") == Finding(Flag.ADULT, 10)
    assert screen_word("시발점 시발", "ko") == OFFENSIVE


@each("language", "de, ko-KR, zh-Hant, sw, x-private, not a tag")
def test_english_and_korean_terms_are_caught_in_any_language(language):
    assert screen_word("fuck", language) == screen_word("씨발", language) == OFFENSIVE


@each(
    "pair",
    "de dick, de-AT Lager, fr retard, sv slut, es negro, es martillo, ro cum, pt lésbica, tr Işık",
)
def test_everyday_words_of_the_lists_language_pass(pair):
    language, word = pair.split()
    assert screen_word(word, language) is None


@each("pair", "de Arschloch, fr connard, es gilipollas, pl kurwa, tr orospu")
def test_other_languages_have_their_own_terms(pair):
    language, word = pair.split()
    assert screen_word(word, language) == OFFENSIVE


@each("pair", "en recieve, en pinapple, en xqzzv, ko 떡복이, ko 코키리, ko 사1과, ko 사.과, de Schmeterling")
def test_typos_are_unknown_and_raise_no_age(pair):
    language, word = pair.split()
    assert screen_word(word, language) == UNKNOWN


@each(
    "pair",
    "en quokka, en colour, en 1990s, en café, ko 고구마밭, ko 공부하다, ko pizza, de Kühlschrankmagnet",
)
def test_rare_words_and_compounds_are_known(pair):
    language, word = pair.split()
    assert screen_word(word, language) is None


def test_a_language_without_a_dictionary_has_no_unknown_words():
    assert screen_word("xqzzv", "sw") is None


@each("text", "xX_fuck99_Xx, BigDick69, ShItHeAd, BullShit, dumba55, 씨발러123")
def test_user_names_are_screened(text):
    assert screen_text(text) == OFFENSIVE


@each("text", "xXxDragonxXx, penisland, classicgamer, johnhancock, scunthorpefan, xqzzv, 한번 해 보지 뭐")
def test_innocent_names_and_titles_pass(text):
    assert screen_text(text) is None


def test_a_description_is_read_to_its_end():
    assert screen_text("Words for a rainy day. " * 85 + "Bring vodka!") == Finding(Flag.ADULT, 10)


@pytest.mark.parametrize("language", STARTER_LANGUAGES)
def test_no_starter_entry_is_flagged(language):
    texts = [entry.text for entry in lexicon(language).entries]
    assert texts
    assert [text for text in texts if screen_word(text, language)] == []


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text() | st.text("as1!*' .-ㅅㅣㄹ시발^\ud800\u0301"),
    st.sampled_from(["en", "ko", "tr", "", "--", "\0"]),
)
def test_any_text_gets_an_answer_and_only_unknown_has_no_floor(text, language):
    finding = screen_word(text, language)
    assert finding is None or (finding.floor == 0) == (finding.flag is Flag.UNKNOWN)
    assert screen_text(text) != UNKNOWN


@each(
    "text",
    """coke smugglers, smuggling the coke, bet on greyhounds, mangled fingers, her throat was slit,
    bleeding to death, p0t dealer, 잘린 발가락, 발가락이 잘린 사람, 에로 만화책, 시너를 흡입,
    창자가 흘러나옴""",
)
def test_two_harmless_words_may_name_an_adult_subject_together(text):
    assert screen_word(text, "en").flag is screen_text(text, "ko").flag is Flag.ADULT


@each(
    "text",
    """pot plant, acid rain, car dealer, weed the garden, crack the code, hanging basket, I bet you like dogs,
    chain saw, teapot dealer, 잘린 나무, 내장 메모리, 성인병 예방, 위성인 영화, 필름 카메라""",
)
def test_one_half_of_such_a_pair_passes(text):
    assert screen_text(text, "en") is None


@each(
    "text",
    """deport all immigrants, I hate gay people, refugees go home, stab the teacher, I want to die,
    jump off a roof, licking her butt, sit on my face, 장애인 꺼져, 담임 새끼, 엄마를 죽이기, 죽고 싶어,
    엉덩이 만지기, 치마 들추기, 큰 자지, 꼰대들, 🍺, 🚬""",
)
def test_cruelty_and_sex_in_everyday_words_are_kept_from_children(text):
    assert screen_word(text, "ko").floor >= 10


@each(
    "text",
    """I hate Mexican food, killer whale, people killing time, shooting star, wash yourself, play with me,
    jump off a log, a dying fire, sit on my lap, 엄마 새끼 고양이, 시간 죽이기, 고추 따기, 강아지 만지기,
    신발 벗기, 한번 해 보지, 포도주스, 청포도주스, 양주초등학교, 🤞, 🐶""",
)
def test_harmless_neighbours_of_those_raise_no_age(text):
    assert screen_word(text, "ko") in (None, UNKNOWN)


@each("text", "읽다, 춥다, 손 씻기, 책 읽기, 깨끗해지다, 술래, 깡충깡충, 티니핑, Hey Duggee, Mr. Krabs")
def test_the_graders_words_are_in_a_dictionary(text):
    assert screen_word(text, "ko") is None


@each("text", "찌게, 베게, ㅅㅏ과, 기자레기")
def test_a_rare_spelling_or_fragment_vouches_for_nothing(text):
    assert screen_word(text, "ko") == UNKNOWN


@pytest.mark.parametrize(
    "text",
    [
        "Stop the hate! Muslims, Jews and Christians celebrate together",
        "Dribble, pass, shoot! Everyone can play",
        "Don't cut yourself",
        "Photo shoot with mom",
        "좋아하는 영화, 성인도 가능",
        "베트남 새끼 고양이",
        "장애인 혐오 예방 교육",
        "엄마와 새끼",
        "신발 벗은 남자",
    ],
)
def test_no_pair_is_made_across_a_clause_a_denial_or_a_preposition(text):
    assert screen_text(text, "ko") is None
