"""Reads word lists as people keep them. docs/file-formats.md gives the rules.

`formats/` turns a file into tables. `layouts` and `roles` guess what their rows and columns are, a person's
`Choices` overrule the guesses, and `picking` takes the entries out.
"""

from wordhub.words.reading.choices import ROLES, Choices, Layout, Role
from wordhub.words.reading.picking import Reading, RunOnError
from wordhub.words.reading.sources import read_file, read_text

__all__ = ["ROLES", "Choices", "Layout", "Reading", "Role", "RunOnError", "read_file", "read_text"]
