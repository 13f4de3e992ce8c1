import re

import pytest

from games.closing_argument.rules.deck import CARDS, CRIMES, EVIDENCE, Special
from tests.support.hub import ROOT

APP = ROOT / "games/closing_argument"
STATIC = APP / "static/closing_argument"


def test_every_card_has_a_picture_a_name_and_a_line_of_flavour():
    faces = {card.face for card in (*CARDS, *CRIMES)}
    script = (STATIC / "js/faces.js").read_text("utf-8")
    assert set(re.findall(r'(\w+): \[\s*_\("[^"]+"\),\s*_\("[^"]+"\)', script)) == faces
    assert faces <= {path.stem for path in STATIC.glob("art/*.svg")}
    assert re.findall(r"(\w+): _\(", script) == list(Special)


@pytest.mark.parametrize(("language", "designer"), [("en", "Kim Gun-hee"), ("ko", "김건희")])
def test_the_rules_page_credits_the_designer_and_gives_the_decks_values(client, db, language, designer):
    page = client.get("/games/closing-argument/rules/", headers={"Accept-Language": language}).text
    assert designer in page
    assert re.search(r"(,| or) ".join(map(str, EVIDENCE)), page)
