"""Lines of two parts, such as "word - meaning", and lines such as "Animals: cat, dog, pig"."""

import re
from itertools import pairwise

from wordhub.words.reading.cells import hold_lists, kind, mostly, splitter, usual_kind
from wordhub.words.reading.choices import Role
from wordhub.words.reading.headers import take_header
from wordhub.words.reading.headings import MARKER, heading_name, is_heading, unmarked
from wordhub.words.reading.labels import is_part_of_speech, named_tier
from wordhub.words.reading.layouts import COLON
from wordhub.words.reading.tables import HEADING, PLAIN_DEPTH, SAMPLE_ROWS, Row, Table, check_cell_count

ALIGNMENT = re.compile(r"(?<=\S)[^\S\t]{2,}(?=\S)")
_SIGNS = (re.compile(r"\s(?:[-–—]|->|→)\s|=>?"), COLON)
_CHANGE_OF_SCRIPT = re.compile(
    r"(?<=[a-z])(?: ?\(|[ -])(?=(?:[a-z]{1,4}\. ?)?[가-힣~])|(?<=[가-힣])(?: ?\(|[ -])(?=[a-z])"
)
_GAPS = (ALIGNMENT, _CHANGE_OF_SCRIPT)
_RARER_SIGNS = tuple(map(re.compile, (r"(?<!/)/(?!/)", r"(?<=\w)#(?=\w)", r"(?<=\w)[-–—] ", r"(?<=\w)[–—]+")))
_BRACKET = re.compile(r"(?<=\S) ?\((?=[^()]+\)$)")
_AFTER_RANK = re.compile(r"(?<=\d) ")
_BEFORE_COUNT = re.compile(r" (?=\d+$)")
_QUOTED_CELL = re.compile(r'"[^"]*"?$')
_GRAMMAR = re.compile(r"\(([^()]{1,20})\)$|(?<= )(?:\[[^\[\]]+\]|/[^/]+/)$")


def find_separator(sample: list[str], delimiter: str | None) -> re.Pattern[str] | None:
    """What splits nearly every line in two, ahead of any delimiter."""
    if len(sample) < 2 or delimiter in ("\t", "|"):
        return None
    lines = [unmarked(line) for line in sample]
    needed = 0.75 * len(lines)
    if delimiter and all(
        (found := _BRACKET.search(line)) and delimiter not in line[: found.start()] for line in lines
    ):
        return _BRACKET if len(lines) > 2 else None
    if delimiter:
        needed = max(needed, 0.95 * sum(delimiter in line for line in lines))
        lines = [line.partition(delimiter)[0].rstrip() for line in lines]
        lines = [line for line in lines if not _QUOTED_CELL.match(line)]
    # Of two signs on every line, the first is the separator: "otter: a mammal - it swims".
    signs = sorted(_SIGNS, key=lambda sign: sum(len(sign.split(line, 1)[0]) for line in lines))
    for separator in (*signs, *_GAPS) if len(lines) > 2 else signs:
        if sum(bool(separator.search(line)) for line in lines) >= needed:
            return separator
    for separator in (*_RARER_SIGNS, _BRACKET) if len(lines) > 2 else ():
        if sum(bool(separator.search(line)) for line in lines) >= 0.95 * len(sample):
            return separator
    return None if delimiter else _number_separator(lines)


def _number_separator(lines: list[str]) -> re.Pattern[str] | None:
    """Numbers that run in order are ranks or counts. Others belong to the words: "7 Up", "Route 66"."""
    ranks = [int(found[1]) for line in lines if (found := re.match(r"(\d{1,9}) ", line))]
    if len(ranks) == len(lines) > 2 and sum(b == a + 1 for a, b in pairwise(ranks)) > len(ranks) / 2:
        return _AFTER_RANK
    counts = [int(found[1]) for line in lines if (found := re.search(r" (\d{1,15})$", line))]
    return _BEFORE_COUNT if len(counts) == len(lines) > 4 and counts == sorted(counts, reverse=True) else None


