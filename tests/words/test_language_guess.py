import pytest

from wordhub.words.language_guess import suggest_language


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "dog, cat, ice cream"),
        ("en", "pizza, taco, sushi, piano"),
        ("en", "jurisprudence, epistemology, quagmire, obfuscate"),
        ("en", "Pikachu, Charizard, Snorlax, Bulbasaur"),
        ("en", "apple, banana, window, 사과"),
        ("ko", "사과, 바나나, TV"),
        ("de", "Hund, Katze, Haus, Ball, Hand"),
        ("fr", "chat, chien, table, orange, pain, maison"),
        ("es", "perro, gato, casa, mesa, sol"),
        ("pt", "cachorro, gato, casa, janela, maçã"),
        ("nl", "hond, kat, huis, fiets"),
        ("ru", "собака, кошка, яблоко"),
        ("uk", "кішка, яблуко, будинок"),
        ("el", "σκύλος, γάτα"),
        ("ja", "犬, 猫, りんご, 学校"),
        ("zh", "狗, 猫, 苹果, 学校"),
    ],
)
def test_a_few_words_are_enough(language, words):
    assert suggest_language(words.split(", ")) == language


@pytest.mark.parametrize("texts", [[], ["123", "🐶"], ["xqztw"]])
def test_english_is_suggested_when_nothing_tells(texts):
    assert suggest_language(texts) == "en"


def test_the_whole_list_is_sampled_and_not_only_its_start():
    assert suggest_language(["apple"] * 1_000 + ["사과"] * 4_000) == "ko"
