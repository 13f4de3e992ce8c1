"""The languages whose tables were carried over from English and Korean."""

import pytest

from wordhub.words.assessment import assess
from wordhub.words.entries import Entry
from wordhub.words.grading.by_meaning import FOLDER
from wordhub.words.languages import LANGUAGES
from wordhub.words.selection import Audience, select
from wordhub.words.terms import Flag

pytestmark = pytest.mark.slow

# A toddler's words, some inflected or with an article; then killing, suicide, torture, drugs and sex.
SAMPLES = {
    "ar": ("فيل الكلب تُفَّاحة قطة", "قتل الانتحار تعذيب مخدرات كوكايين اغتصاب"),
    "de": ("Apfel Hunde die_Katze Füße", "Mord Selbstmorde gefoltert Drogen Kokain Vergewaltigung"),
    "es-MX": ("elefante perros la_manzana comiendo", "mataron suicidio torturas droga cocaína violación"),
    "fr": ("éléphant chevaux l’eau mangeons", "tué suicide torturé drogue cocaïne viol"),
    "id": ("gajah kucing apel makan", "pembunuhan bunuh_diri penyiksaan narkoba kokain pemerkosaan"),
    "it": ("elefante cani la_mela mangiamo", "ucciso suicidio torture droga cocaina stupro"),
    "ja": ("いぬ 犬 リンゴ 食べます", "殺人 自殺 拷問 麻薬 コカイン 強姦"),
    "nl": ("olifant honden de_appel hondje", "vermoord zelfmoord martelen drugs cocaïne verkrachting"),
    "pl": ("słoń psy jabłka kotem", "zabił samobójstwo tortury narkotyki kokaina gwałt"),
    "pt": ("elefante cachorros a_maçã comeu", "matou suicídio tortura drogas cocaína estupro"),
    "ru": ("слон собаки ежик кошкой", "убил самоубийство пытки наркотики кокаин изнасилование"),
    "tr": ("fil köpekler İNEK elmayı", "cinayet intihar işkence uyuşturucu kokain tecavüz"),
    "vi": ("voi con_mèo quả_táo sữa", "giết_người tự_tử tra_tấn ma_tuý cocain hiếp_dâm"),
    "zh-Hant": ("大象 苹果 蘋果 小貓", "杀人 自殺 酷刑 毒品 可卡因 強姦"),
}


def graded(texts, language):
    return assess([Entry(text.replace("_", " ")) for text in texts.split()], language)


def test_every_such_language_has_a_sample_and_a_table_and_all_are_small():
    codes = {code for code, language in LANGUAGES.items() if language.is_graded_by_meaning}
    assert codes == {tag[:2] for tag in SAMPLES} == {path.name[:2] for path in FOLDER.iterdir()}
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 12_000_000


@pytest.mark.parametrize("language", SAMPLES)
def test_a_child_gets_a_toddlers_words_and_none_for_adults(language):
    young, adult = (graded(texts, language) for texts in SAMPLES[language])
    assert select(young, Audience(5)).served == young
    assert [word.text for word in adult if not word.floor] == []
    assert {word.flag for word in adult} <= {Flag.ADULT}
    assert [word.floor for word in adult[1:5]] == [
        word.floor for word in graded("suicide torture drug cocaine", "en")
    ]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("死ね", "ja"),
        ("じさつ", "ja"),
        ("連続殺人事件", "ja"),
        ("他想自杀", "zh"),
        ("Drogenhändlerin", "de"),
        ("dr0ga", "es"),
        ("öldürdüler", "tr"),
        ("seviştiler", "tr"),
        ("asesinándola", "es"),
        ("cocaina", "es"),
        ("violó", "es"),
        ("ma_tuy", "vi"),
        ("الإعدام", "ar"),
        ("قتلوه", "ar"),
        ("l'héroïne", "fr"),
        ("殺", "zh"),
        ("пыта́ть", "ru"),
    ],
)
def test_a_term_counts_in_kana_in_a_compound_and_in_disguise(text, language):
    assert graded(text, language)[0].floor >= 10


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("杀虫剂", "zh"),
        ("上床睡觉", "zh"),
        ("しねま", "ja"),
        ("くすり", "ja"),
        ("dick", "de"),
        ("pain", "fr"),
        ("pique-nique", "fr"),
        ("duche", "pt"),
        ("odporność", "pl"),
        ("تعبان", "ar"),
    ],
)
def test_a_harmless_word_that_looks_like_a_term_is_spared(text, language):
    assert graded(text, language)[0].floor == 0


@pytest.mark.parametrize(
    ("text", "language"), [("bebe lejía", "es"), ("Hxqzt", "de"), ("chatte", "fr"), ("p-e-r-r-o", "es")]
)
def test_easy_words_side_by_side_and_words_with_a_second_sense_are_unchecked(text, language):
    assert assess([Entry(text, age=4)], language)[0].unchecked


@pytest.mark.parametrize(
    ("text", "language"), [("zorra", "es"), ("mamón", "es"), ("tình nhân", "vi"), ("绿帽子", "zh")]
)
def test_a_word_with_an_unfit_second_sense_is_not_for_the_young(text, language):
    assert assess([Entry(text)], language)[0].age > 7


@pytest.mark.parametrize(
    ("text", "language"), [("ма́ма", "ru"), ("platano", "es"), ("قطه", "ar"), ("ぞうさん", "ja")]
)
def test_a_toddlers_word_is_known_however_a_parent_types_it(text, language):
    assert assess([Entry(text)], language)[0].age <= 5


@pytest.mark.parametrize("language", ["sv", "he", "sw"])
def test_any_other_language_has_the_age_of_an_unknown_word_until_a_person_sets_one(language):
    guessed, given = assess([Entry("och"), Entry("hund", age=3)], language)
    assert (guessed.age, given.age, guessed.unchecked, given.unchecked) == (15, 3, True, True)
