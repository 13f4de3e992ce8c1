"""Liar: all but one know the word."""
