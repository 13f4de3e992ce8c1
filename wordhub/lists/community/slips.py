"""The word box as a guest uses it. Nothing here depends on what another guest wrote."""

from dataclasses import dataclass
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet

from wordhub.accounts.rates import CrowdLimit, TooOftenError
from wordhub.lists.community.boxes import locked
from wordhub.lists.models import Slip, WordBox
from wordhub.words.cleaning import bare, clean
from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.sifting import sift

MAX_LENGTH = 60
MOST_SLIPS = 900  # each is a field of the owner's form, and Django reads 1,000
# Counted for each box, so that a school's classes do not share them.
CHANGES = CrowdLimit(a_minute=900, an_hour=3600, a_device=30)
# A flood makes a new cookie for each word. Refusing it leaves those who have begun alone.
NEWCOMERS = CrowdLimit(a_minute=120, an_hour=300)


@dataclass(frozen=True)
class Guest:
    box: WordBox
    key: str  # their cookie
    address: str

    @property
    def id(self) -> str:
        return sha256(f"{self.box.code}:{self.key}".encode()).hexdigest()[:32]

    @property
    def slips(self) -> QuerySet[Slip]:
        return self.box.slips.filter(guest=self.id).order_by("pk")


def drop(guest: Guest, typed: str) -> None:
    """Screening waits for the owner, since a refusal here would teach a guest which disguises pass."""
    text = _one_word(typed)
    if not guest.slips.exists():
        _count(guest, "box-newcomer", NEWCOMERS)
    _count(guest, "box-change", CHANGES)
    with transaction.atomic():
        box = _still_open(guest.box)
        own = [bare(slip.text) for slip in guest.slips]
        if bare(text) in own:
            return
        if len(own) >= box.words_each:
            raise RefusalError(gettext_noop("All your words are in. Take one back to change it."))
        if box.slips.count() >= MOST_SLIPS:
            raise RefusalError(gettext_noop("The box is full. Tell your host."))
        box.slips.create(guest=guest.id, text=text)


def take_back(guest: Guest, slip_id: int) -> None:
    if guest.slips.filter(pk=slip_id).exists():
        _count(guest, "box-change", CHANGES)
        with transaction.atomic():
            _still_open(guest.box).slips.filter(pk=slip_id).delete()


def _one_word(typed: str) -> str:
    if len(typed) > 10 * MAX_LENGTH or len(clean(typed)) > MAX_LENGTH:
        raise RefusalError(gettext_noop("Keep it to %(most)s characters."), most=MAX_LENGTH)
    try:
        return sift([Entry(typed)]).entries[0].text
    except RefusalError:
        raise RefusalError(gettext_noop("Write a word or a short phrase.")) from None


def _count(guest: Guest, action: str, limit: CrowdLimit) -> None:
    if seconds := limit.seconds_to_wait(f"{action}:{guest.box.code}", guest.address, guest.id):
        raise TooOftenError(seconds)


def _still_open(box: WordBox) -> WordBox:
    if (box := locked(box)).state != WordBox.State.OPEN:
        raise RefusalError(gettext_noop("The box closed before that arrived."))
    return box
