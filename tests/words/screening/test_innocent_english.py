import pytest

from wordhub.words.screening import screen_word


def floor(text):
    finding = screen_word(text, "en")
    return finding.floor if finding else 0


@pytest.mark.parametrize(
    "entries",
    [
        "Dick Whittington, Dick Whittington and His Cat, Moby-Dick, Dick and Dom, Dick's Sporting Goods",
        "Ride a Cock Horse, What Shall We Do with the Drunken Sailor?, Puss in Boots",
        "Murder Most Unladylike, Uncle Tom's Cabin, King of the Swingers, White Power Ranger",
        "blue tit, sperm whale, killer whale, jackass penguins, European shag, grey goose, cock pheasant",
        "winter white Russian hamster, black Russian terrier, corpse lily, dog tracks, anal fin",
        "root beer, rum and raisin, brandy butter, rice wine vinegar, redskin potatoes, stoned olives",
        "Devil's Dyke, Bourbon dynasty, alcohol thermometer, niggle",
        "Murder in the Dark, wink murder, picture lotto, back scratcher, cross-body bag, strap-on skates",
    ],
)
def test_a_harmless_entry_that_holds_a_term_has_no_floor(entries):
    assert [text for text in entries.split(", ") if floor(text)] == []


@pytest.mark.parametrize(
    "text",
    ["Grey Goose vodka", "white Russian", "white power", "white trash", "Uncle Tom", "wink murder porn"],
)
def test_sparing_a_phrase_spares_neither_its_term_nor_its_neighbours(text):
    assert floor(text) >= 10
