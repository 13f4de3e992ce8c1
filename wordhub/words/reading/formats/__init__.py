"""The first stage of reading: each format becomes tables of text."""
