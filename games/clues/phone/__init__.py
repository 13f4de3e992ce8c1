"""Clues for one person."""
