"""Hancom's HWPX, and HWP 5, which the library converts to it."""

from collections.abc import Iterator

from hwpx import HwpxDocument

from wordhub.words.documents import Block


def parts(data: bytes) -> Iterator[Block]:
    for paragraph in HwpxDocument.open(data).paragraphs:
        tables = paragraph.tables
        if paragraph.text or not tables:
            yield paragraph.text
        for table in tables:
            yield [
                [place.cell.text if place.column == place.anchor[1] else "" for place in row]
                for row in table.get_cell_map()
            ]
