"""Parses JSON and JSON Lines. Numbers stay text, as they were written."""

import json
import re

from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.formats.trees import Tree, merged, too_deep
from wordhub.words.reading.tables import check_cell_count
from wordhub.words.sifting import check_entry_count

_SURELY_JSON = re.compile(r"""\s*(?:\{\s*["']|\[\s*["'\[{]|[\[{]\s*\n)""")
_BETWEEN_DOCUMENTS = re.compile(r"(?:[\s,]+|```\w*|(?://|# )[^\r\n]*)*+")  # also code fences and comments


def parse_json(text: str) -> Tree:
    """The document, or None for text that is not meant as JSON, such as a list headed "[Animals]"."""
    end = _skip(text, 0)
    if not text.startswith(("[", "{"), end):
        return None
    check_cell_count(sum(map(text.count, ",[{")))
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, strict=False, object_pairs_hook=merged
    )
    documents: list[Tree] = []
    is_surely_json = _SURELY_JSON.match(text, end)
    try:
        while (start := _skip(text, end)) < len(text):
            document, end = decoder.raw_decode(text, start)
            documents.append(document)
            check_entry_count(len(documents))
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        if not is_surely_json:
            return None
        raise RefusalError(
            gettext_noop(
                "The JSON is broken at line %(line)s, character %(position)s. Look there for a missing or "
                "extra comma, bracket or double quote, or paste the words alone."
            ),
            line=error.lineno,
            position=error.colno,
        ) from None
    return documents[0] if len(documents) == 1 else documents


def _skip(text: str, start: int) -> int:
    return filler.end() if (filler := _BETWEEN_DOCUMENTS.match(text, start)) else start
