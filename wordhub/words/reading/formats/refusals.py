"""Names the formats that hold no readable list, each with its way round."""

import re
from collections.abc import Collection

from wordhub.words.messages import RefusalError, gettext_noop

_ZIPPED_DOCUMENTS = {
    "ppt/presentation.xml": "PowerPoint",
    "content.xml": "OpenDocument",
    "Index/Document.iwa": "Pages/Numbers",
    "xl/workbook.bin": "XLSB",
}
_OLE_DOCUMENTS = {
    "WordDocument\0".encode("utf-16-le"): "Word 97-2003",
    "PowerPoint Document\0".encode("utf-16-le"): "PowerPoint",
}


def refuse_ole_documents(data: bytes) -> None:
    """Only for what has failed as a workbook, since a workbook may have a document embedded."""
    for mark, name in _OLE_DOCUMENTS.items():
        if mark in data:
            raise document_refusal(name)


def zip_refusal(members: Collection[str]) -> RefusalError:
    for member, name in _ZIPPED_DOCUMENTS.items():
        if member in members:
            return document_refusal(name)
    return binary_refusal("application/zip")


def binary_refusal(mime_type: str) -> RefusalError:
    if mime_type == "application/pdf":
        return document_refusal("PDF")
    if mime_type.startswith("image/"):
        return RefusalError(gettext_noop("This is an image. Type or paste the words as text."))
    if re.search("zip|rar|7z|tar|xz|zstd", mime_type):
        return RefusalError(
            gettext_noop("This is a zip or other archive. Unpack it and choose the word list inside.")
        )
    return RefusalError(
        gettext_noop("This is not a text file or spreadsheet. Save the words as TXT, CSV, XLSX or JSON.")
    )


def document_refusal(name: str) -> RefusalError:
    return RefusalError(
        gettext_noop("%(format)s documents cannot be read. Open the file, copy the words and paste them."),
        format=name,
    )
