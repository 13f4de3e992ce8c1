"""Clues in a room."""
