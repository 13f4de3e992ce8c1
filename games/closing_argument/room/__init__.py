"""Closing Argument in a room."""
