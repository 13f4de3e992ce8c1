import pytest

from tests.browser.phone.driver import Table

pytestmark = pytest.mark.slow

OVERFLOWING = """async words => {
    const {lineWidth} = await import("/static/kit/js/pieces.js");
    const pen = document.createElement("canvas").getContext("2d");
    return ["--sans", "--serif"].flatMap(face => {
        pen.font = `700 100px ${getComputedStyle(document.body).getPropertyValue(face)}`;
        return words.filter(word => pen.measureText(word).width > 100 * lineWidth(word));
    });
}"""
DIRECTIONS = """async word => {
    const {bigWord} = await import("/static/kit/js/pieces.js");
    const {_} = await import("/static/kit/js/i18n.js");
    return [bigWord(word).props.dir, _("%(name)s: 3", {name: word}), _("%(name)s: 3", {name: "Ada"})];
}"""


def test_a_right_to_left_word_keeps_its_direction_alone_and_in_a_sentence(new_page):
    table = Table(new_page(service_workers="block")).open("/play/describe/")
    assert table.page.evaluate(DIRECTIONS, "כלב!") == ["auto", "\u2068כלב!\u2069: 3", "Ada: 3"]


def test_a_word_of_broad_letters_is_given_room_to_stay_whole(new_page):
    table = Table(new_page(service_workers="block")).open("/play/describe/")
    words = ["mammal", "mummy", "wow", "WOMAN", "hubbub", "DVD", "little", "그림자밟기"]
    assert table.page.evaluate(OVERFLOWING, words) == []
