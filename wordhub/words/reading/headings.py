"""Finds the headings among a list's rows, and takes bullets and Markdown off its words."""

import re
from itertools import pairwise

from wordhub.words.reading.cells import NUMBER, kind
from wordhub.words.reading.labels import is_category, is_subject, named_tier
from wordhub.words.reading.tables import HEADING, PLAIN_DEPTH, SAMPLE_ROWS, Row, Table

# A sign or a number is a marker only with its space or dot: "-ism", "7 Up" and "3.14" are words.
MARKER = re.compile(
    r"(?:[-*+–—>]\s+|[·ㆍ•◦▪■□●○▶‣※☐☑✓✔①-⑳\uf0b7]\s*|\(?\d{1,6}[.)](?:\s+|(?=[^\W\d]))"
    r"|[a-z]\)\s+|[가나다라마바사아자차카타파하][.)]\s+)(?:\[[ xX]\]\s+)?(?=\S)"
)
COMMENT = re.compile(r"#\s+[^\s|]|##+\s*\w|//\s")
_NAMED = r"(?i:category|topic|theme|주제|분류|카테고리) ?\d{0,3} ?[:：] *"
_HEADING = re.compile(
    r".*[:：]\**|\[[^\[\]]+\]|【[^【】]+】|<[^<>]+>|(?:==+|--+) ?\w[^=]*[=-]{2}|```\w*"
    rf"|{_NAMED}[^,]+|(?i:day|week|unit|lesson|chapter) ?\d{{1,3}}|\d{{1,3}} ?(?:과|일차|단원)"
)
_RULE = re.compile(r"[-=_*:|+ ]{3,}|```\w*")
_WRAPPED = re.compile(r'\*\*([^*]+)\*\*|`([^`]+)`|\[([^\[\]]+)\]\([^()]*\)|"([^"]+)"|“([^“”]+)”|\'([^\']+)\'')
_DECORATION = re.compile(rf"^{_NAMED}| ?\(\d+ ?(?:개|words)?\)$")
_LONGEST_NAME = 60
_MOST_NAME_SPACES = 6


def is_heading(line: str) -> bool:
    return bool(COMMENT.match(line) or _HEADING.fullmatch(line) or _RULE.fullmatch(line))


def unmarked(text: str) -> str:
    if marker := MARKER.match(text):
        text = text[marker.end() :]
    if wrapped := _WRAPPED.fullmatch(text):
        return wrapped[wrapped.lastindex or 0]
    return text


def heading_name(row: Row) -> str:
    """Empty for a remark, which names no category."""
    signs = "#/[]【】<>=*_-:： "
    name = _DECORATION.sub("", unmarked(unmarked(row.text[:200]).strip(signs))).strip(signs)
    is_remark = len(name) > _LONGEST_NAME or name.count(" ") > _MOST_NAME_SPACES
    is_remark |= bool(re.fullmatch("[A-Zㄱ-ㅎ]", name))  # a glossary's initial
    return "" if is_remark or (" " in name and name.endswith(".")) else name


def mark_headings(table: Table) -> None:
    """Those that leave no doubt."""
    rows, has_header = table.rows, bool(table.header)
    for index, row in enumerate(rows):
        cells = row.cells if len(row.cells) == 1 else row.filled
        if len(cells) > 1 and (has_header or not COMMENT.match(cells[0])):
            continue
        if row.aside and (row.depth or row.aside != HEADING):
            continue
        if not cells[0].isalpha() and is_heading(text := cells[0]):
            depth = 1 if text.startswith("//") else min(len(text) - len(text.lstrip("#")), 6)
            row.make_heading(0 if _RULE.fullmatch(text) else depth or PLAIN_DEPTH)
        elif not has_header and _introduces(rows, index):
            row.make_heading()
    _mark_lone_cells(table)
    _mark_bare_tiers(rows)
    _unmark_titles(rows)


def is_rule(row: Row) -> bool:
    return bool(_RULE.fullmatch(row.text))


def _introduces(rows: list[Row], index: int) -> bool:
    """Whether a line is underlined, or stands above a run of words or of like bullets."""
    if index + 1 == len(rows):
        return False
    row, below = rows[index], rows[index + 1]
    first = below.cells[0]
    if len(below.cells) <= 2 and first.isalnum():
        return False
    is_marked = bool(MARKER.match(row.cells[0]))
    opens_block = index == 0 or row.line > rows[index - 1].line + 1
    if first[:1].isalpha() and not MARKER.match(first):
        is_name = opens_block or is_marked or is_category(row.text) or named_tier(row.text)
        return bool(is_name) and len(below.cells) > 2
    if is_marked:
        return False
    if _RULE.fullmatch(first):
        return opens_block and below.line == row.line + 1
    pair = rows[index + 1 : index + 3]
    markers = [re.sub(r"\d+", "", found[0]) for each in pair if (found := MARKER.match(each.cell(1)))]
    return len(markers) == 2 and markers[0] == markers[1]


