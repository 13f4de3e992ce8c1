"""The sheets of an Excel or OpenDocument workbook."""

from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.formats.containers import parsed
from wordhub.words.reading.tables import Row, Table
from wordhub.words.sifting import Sieve


def workbook_tables(data: bytes, kind: str, effort: str, sieve: Sieve) -> list[Table]:
    tables, has_hidden = [], False
    for name, rows, left_out in parsed(data, kind, effort):
        for text, reason in left_out:
            sieve.drop(text, reason)
            has_hidden = True
        if rows:
            tables.append(Table([Row(number, cells) for number, cells in rows], name=name))
    if has_hidden and not tables:
        raise RefusalError(
            gettext_noop(
                "The words are all hidden, or are formulas with no saved result. Open the spreadsheet, "
                "show them and save it again."
            )
        )
    return tables
