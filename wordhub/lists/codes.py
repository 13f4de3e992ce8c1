import re
import secrets
from urllib.parse import unquote

# No 0, O, 1, I or L, which are misread aloud or on paper. Ten places give 49 bits.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 10
_IN_A_LINK = re.compile(r"/lists/([A-Z0-9]+)|[?&]lists=([A-Z0-9,]+)", re.IGNORECASE)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def well_formed(*typed: str) -> list[str]:
    """The standard spelling of each text that could be a code, and of the codes in each link."""
    codes = (each.strip().upper() for text in typed for each in _in_links(text) or [text])
    return [code for code in codes if len(code) == LENGTH and set(code) <= set(ALPHABET)]


def split(typed: str) -> list[str]:
    """Codes and links, with commas or spaces between. A part that holds no code is kept as it is."""
    parts = re.findall(r"[^\s,?]*\?(?:(?!,https?:)\S)*|[^\s,]+", typed)  # a link's query may hold commas
    return [code for part in parts for code in well_formed(part) or [part]]


def _in_links(text: str) -> list[str]:
    """Of a list's pages, or of a game."""
    return [code for found in _IN_A_LINK.findall(unquote(text)) for code in "".join(found).split(",")]
