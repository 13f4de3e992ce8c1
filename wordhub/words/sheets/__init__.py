"""A program that turns a workbook into rows of text, as its sheets show them."""

# Ends a number that a quick reading left unformatted. A private-use character, which cleaning keeps.
UNFORMATTED = "\ue000"
