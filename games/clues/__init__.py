"""Clues: guess the word from clues that come one at a time, alone or as a class."""
