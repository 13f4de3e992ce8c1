import datetime
import io
import zipfile

import openpyxl
import pytest
import xlwt

from wordhub.words.entries import Entry
from wordhub.words.limits import MAX_UNZIPPED_BYTES
from wordhub.words.messages import RefusalError
from wordhub.words.reading import Choices, Role, read_file
from wordhub.words.reading.picking import FORMULA_ERROR, OTHER_SHEET
from wordhub.words.sheets import HIDDEN_COLUMN, HIDDEN_ROW, HIDDEN_SHEET, UNCALCULATED
from wordhub.words.sifting import Dropped


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_columns_keep_their_numbers_below_titles_and_beside_margins():
    rows = [["우리 반 낱말"], [], [None, "번호", "단어", "난이도", "나이"], [None, 1, "사과", 1, 4.0]]
    reading = read_file(saved(workbook(Sheet=rows)))
    assert (reading.entries, reading.sheets[0].roles[3]) == ([Entry("사과", 1, 4)], "word")


def test_numbers_and_dates_read_as_typed_and_formulas_never_as_source():
    rows = [["word"], [1984], [3.14], [datetime.date(2001, 9, 3)], ["=A2&A3"]]
    reading = read_file(saved(workbook(Sheet=rows)))
    assert [entry.text for entry in reading.entries] == ["1984", "3.14", "2001-09-03"]
    assert Dropped("A5", UNCALCULATED) in reading.dropped


SHOWN = [
    (1, "0%", "100%"),
    (7, "000", "007"),
    (37145, "m/d", "9/11"),
    (37145, "d-mmm", "11-Sep"),
    (37145, 'mm"월" dd"일"', "09월 11일"),
    (37145, "m/d aaaa", "9/11 화요일"),
    (0.6, "[$-412]AM/PM h:mm", "오후 2:24"),
    (0.4375, "h:mm AM/PM", "10:30 AM"),
    (1.5, "[h]:mm", "36:00"),
    (5, '"$"#,##0.00', "$5.00"),
    (1000, '_-"₩"* #,##0_-', "₩1,000"),
    (0.5, "# ?/?", "1/2"),
    (1e300, "yyyy", "1e+300"),
    (123456789012, "General", "123456789012"),
    (True, "General", "TRUE"),
]


def xlsx(rows, hidden_row=None, hidden_column=None):
    book = workbook(Sheet=[[value for value, *_ in row] for row in rows])
    for row, cells in zip(rows, book["Sheet"].rows, strict=True):
        for (_, code, _), cell in zip(row, cells, strict=False):
            cell.number_format = code
    if hidden_row:
        book["Sheet"].row_dimensions[hidden_row + 1].hidden = True
        book["Sheet"].column_dimensions["ABC"[hidden_column]].hidden = True
    return saved(book)


def xls(rows, hidden_row=None, hidden_column=None):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for number, row in enumerate(rows):
        for column, (value, code, _) in enumerate(row):
            sheet.write(number, column, value, xlwt.easyxf(num_format_str=code))
    if hidden_row:
        sheet.row(hidden_row).hidden = sheet.col(hidden_column).hidden = True
    return saved(book)


def ods(rows, hidden_row=None, hidden_column=None):
    def cell(value, _code, shown):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{float(value)}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{shown}</text:p></table:table-cell>"

    def line(name, hidden, content=""):
        visibility = "collapse" if hidden else "visible"
        return f'<table:table-{name} table:visibility="{visibility}">{content}</table:table-{name}>'

    lines = [line("column", n == hidden_column) for n in range(3)]
    lines += [line("row", n == hidden_row, "".join(cell(*c) for c in row)) for n, row in enumerate(rows)]
    spaces = [
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    ]
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet">{"".join(lines)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def typed(*texts):
    return [(text, "General", text) for text in texts]


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_cells_read_as_they_showed(write):
    reading = read_file(write([typed("word"), *([cell] for cell in SHOWN)]))
    assert [entry.text for entry in reading.entries] == [shown for *_, shown in SHOWN]


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_hidden_rows_and_columns_are_left_out_and_reported(write):
    rows = [typed("old", "word"), typed("x", "cat"), typed("y", "secret"), typed("z", "dog")]
    reading = read_file(write(rows, hidden_row=2, hidden_column=0), Choices(column=0))
    assert reading.entries == [Entry("cat"), Entry("dog")]
    assert {Dropped("y, secret", HIDDEN_ROW), Dropped("A: old", HIDDEN_COLUMN)} <= set(reading.dropped)


