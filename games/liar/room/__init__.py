"""Liar in a room."""