def _mark_lone_cells(table: Table) -> None:
    """Among rows of several cells, those of one are headings if they take turns with them, or else titles."""
    top = table.top
    widths = [len(row.filled) for row in top]
    if 2 * widths.count(1) > len(widths) or widths[:1] != [1]:
        return
    titles = next(index for index, width in enumerate(widths) if width > 1)
    if 1 not in widths[titles:-1]:
        if titles <= 3 and (not table.header or (titles == 1 and named_tier(top[0].text))):
            for row in top[:titles]:
                row.make_heading()
    elif (1, 1) not in pairwise(widths[titles:]) and (2 * widths.count(1) < len(widths) or not table.header):
        lone = [row for row, below in pairwise(table.body) if len(row.filled) == 1 < len(below.filled)]
        # Under a header, a word may simply lack its details.
        is_apart = all(a.line + 1 < b.line for a, b in pairwise(top[titles:]) if len(b.filled) == 1)
        if table.header and not is_apart:
            if not any(is_category(row.text) or named_tier(row.text) for row in lone[:9]):
                return
            lone = _unlike_words(list(table.body))
        for row in (*top[:titles], *lone):
            row.make_heading()


def _unlike_words(rows: list[Row]) -> list[Row]:
    """The rows of one cell that a gap, their name or their capitals tell from a word with no details."""
    return [
        row
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False)
        if len(row.filled) == 1 < len(below.filled)
        and (
            above.line + 1 < row.line
            or is_subject(row.text)
            or named_tier(row.text)
            or (row.text[0].isupper() and below.text[0].islower())
        )
    ]


def _mark_bare_tiers(rows: list[Row]) -> None:
    """A line that says only "Easy" is a word, unless it opens a block and another tier opens another."""
    openers = [
        below
        for above, below in pairwise([Row(-1, []), *rows[:-1]])
        if below.line > above.line + 1 and not below.aside and len(below.filled) == 1
    ]
    tiers = {row.line: tier for row in openers[:SAMPLE_ROWS] if (tier := named_tier(row.text))}
    if len(set(tiers.values())) > 1:
        for row in openers:
            if row.line in tiers:
                row.make_heading()


def _unmark_titles(rows: list[Row]) -> None:
    """What stands above the whole list is its title, and no category."""
    first_word = next((index for index, row in enumerate(rows) if not row.aside), 0)
    later = {row.depth for row in rows[first_word:]}
    for row in rows[:first_word]:
        is_plain = not is_heading(row.text) and not is_category(row.text)
        if row.depth not in later and (row.depth == 1 or is_plain) and not named_tier(row.text):
            row.depth = 0


def possible_headings(rows: list[Row]) -> tuple[list[Row], bool]:
    """The unmarked lines that may each head a group of a plain list, and whether they look it."""
    if len(rows) < 4:
        return [], False
    starts = [0, *(n for n, (above, row) in enumerate(pairwise(rows), 1) if row.line > above.line + 1)]
    if len(starts) == 1 and _alternate([row.text for row in rows[:SAMPLE_ROWS]]):
        return rows[::2], False
    if len(starts) == 1 and is_category(rows[0].text) and len(rows) <= 10 * SAMPLE_ROWS:
        starts = [n for n, row in enumerate(rows) if is_category(row.text) and " " not in row.text]
        if starts[:1] != [0] or not all(3 <= b - a <= 60 for a, b in pairwise([*starts, len(rows)])):
            return [], False
    if len(starts) > 2 and starts[1] == 1:  # a title
        starts = starts[1:]
    if len(starts) < 2 or any(b - a < 2 for a, b in pairwise([*starts, len(rows)])):
        return [], False
    heads = [rows[start] for start in starts]
    groups = [(rows[n].text, rows[n + 1].text) for n in starts[:SAMPLE_ROWS]]
    return heads, _look_like_categories(groups) or 2 * sum(is_subject(name) for name, _ in groups) >= len(
        groups
    )


def _alternate(lines: list[str]) -> bool:
    """Whether every second line is a sentence, or in another script."""
    pairs = list(zip(lines[::2], lines[1::2], strict=False))
    unlike = sum(b.count(" ") > a.count(" ") + 1 or NUMBER != kind(a) != kind(b) != NUMBER for a, b in pairs)
    return len(pairs) > 2 and unlike >= 0.8 * len(pairs)


def _look_like_categories(groups: list[tuple[str, str]]) -> bool:
    """By each group's name and first member."""
    known = sum(is_category(name) and not is_category(member) for name, member in groups)
    stand_out = all(_stands_out(name, member) for name, member in groups)
    return 3 * known >= len(groups) or (stand_out and len(groups) <= 20)


def _stands_out(name: str, member: str) -> bool:
    if bool(MARKER.match(name)) > bool(MARKER.match(member)) or name.startswith("**") > member.startswith(
        "**"
    ):
        return True
    if name.endswith("s") and not member.endswith("s"):
        return True
    return (name[:1].isupper() and member[:1].islower()) or (name.isupper() and not member.isupper())
