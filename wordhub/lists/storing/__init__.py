"""Versions: what they say, and how they are kept."""
