"""Text in which an entry is not one line: Quizlet's separators, and lines such as "Hint: it swims"."""

import re
from collections import Counter
from itertools import groupby, pairwise

from wordhub.words.reading.cells import mostly, usual_kind, usual_spaces
from wordhub.words.reading.choices import Role
from wordhub.words.reading.headings import is_heading, unmarked
from wordhub.words.reading.labels import label_of, named_tier
from wordhub.words.reading.tables import ABSENT, SAMPLE_ROWS, Row, Table
from wordhub.words.reading.vocabulary import Vague
from wordhub.words.sifting import check_entry_count

_BACK = {2: Role.HINT}
_LABELLED = re.compile(r"\**([^\W\d][\w ]{0,24}?)\** ?[:：]\** *(.*)")


def cards_on_one_line(rows: list[Row]) -> Table | None:
    """As in "otter,a river mammal;heron,a tall bird;"."""
    if not rows or len(rows) > 3:
        return None
    line = " ".join(row.cells[0] for row in rows)
    for between, within in ((";", "\t"), (";", " - "), (";", ":"), (";", ","), (",", "\t"), (",", " - ")):
        if within not in line or between not in line or any(between not in row.cells[0] for row in rows[:1]):
            continue
        check_entry_count(line.count(between))
        cards = [
            [part.strip() for part in card.split(within, 1)] for card in line.split(between) if card.strip()
        ]
        if len(cards) > 1 and all(len(card) == 2 and all(card) for card in cards[:SAMPLE_ROWS]):
            fronts, backs = ([card[side] for card in cards[:SAMPLE_ROWS]] for side in (0, 1))
            are_unlike = usual_spaces(backs) > usual_spaces(fronts) + 1 or usual_kind(backs) != usual_kind(
                fronts
            )
            are_runs = mostly(lambda back: "," in back, backs) and not are_unlike
            if len(cards) > len(rows) + (within == ",") - are_unlike and not are_runs:
                return Table([Row(n, card) for n, card in enumerate(cards, 1)], [], roles=dict(_BACK))
    return None


def cards_in_paragraphs(rows: list[Row]) -> Table | None:
    """A blank line ends each card, and only its first line has the separator."""
    sample = _paragraphs(rows[: 4 * SAMPLE_ROWS])
    if len(sample) < 2 or all(len(lines) == 1 for lines in sample):
        return None
    for within in ("\t", " - ", ",", ":"):
        mark = re.compile(r",(?! )" if within == "," else r"\S: ?\S" if within == ":" else within)
        rest = [row.cells[0] for lines in sample for row in lines[1:]]
        if all(mark.search(lines[0].cells[0]) and not is_heading(lines[0].cells[0]) for lines in sample) and (
            not any(map(mark.search, rest)) and len(rest) <= 3 * len(sample)
        ):
            texts = ((lines[0].line, "\n".join(row.cells[0] for row in lines)) for lines in _paragraphs(rows))
            cards = [Row(line, [part.strip() for part in text.split(within, 1)]) for line, text in texts]
            return Table(cards, [], roles=dict(_BACK), is_typed=True)
    return None


def _paragraphs(rows: list[Row]) -> list[list[Row]]:
    runs = groupby(enumerate(rows), key=lambda pair: pair[1].line - pair[0])
    return [[row for _, row in run] for _, run in runs]


def labelled_records(rows: list[Row]) -> Table | None:
    """Each label is a column. A line with none begins an entry, and so does a label's return."""
    names = _recurring_labels(rows[: 2 * SAMPLE_ROWS])
    if not names:
        return None
    lines = [unmarked(row.text) for row in rows[: 2 * SAMPLE_ROWS] if not is_heading(row.text)]
    are_all_labelled = sum(line.startswith((*names, "*")) for line in lines) > 0.9 * len(lines)
    is_answered = any(label_of(name) in (Role.WORD, Vague.NAME) for name in names)
    header = names if are_all_labelled else ["", *names]
    columns = {name.casefold(): index for index, name in enumerate(header)}
    records: list[Row] = []
    for row in rows:
        line = unmarked(row.cells[0])
        found = _LABELLED.fullmatch(line)
        index = columns.get(found[1].casefold()) if found else None
        if index is None and (are_all_labelled or is_heading(row.cells[0])):
            row.make_heading()
            records.append(row)
            continue
        if index is None or not records or records[-1].aside or records[-1].cells[index] is not ABSENT:
            records.append(Row(row.line, [ABSENT] * len(header)))
        records[-1].cells[index or 0] = found[2] if found and index is not None else line
    rows = [row for row in records if any(row.cells)]
    return Table(rows, header, roles={} if are_all_labelled else {1: Role.HINT if is_answered else Role.WORD})


def _recurring_labels(rows: list[Row]) -> list[str]:
    found = [_LABELLED.fullmatch(unmarked(row.cells[0][:400])) for row in rows]
    labels = [match[1] if match and match[2] and not named_tier(match[1]) else "" for match in found]
    counts = Counter(filter(None, labels))
    most = max(counts.values(), default=0)
    names = [name for name, count in counts.items() if 2 * count > most > 2 or (most > 1 and label_of(name))]
    labelled = sum(counts[name] for name in names)
    if len(names) > 12 or 3 * labelled < len(rows) or labelled < 0.9 * counts.total() - 1:
        return []
    is_heading_run = list(map(label_of, names)) == [Role.CATEGORY] and labels[0]
    return [] if is_heading_run or any(a and a == b for a, b in pairwise(labels)) else names