def paired_table(rows: list[Row], separator: re.Pattern[str]) -> Table:
    counts = {
        len(separator.findall(unmarked(row.text))) for row in rows[:SAMPLE_ROWS] if not is_heading(row.text)
    }
    counts.discard(0)
    is_grid = len(counts) == 1 and separator not in (_CHANGE_OF_SCRIPT, _AFTER_RANK)
    width = min(counts.pop(), 20) + 1 if is_grid else 2
    are_marked = mostly(MARKER.match, [row.text for row in rows[:SAMPLE_ROWS]])
    paired = []
    for row in rows:
        line = row.cells[0]
        if row.aside or is_heading(line):
            continue
        if len(parts := separator.split(whole := unmarked(line), width - 1)) > 1:
            row.cells = _split(parts, separator in (_CHANGE_OF_SCRIPT, _BRACKET)) + [""] * (
                width - len(parts)
            )
            paired.append((row, whole))
        elif line.count(" ") > 3 or bool(MARKER.match(line)) > are_marked:  # a remark
            row.make_heading()
    sample = [row for row, _ in paired[:SAMPLE_ROWS]]
    firsts, seconds = [row.cell(1) for row in sample], [row.cell(2) for row in sample if row.cell(2)]
    are_runs = hold_lists(seconds) and usual_kind(firsts) == usual_kind(seconds)
    if width == 2 and sample and (are_runs or all(map(named_tier, firsts))):
        return _grouped(rows, seconds)
    # The whole line is one more column, so that a wrong split can be undone.
    table = Table(rows, is_typed=True, whole_line=width + 1)
    take_header(table)
    for row, whole in paired:
        row.cells = row.cells if row.aside else [*row.cells, whole]
    table.roles = {width + 1: Role.UNUSED} | ({2: Role.HINT} if width == 2 and not table.header else {})
    if separator is COLON and 0 < len(seconds) < 10 and not table.header and _are_subtitles(firsts, seconds):
        table.roles = {width + 1: Role.WORD}
    return table


def _split(parts: list[str], may_open_bracket: bool) -> list[str]:
    """A part of speech, a pronunciation or another script after the word moves to its meaning."""
    word, meaning, *rest = (part.strip() for part in parts)
    if may_open_bracket and "(" not in meaning:
        meaning = meaning.removesuffix(")")
    word = unmarked(word)
    while (
        (note := _GRAMMAR.search(word[:200]))
        and note.start()
        and (not note[1] or is_part_of_speech(note[1]) or kind(note[1]) != kind(word))
    ):
        word, meaning = unmarked(word[: note.start()].rstrip()), f"{note[0]} {meaning}"
    return [word, meaning, *rest]


def _grouped(rows: list[Row], sample: list[str]) -> Table:
    split = splitter(sample)
    grouped: list[Row] = []
    for row in rows:
        if len(row.cells) == 1:
            if row.aside or is_heading(row.text):
                row.make_heading(min(len(row.text) - len(row.text.lstrip("#")) or 6, 6))
                row.cells = [heading_name(row) or row.text]
            grouped.append(row)
        else:
            grouped.append(Row(row.line, [row.cells[0] or "?"], HEADING, PLAIN_DEPTH + 1))
            grouped += [Row(row.line, [string]) for string in split(row.cells[1])]
            check_cell_count(3 * len(grouped))
    return Table(grouped, [], is_literal=True, is_keyed=True)


def _are_subtitles(firsts: list[str], seconds: list[str]) -> bool:
    """Whether the second parts are in Title Case, as in "Spider-Man: Far From Home"."""
    titles = [second.split() for second in seconds]
    is_title_case = all(words[0][0].isupper() and not words[-1][0].islower() for words in titles)
    are_distinct = 2 * len(set(seconds)) > len(seconds) and not mostly(named_tier, seconds)
    return (
        is_title_case
        and are_distinct
        and not mostly(str.islower, firsts)
        and not any(s.endswith(".") for s in seconds)
    )
