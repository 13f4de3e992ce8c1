"""Choosing lists, pasting and drawing words, for every game."""
