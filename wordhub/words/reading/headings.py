"""Takes the headings, bullets and Markdown off a list, and gives each row its heading's tier."""

import re

from wordhub.words.reading.labels import named_tier
from wordhub.words.reading.tables import HEADING, SAMPLE_ROWS, Row
from wordhub.words.sifting import Sieve

# A sign or a number is a marker only with its space or dot: "-ism", "7 Up" and "3.14" are words.
MARKER = re.compile(
    r"(?:[-*+–—>]\s+|[·ㆍ•◦▪■□●○▶‣※☐☑✓✔①-⑳\uf0b7]\s*|\(?\d{1,6}[.)](?:\s+|(?=[^\W\d]))"
    r"|[a-z]\)\s+|[가나다라마바사아자차카타파하][.)]\s+)(?:\[[ xX]\]\s+)?(?=\S)"
)
_TIGHT_BULLET = re.compile(r"^\s*[-–*ㆍ](?=[^\W\d][^*]*$)")
COMMENT = re.compile(r"#\s+[^\s|]|##+\s*\w|//\s")
_HEADING = re.compile(r".*[:：]\**|\[[^\[\]]+\]|【[^【】]+】|<[^<>]+>|(?:==+|--+) ?\w[^=]*[=-]{2}|```\w*")
_LESSON = re.compile(r"(?i:day|week|unit|lesson|chapter) ?\d{1,3}|\d{1,3} ?(?:과|일차|단원)")
_RULE = re.compile(r"[-=_*:|+ ]{3,}")
_WRAPPED = re.compile(r'\*\*([^*]+)\*\*|`([^`]+)`|\[([^\[\]]+)\]\([^()]*\)|"([^"]+)"|“([^“”]+)”|\'([^\']+)\'')
_PLAIN_DEPTH = 7  # below Markdown's six levels


def is_heading(line: str) -> bool:
    return bool(
        COMMENT.match(line) or _HEADING.fullmatch(line) or _LESSON.fullmatch(line) or _RULE.fullmatch(line)
    )


def with_spaced_bullets(lines: list[str]) -> list[str]:
    """A sign with no space after it is a bullet when most lines start so, and otherwise part of its word."""
    sample = list(filter(None, lines))[:SAMPLE_ROWS]
    bullets = sum(bool(_TIGHT_BULLET.match(line)) for line in sample)
    if bullets <= max(1, len(sample) / 2):
        return lines
    return [_TIGHT_BULLET.sub("- ", line) for line in lines]


def unmarked(text: str) -> str:
    if marker := MARKER.match(text):
        text = text[marker.end() :]
    if wrapped := _WRAPPED.fullmatch(text):
        return wrapped[wrapped.lastindex or 0]
    return text


def without_headings(rows: list[Row], sieve: Sieve, *, has_header: bool) -> list[Row]:
    kept = []
    tier, tier_depth = None, 0
    bare = _bare_tier_headings(rows)
    for index, row in enumerate(rows):
        cells = row.filled
        if len(cells) > 1 and (has_header or not COMMENT.match(cells[0])):
            heading = False
        else:
            heading = index in bare or is_heading(cells[0]) or (not has_header and _introduces(rows, index))
        if not heading:
            row.tier = row.tier or tier
            kept.append(row)
        elif not _RULE.fullmatch(text := ", ".join(cells)):
            sieve.drop(text, HEADING)
            depth = len(text) - len(text.lstrip("#")) or _PLAIN_DEPTH
            if (named := named_tier(text)) or depth <= tier_depth:
                tier, tier_depth = named, depth
    return kept


def _bare_tier_headings(rows: list[Row]) -> set[int]:
    """A line that says only "Easy" is a word, unless it opens a block and another tier opens another."""
    tiers = {
        index: tier
        for index, row in enumerate(rows[:-1])
        if index == 0 or row.line > rows[index - 1].line + 1 or len(rows[index + 1].cells) > len(row.cells)
        if len(cells := row.filled) == 1 and (tier := named_tier(cells[0]))
    }
    return set(tiers) if len(set(tiers.values())) > 1 else set()


def _introduces(rows: list[Row], index: int) -> bool:
    """Whether a line is underlined, or stands above a run of words or of like bullets."""
    below = rows[index + 1 : index + 3]
    if not below:
        return False
    is_marked = bool(MARKER.match(rows[index].cells[0]))
    opens_block = index == 0 or rows[index].line > rows[index - 1].line + 1
    if (first := below[0].cells[0])[:1].isalpha() and not MARKER.match(first):
        return (opens_block or is_marked) and len(below[0].cells) > 2
    if is_marked:
        return False
    if _RULE.fullmatch(first):
        return opens_block and below[0].line == rows[index].line + 1
    markers = [re.sub(r"\d+", "", found[0]) for row in below if (found := MARKER.match(row.cell(1)))]
    return len(markers) == 2 and markers[0] == markers[1]
