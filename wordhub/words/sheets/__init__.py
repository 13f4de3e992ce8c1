"""A program that turns a workbook into rows of text, as its sheets show them."""

from wordhub.words.messages import gettext_noop

HIDDEN_SHEET = gettext_noop("hidden sheet")
HIDDEN_ROW = gettext_noop("hidden or filtered-out row")
HIDDEN_COLUMN = gettext_noop("hidden column")
UNCALCULATED = gettext_noop("formula with no saved result; open the file and save it again")
# Ends a number that a quick reading left unformatted. A private-use character, which cleaning keeps.
UNFORMATTED = "\ue000"
