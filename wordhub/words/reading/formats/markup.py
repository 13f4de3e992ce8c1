"""Parses HTML into a document's blocks, and XML into a tree."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from wordhub.words.documents import Block
from wordhub.words.limits import MAX_COLUMNS, MAX_JSON_DEPTH, MAX_TAGS
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.choices import Role
from wordhub.words.reading.formats.refusals import binary_refusal
from wordhub.words.reading.formats.trees import OWN_TEXT, Tree, too_deep
from wordhub.words.reading.labels import label_of
from wordhub.words.reading.tables import check_cell_count
from wordhub.words.reading.vocabulary import Vague

_PROLOGUE = r"\s*(?:(?:<\?xml[^<>]*>|<!--(?:(?!-->).)*+-->)\s*)*+"
_HTML = re.compile(
    rf"(?is){_PROLOGUE}<(?:!doctype html|(?:html|head|body|meta|style|table)\b"
    r"|(?:ul|ol|dl|h\d|div|p)\b(?![^\t\n]*+\t[^<\s]))"
)
_XML = re.compile(
    rf"(?s)\s*<\?xml|{_PROLOGUE}(?:<!DOCTYPE|<(?!ruby|b>|i>|span|font)([^\W\d][\w:.-]*)[^<>]*>\s*<)"
)
_UNSEEN = ("head", "script", "style", "template", "nav", "select", "rp")
_LINES = {"p", "div", "br", "li", "dt", "dd", "ul", "ol", "dl", "tr", "pre", "section", "article", "caption"}
_INLINE = {"b", "i", "u", "em", "strong", "span", "font", "br", "sub", "sup"}
_GROUPINGS = (Role.CATEGORY, Role.TIER, Vague.LEVEL)
_HEADINGS = {f"h{level}": "#" * level + " " for level in range(1, 7)}


def is_html(text: str) -> bool:
    return bool(_HTML.match(text))


def is_xml(text: str) -> bool:
    """A list may open with a heading such as <Animals>, but does not close it."""
    return bool((found := _XML.match(text)) and (not found[1] or "</" in text or "/>" in text))


def html_blocks(text: str) -> list[Block]:
    from lxml import etree

    check_cell_count(text.count("<"), MAX_TAGS)
    root = etree.fromstring(_bytes(text), parser := etree.HTMLParser(encoding="utf-8", remove_comments=True))
    if parser.error_log.filter_from_fatals():  # such as tags nested too deep, past which nothing is read
        raise RefusalError(
            gettext_noop("The HTML is too tangled to read. Open it, copy the words and paste them.")
        )
    if root is None:
        return []
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    blocks: list[Block] = []
    line: list[str] = []
    cell_count = 0
    for piece in filter(None, _pieces(root, 0)):
        if isinstance(piece, str) and piece != "\n":
            line.append(piece if line or piece.endswith("- ") else piece.lstrip())
            line = line if line[0] else []
            continue
        # A bullet waits for its text, which may be a paragraph of its own.
        if (written := "".join(line)).strip(" -#") or len(line) > MAX_COLUMNS:
            blocks.append(written.rstrip())
            line = []
        if isinstance(piece, list):
            blocks.append(piece)
            check_cell_count(cell_count := cell_count + sum(map(len, piece)))
    return [*blocks, "".join(line)]


def _pieces(element: Any, lists: int) -> Iterator[Block]:
    """Text, line breaks and tables, in order. A table that holds another only lays the page out."""
    tag = element.tag
    if tag == "table" and element.find(".//table") is None:
        yield from ("\n", element.findtext("caption") or "", _grid(element))
        return
    if tag == "dl" and element.find(".//dl") is None and (terms := _terms(element)):
        yield from ("\n", terms)
        return
    if tag == "rt":
        return
    is_line = tag in _LINES or tag in _HEADINGS or tag in ("td", "th")
    yield "\n" if is_line else ""
    yield "  " * (lists - 1) + "- " if tag == "li" else _HEADINGS.get(tag, "")
    yield (element.text or "") if tag == "pre" else _spaced(element.text)
    for child in element:
        if isinstance(child.tag, str):
            yield from _pieces(child, lists + (tag in ("ul", "ol")))
        yield _spaced(child.tail)
    yield "\n" if is_line else ""


def _terms(element: Any) -> list[list[str]]:
    """A definition list as a table: each term, and then what is said of it."""
    rows: list[list[str]] = []
    for part in element.iter("dt", "dd"):
        if part.tag == "dt" or not rows:
            rows.append([])
        rows[-1].append("".join(map(str, _pieces(part, 0))))
    return rows


def _spaced(text: str | None) -> str:
    return re.sub(r"\s+", " ", text) if text else ""


def _grid(table: Any) -> list[list[str]]:
    rows: list[list[str]] = []
    spanning: dict[int, tuple[int, str]] = {}  # by column: the row at which a cell ends, and its text
    cell_count = 0
    for number, row in enumerate(table.iter("tr")):
        above = {column: text for column, (end, text) in spanning.items() if end > number}
        cells: list[str] = []
        for cell in row.iterchildren("td", "th"):
            while len(cells) in above:
                cells.append(above[len(cells)])
            text = "".join(map(str, _pieces(cell, 0))) if len(cell) else _spaced(cell.text)
            if (height := _span(cell, "rowspan")) > 1 and len(cells) < MAX_COLUMNS:
                spanning[len(cells)] = number + height, text
            cells += [text, *[""] * (min(_span(cell, "colspan"), MAX_COLUMNS) - 1)]
            check_cell_count(cell_count + len(cells))
        cells += [above.get(column, "") for column in range(len(cells), max(above, default=-1) + 1)]
        rows.append(cells)
        check_cell_count(cell_count := cell_count + len(cells))
    return rows


def _span(cell: Any, name: str) -> int:
    value = cell.get(name, "")
    return int(value[:6]) if value.isdecimal() else 1


def parse_xml(text: str) -> Tree:
    from lxml import etree

    if "<!ENTITY" in text:
        raise RefusalError(
            gettext_noop("The XML declares entities, which are not read. Write their text out.")
        )
    check_cell_count(text.count("<") + text.count("="), MAX_TAGS)
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(_bytes(text.lstrip()), parser)
    except etree.XMLSyntaxError as error:
        raise RefusalError(
            gettext_noop("The XML is broken at line %(line)s. Mend it there, or paste the words alone."),
            line=error.lineno,
        ) from None
    if _name(root.tag) == "svg":
        raise binary_refusal("image/svg+xml")
    # An element that repeats anywhere is a list everywhere, even where it stands alone.
    families = (Counter(child.tag for child in parent) for parent in root.iter("*") if len(parent) > 1)
    return _tree(root, {tag for family in families for tag, count in family.items() if count > 1}, 1)


def _tree(element: Any, repeating: set[str], depth: int) -> Tree:
    if depth > MAX_JSON_DEPTH:
        raise too_deep()
    text, children = _text_and_children(element)
    fields: dict[str, Any] = {
        _name(name): value for name, value in element.items() if "XMLSchema" not in name
    }
    if len(element) and fields and label_of(tag := _name(element.tag)) in _GROUPINGS:
        named = [key for key in fields if label_of(key) is not Role.UNUSED] or list(fields)
        fields[tag] = fields.pop(named[0])  # as in <difficulty value="1">
    if text and (fields or children):
        fields = {OWN_TEXT: text} | fields
    lists: dict[str, list[Tree]] = {}
    for child in children:
        value = _tree(child, repeating, depth + 1)
        if child.tag in repeating:
            lists.setdefault(_name(child.tag), []).append(value)
        else:
            fields[_name(child.tag)] = value
    if not fields and len(lists) == 1:
        return next(iter(lists.values()))
    return fields | lists or text


def _text_and_children(element: Any) -> tuple[str, list[Any]]:
    """Amid text, <b> and its like are part of that text. Elsewhere they may be fields."""
    children = list(element.iterchildren("*"))
    if not any(text and text.strip() for text in (element.text, *(child.tail for child in children))):
        return "", children
    parts = [element.text or ""]
    for child in children:
        is_inline = _name(child.tag) in _INLINE
        parts += ["".join(child.itertext()) or " " if is_inline else " ", child.tail or ""]
    return "".join(parts).strip(), [child for child in children if _name(child.tag) not in _INLINE]


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
