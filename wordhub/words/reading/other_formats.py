"""Names the formats that hold no readable list, each with its way round."""

import re
from collections.abc import Collection

from wordhub.words.messages import RefusalError, gettext_noop

_ZIPPED_DOCUMENTS = {
    "Contents/section0.xml": "HWPX",
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "content.xml": "OpenDocument",
    "Index/Document.iwa": "Pages/Numbers",
    "xl/workbook.bin": "XLSB",
}
_OLE_DOCUMENTS = {
    b"HWP Document File": "HWP",
    "WordDocument\0".encode("utf-16-le"): "Word",
    "PowerPoint Document\0".encode("utf-16-le"): "PowerPoint",
}
_MARKUP = re.compile(r"\s*(?:<(?:\?xml|!doctype|html|svg|table)\b|(\{\\rtf))", re.IGNORECASE)


def refuse_markup(text: str) -> None:
    if markup := _MARKUP.match(text):
        raise _document_refusal("RTF" if markup[1] else "HTML/XML")


def refuse_ole_documents(data: bytes) -> None:
    """Only for what has failed as a workbook, since a workbook may have a document embedded."""
    for mark, name in _OLE_DOCUMENTS.items():
        if mark in data:
            raise _document_refusal(name)


def zip_refusal(members: Collection[str]) -> RefusalError:
    for member, name in _ZIPPED_DOCUMENTS.items():
        if member in members:
            return _document_refusal(name)
    if any(member.startswith("collection.anki2") for member in members):
        return RefusalError(
            gettext_noop("This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.")
        )
    return binary_refusal("application/zip")


def binary_refusal(mime_type: str) -> RefusalError:
    if mime_type == "application/pdf":
        return _document_refusal("PDF")
    if mime_type.startswith("image/"):
        return RefusalError(gettext_noop("This is an image. Type or paste the words as text."))
    if re.search("zip|rar|7z|tar|xz|zstd", mime_type):
        return RefusalError(
            gettext_noop("This is a zip or other archive. Unpack it and choose the word list inside.")
        )
    return RefusalError(
        gettext_noop("This is not a text file or spreadsheet. Save the words as TXT, CSV, XLSX or JSON.")
    )


def _document_refusal(name: str) -> RefusalError:
    return RefusalError(
        gettext_noop("%(format)s documents cannot be read. Open the file, copy the words and paste them."),
        format=name,
    )
