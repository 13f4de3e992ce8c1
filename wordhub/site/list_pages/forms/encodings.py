"""The preview's menu of encodings, each shown by how it reads the file."""

import re
from contextlib import suppress

from wordhub.lists.labels import language_name
from wordhub.words.messages import RefusalError
from wordhub.words.reading.formats.decoding import codec_name, decode
from wordhub.words.sifting import excerpt

# Each with its usual name and the best-known languages written in it.
ENCODINGS = {
    "utf-8": ("UTF-8", ()),
    "cp949": ("CP949", ("ko",)),
    "cp1252": ("Windows-1252", ("en", "fr", "de", "es")),
    "gb18030": ("GBK", ("zh",)),
    "cp950": ("Big5", ("zh",)),
    "cp932": ("Shift-JIS", ("ja",)),
    "euc_jp": ("EUC-JP", ("ja",)),
    "cp1250": ("Windows-1250", ("pl", "cs", "hu")),
    "cp1251": ("Windows-1251", ("ru", "uk")),
    "cp1253": ("Windows-1253", ("el",)),
    "cp1254": ("Windows-1254", ("tr",)),
    "cp1255": ("Windows-1255", ("he",)),
    "cp1256": ("Windows-1256", ("ar",)),
    "cp1257": ("Windows-1257", ("lt", "lv")),
    "cp1258": ("Windows-1258", ("vi",)),
    "cp874": ("Windows-874", ("th",)),
    "mac-roman": ("Mac Roman", ()),
}
SAMPLE_LENGTH = 16
_BEYOND_ASCII = re.compile(r"[A-Za-z]{0,8}[^\0-\x7f][^\r\n,;\t]*")


def encoding_choices(data: bytes, current: str, *, is_guess: bool) -> list[tuple[str, str]]:
    """The current one first, then the others that the bytes fit."""
    current = codec_name(current)
    # A guess stands even if a few bytes do not fit it, which a choice may not, so it has no value.
    choices = [("" if is_guess else current, _label(current, data.decode(current, errors="replace")))]
    for encoding in ENCODINGS:
        with suppress(RefusalError):
            if encoding != current:
                choices.append((encoding, _label(encoding, decode(data, encoding))))
    return choices


def _label(encoding: str, text: str) -> str:
    name, languages = ENCODINGS.get(encoding, (encoding.upper(), ()))
    start = re.search(r"[^\0-\x7f]|$", text)
    telling = _BEYOND_ASCII.findall(text[max(0, start.start() - 8) :][:500]) if start else []
    sample = excerpt(", ".join(telling) or text)[:SAMPLE_LENGTH]
    return f"{sample} · {', '.join([name, *map(language_name, languages)])}"
