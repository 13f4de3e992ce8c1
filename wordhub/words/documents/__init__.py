"""A program that turns a document into its lines and tables, or an Anki package into its notes."""

# A line as plain text would have it, with Markdown's marks for headings and bullets; or a table's rows.
Block = str | list[list[str]]
