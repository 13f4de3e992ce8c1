"""A field that holds several strings, in one cell of a spreadsheet or one box of a form."""

import re
from collections.abc import Iterable

_SEPARATORS = ";,|\n，；、"
_STRING = re.compile(rf'\s*(?:"((?:[^"]|"")*+)"[ \t]*(?=[{_SEPARATORS}]|\Z)|([^{_SEPARATORS}]+))')
_NEEDS_QUOTES = re.compile(f'[{_SEPARATORS}"]')


def join_strings(strings: Iterable[str]) -> str:
    return "; ".join(
        '"{}"'.format(string.replace('"', '""')) if _NEEDS_QUOTES.search(string) else string
        for string in strings
    )


def split_strings(cell: str) -> tuple[str, ...]:
    """Reads what `join_strings` wrote, and what people type. Quotes keep a string with a separator whole."""
    strings = (quoted.replace('""', '"') or plain.strip() for quoted, plain in _STRING.findall(cell))
    return tuple(filter(None, strings))
