"""Words on their way out of the hub, as a file or on paper."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from wordhub.lists import access
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import words_of
from wordhub.words.cleaning import fold
from wordhub.words.exports import TARGETS, Source
from wordhub.words.lexicon import filled
from wordhub.words.screening import is_recognised
from wordhub.words.selection import Audience, Selection, select
from wordhub.words.terms import ADULT_AGE, TEEN_AGE
from wordhub.words.word import Word


@dataclass(frozen=True)
class Handout:
    """What one viewer may export or print. Its words need be in no stored list."""

    title: str
    language: str
    credit: str
    selection: Selection
    age: int | None = None  # of the youngest player
    key: str = ""  # tells it from others: in its file's name, its shuffles and Anki
    details: Mapping[str, object] = field(default_factory=dict)  # more for the JSON
    judged_age: int = 0
    unchecked_heading: str = ""  # a title and description that a child gets only if someone vouches
    is_heading_withheld: bool = False

    @property
    def file_stem(self) -> str:
        return f"{slugify(self.title, allow_unicode=True)[:50]}-{self.key}".strip("-")

    @property
    def withheld_field_count(self) -> int:
        return sum(len(word.unchecked_fields) for word in self.selection.trimmed)

    def words_with(self, name: str | None) -> list[Word]:
        """Its words, with that field from the lexicon where they lack it."""
        words = self.selection.served
        return filled(words, self.language, self.age, [name]) if name else words

    def count_filled(self, words: Iterable[Word], name: str) -> tuple[int, int]:
        """How many of these got that field from the lexicon, and how many still lack it."""
        lacked = {word.text for word in self.selection.served if not getattr(word, name)}
        values = [bool(getattr(word, name)) for word in words if word.text in lacked]
        return sum(values), values.count(False)

    def source(self, words: Sequence[Word]) -> Source:
        return Source(words, {"title": self.title, "language": self.language, **self.details}, self.key)


def handout_of(
    version: Version, viewer: access.Viewer, audience: Audience, ticked: Collection[str] = ()
) -> Handout:
    word_list = version.word_list
    heading = _unchecked_heading(version, viewer, audience.oldest) if audience.needs_checks else {}
    wording = " · ".join(heading.values())
    withheld = {} if vouching_key(wording) in ticked else heading
    sources = [(word_list.author, version.license), *((c["author"], c["license"]) for c in word_list.credits)]
    return Handout(
        title=_("Word list") if "title" in withheld else version.title,
        language=version.language,
        credit=", ".join(f"{author} ({terms})" for author, terms in dict.fromkeys(sources)),
        selection=chosen_words(version, viewer, audience, ticked),
        age=audience.age,
        key=word_list.code,
        details={
            "description": "" if "description" in withheld else version.description,
            "themes": [theme.slug for theme in version.themes.all()],
            "author": word_list.author,
            "license": version.license,
            "credits": word_list.credits,
        },
        judged_age=version.judged_age,
        unchecked_heading=wording,
        is_heading_withheld=bool(withheld),
    )


def chosen_words(
    version: Version, viewer: access.Viewer, audience: Audience, ticked: Collection[str] = ()
) -> Selection:
    if audience.oldest < ADULT_AGE == version.judged_age:
        return Selection([], [])
    words = words_of(version)
    own = access.own_words(viewer, version.word_list, words) if audience.needs_checks else set()
    return select_ticked(words, replace(audience, vouched=own), ticked)


def select_ticked(words: Sequence[Word], audience: Audience, ticked: Collection[str]) -> Selection:
    """`ticked` holds the `vouching_key` of each wording that the viewer vouches for."""
    if not (ticked and audience.needs_checks):
        return select(words, audience)
    wordings = (fold(word.wording) for word in words if word.needs_vouching)
    vouched = {each for each in wordings if each in audience.vouched or vouching_key(each) in ticked}
    return select(words, replace(audience, vouched=vouched))


def vouching_key(wording: str) -> str:
    """Short enough for an address to hold hundreds, and too long for an author to find a twin of."""
    return sha256(fold(wording).encode()).hexdigest()[:14]


def download(handout: Handout, target: str) -> HttpResponse:
    kind = TARGETS[target]
    words = handout.words_with("hint" if kind.needs_hints else None)
    result = kind.write(handout.source(words))
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{handout.file_stem}.{kind.extension}"),
        "Cache-Control": "private, no-cache",
        "Words-Left-Out": len(result.left_out),
        "Words-Withheld": len(handout.selection.withheld),
        "Fields-Withheld": handout.withheld_field_count,
    }
    if result.count < kind.fewest:
        headers["Words-Needed"] = kind.fewest
    if kind.needs_hints:
        headers["Hints-Added"], headers["Hints-Missing"] = handout.count_filled(words, "hint")
    return HttpResponse(result.content, content_type=kind.media_type, headers=headers)


def _unchecked_heading(version: Version, viewer: access.Viewer, oldest: int) -> dict[str, str]:
    """The title and description, less what the viewer wrote, a moderator approved or the hub recognises."""
    word_list = version.word_list
    heading = {"title": version.title, "description": version.description}
    if version.text_floor > oldest:
        return {name: text for name, text in heading.items() if text}
    if version.number == word_list.approved_number:
        return {}
    approved = word_list.versions.filter(number=word_list.approved_number or 0).values(*heading).first()
    checked = {"", *(approved or {}).values()}
    # A copy may have kept its source's heading, and only a source in the catalogue is credited by its code.
    if all(credit["code"] for credit in word_list.credits):
        checked |= {text for name, text in heading.items() if access.wrote_detail(viewer, version, name)}
    if is_recognised(version.title, version.language, TEEN_AGE - 1):
        checked.add(version.title)
    return {name: text for name, text in heading.items() if text not in checked}
