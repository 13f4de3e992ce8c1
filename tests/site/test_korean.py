import gettext
import os
import re
import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from tests.support.hub import ROOT
from tests.support.processes import require

LOCALES = [path.relative_to(ROOT) for path in (ROOT / "wordhub/locale", *ROOT.glob("games/*/locale"))]
DOMAINS = ["django", "djangojs"]


def messages_in(path):
    with path.open("rb") as source:
        return [message for message in read_po(source) if message.id]


def first(text):
    return text if isinstance(text, str) else text[0]


def placeholders(text):
    return set(re.findall(r"%\(\w+\)|†", text))


@pytest.mark.parametrize(
    "path", sorted(po for each in LOCALES for po in (ROOT / each).rglob("*.po")), ids=str
)
def test_every_message_is_translated_and_compiled(path):
    with path.with_suffix(".mo").open("rb") as binary:
        compiled = gettext.GNUTranslations(binary)
    for message in messages_in(path):
        korean = first(message.string)
        assert korean, message.id
        assert placeholders(korean) == placeholders(first(message.id)), message.id
        key = f"{message.context}\x04{first(message.id)}" if message.context else first(message.id)
        assert compiled.gettext(key) == korean


@pytest.mark.parametrize("domain", DOMAINS)
def test_the_catalogue_holds_exactly_the_marked_strings(tmp_path, domain):
    require(shutil.which("xgettext"), "gettext", "gettext")
    for folder in ("wordhub", "games", "api", "templates"):
        shutil.copytree(
            ROOT / folder,
            tmp_path / folder,
            ignore=shutil.ignore_patterns("locale", "*.svg", "*.jpg", "data"),
        )
    for locale in LOCALES[1:]:
        (tmp_path / locale).mkdir()
    (tmp_path / "locale").mkdir()
    extract = [sys.executable, "-m", "django", "makemessages", "-l", "ko", "-d", domain]
    subprocess.run(extract, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, check=True)
    for extracted, kept in zip(["locale", *LOCALES[1:]], LOCALES, strict=True):
        paths = (folder / f"ko/LC_MESSAGES/{domain}.po" for folder in (tmp_path / extracted, ROOT / kept))
        marked, held = ({m.id for m in messages_in(path)} if path.exists() else set() for path in paths)
        assert marked == held


def test_korean_pages_show_school_years(visitor, publish):
    path = f"/lists/{publish()}/"
    assert "8세 이상 (초2)" in visitor.pages.get(path, headers={"Accept-Language": "ko"}).text
    assert "초2" not in visitor.pages.get(path).text
