"""Turns a text file's bytes into text."""

import codecs
from contextlib import suppress

import chardet

from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.formats.refusals import binary_refusal
from wordhub.words.sifting import excerpt

# ASCII and Unicode prove themselves. chardet's confidence in any other does not tell right from wrong.
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "charmap")


def codec_name(name: str) -> str:
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(name).name
        if "a".encode(codec) and codec not in _NOT_FOR_FILES:
            return codec
    raise RefusalError(
        gettext_noop("“%(name)s” is not an encoding. Name one such as utf-8, cp949, gbk or windows-1252."),
        name=excerpt(name),
    )


def decode(data: bytes, encoding: str) -> str:
    """Refuses bytes that do not fit the encoding."""
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data[: error.start].decode(encoding, errors="replace") + "\0"
    fitting, misfit, _rest = text.partition("\0")  # no text has NULs, but UTF-16 read bytewise does
    if misfit:
        raise RefusalError(
            gettext_noop(
                "Line %(line)s is not %(encoding)s text. Choose another encoding, or mend that line."
            ),
            line=len(f"{fitting}.".splitlines()),
            encoding=encoding,
        )
    return text


def decode_by_guess(data: bytes) -> tuple[str, str | None]:
    """The text, and its encoding if that may be wrong."""
    # chardet takes a list that starts with BMW, MZ세대 or OTTO for a bitmap, a program or a font. Those
    # hold NULs, so without any the first word is moved off the place where a signature stands.
    margin = b"\n" if data[:1].isalnum() and b"\0" not in data else b""
    found = chardet.detect(margin + data, max_bytes=len(data) + 1, prefer_superset=True, compat_names=False)
    if not (encoding := found["encoding"]):
        raise binary_refusal(found["mime_type"] or "")
    text = data.decode(encoding, errors="replace")
    is_certain = encoding in _CERTAIN or (data.isascii() and text.isascii())
    return text, None if is_certain else codec_name(encoding)