def test_a_long_column_of_numbers_is_formatted_to_its_end_when_it_is_the_words():
    data = xlsx([[(n, "00000", ""), *typed(f"thing {n}x")] for n in range(1200)])
    assert read_file(data).entries[-1] == Entry("thing 1199x")
    assert read_file(data, Choices(column=1)).entries[-1] == Entry("01199", hint="thing 1199x")


def test_a_sheet_with_every_word_hidden_says_so():
    with pytest.raises(RefusalError, match="all hidden"):
        read_file(xlsx([typed("cat"), typed("dog")], hidden_row=1, hidden_column=0))


@pytest.mark.parametrize("code", ["d-mmm", 'm"월" d"일"', "dddd, mmmm d", '#,##0"원"'])
def test_a_column_of_dates_or_sums_is_not_taken_for_the_words(code):
    rows = [[(37145 + n, code, ""), *typed(word)] for n, word in enumerate(["cat", "dog", "hen"])]
    assert read_file(xlsx(rows)).entries == [Entry("cat"), Entry("dog"), Entry("hen")]


def test_a_formulas_error_is_reported():
    reading = read_file(saved(workbook(Sheet=[["cat"], ["#DIV/0!"]])))
    assert reading.dropped == [Dropped("#DIV/0!", FORMULA_ERROR)]


def test_every_shown_sheet_is_read_and_its_name_can_be_a_tier():
    book = workbook(
        About=[["Made for the spring party"]], Easy=[["word"], ["cat"]], 어려움=[["lynx"]], Old=[["x"]]
    )
    book["Old"].sheet_state = "hidden"
    reading = read_file(saved(book))
    assert reading.entries == [Entry("cat", 1), Entry("lynx", 3)]
    assert {Dropped("Old", HIDDEN_SHEET), Dropped("About", OTHER_SHEET)} < set(reading.dropped)


@pytest.mark.parametrize("corner", ["XFD1048576", "Z100000"])
def test_a_far_flung_cell_is_refused_without_harm(corner):
    book = workbook(Sheet=[["cat"]])
    book["Sheet"][corner] = "dog"
    with pytest.raises(RefusalError, match="too many rows or columns"):
        read_file(saved(book))


def test_a_zip_bomb_is_refused():
    file = io.BytesIO(saved(workbook(Sheet=[["cat"]])))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(MAX_UNZIPPED_BYTES))
    with pytest.raises(RefusalError, match="unzips to over 50 MB"):
        read_file(file.getvalue())


def test_a_damaged_workbook_is_refused():
    data = saved(workbook(Sheet=[["cat"]]))
    for damaged in (data[:-200], data.replace(b"sheet1.xml", b"sheet1.xmm")):
        with pytest.raises(RefusalError, match="damaged"):
            read_file(damaged)


@pytest.mark.parametrize(
    "choices", [Choices(3), Choices(roles={"우리말": Role.WORD}), Choices(roles={"1:3": Role.WORD})]
)
def test_a_picked_column_is_found_on_each_sheet_by_its_name(choices):
    book = workbook(
        동물=[["번호", "영어", "우리말", "난이도"], [1, "cat", "고양이", "하"]],
        음식=[["영어", "우리말", "난이도"], ["rice", "밥", "중"], ["stew", "찌개", "상"]],
    )
    assert read_file(saved(book), choices).entries == [
        Entry("고양이", 1, hint="cat", category="동물"),
        Entry("밥", 2, hint="rice", category="음식"),
        Entry("찌개", 3, hint="stew", category="음식"),
    ]


def test_a_merged_cell_belongs_to_each_of_its_rows():
    book = workbook(Sheet=[["난이도", "단어"], ["상", "lynx"], [None, "ibex"], [None, "cat"]])
    book["Sheet"].merge_cells("A2:A3")
    old = xlwt.Workbook()
    sheet = old.add_sheet("Sheet")
    sheet.write(0, 0, "난이도")
    sheet.write_merge(1, 2, 0, 0, "상")
    for row, text in enumerate(["단어", "lynx", "ibex", "cat"]):
        sheet.write(row, 1, text)
    for each in (book, old):
        assert read_file(saved(each)).entries == [Entry("lynx", 3), Entry("ibex", 3), Entry("cat")]


def test_one_column_loses_its_title_header_and_total():
    reading = read_file(saved(workbook(Sheet=[["우리 반 낱말"], ["단어"], ["사과"], ["기차"], ["총 2개"]])))
    assert reading.entries == [Entry("사과"), Entry("기차")]
    assert [dropped.text for dropped in reading.dropped] == ["우리 반 낱말", "단어", "총 2개"]
