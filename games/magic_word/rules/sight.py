"""What each role learns at night."""

import unicodedata

from games.kit.rules import Value
from games.magic_word.rules.deal import Deal
from games.magic_word.rules.roles import SIGHTED, Role

INITIAL_CONSONANTS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
SYLLABLES_PER_CONSONANT = 21 * 28

READS = {Role.SEER: "word", Role.WEREWOLF: "word", Role.FORTUNE_TELLER: "initials"}
RECOGNISES = {
    Role.WEREWOLF: (Role.WEREWOLF,),
    Role.MINION: (Role.WEREWOLF,),
    Role.BEHOLDER: (*SIGHTED, Role.APPRENTICE),
    Role.MASON: (Role.MASON,),
}


class Sight(Value):
    word: str | None = None
    initials: str | None = None
    players: tuple[int, ...] = ()


def sight(deal: Deal, seat: int, word: str) -> Sight:
    role = deal.role(seat)
    mayors_role = deal.role(deal.mayor)
    reads = READS.get(mayors_role if role is Role.APPRENTICE and mayors_role in SIGHTED else role)
    recognised = deal.seats(*RECOGNISES[role]) if role in RECOGNISES else ()
    return Sight(
        word=word if reads == "word" or seat == deal.mayor else None,
        initials=initials(word) if reads == "initials" else None,
        players=tuple(other for other in recognised if other != seat),
    )


def initials(phrase: str) -> str:
    """Each word's first letter; for Hangul, each syllable's initial consonant."""
    return " ".join(filter(None, map(_word_initials, unicodedata.normalize("NFC", phrase).split())))


def _word_initials(word: str) -> str:
    letters = [letter for letter in word if letter.isalnum()]
    return "".join(
        INITIAL_CONSONANTS[(ord(letter) - ord("가")) // SYLLABLES_PER_CONSONANT]
        if "가" <= letter <= "힣"
        else letter.upper() * (place == 0)
        for place, letter in enumerate(letters)
    )
