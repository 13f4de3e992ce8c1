"""Corrects a word's tier from how it fares in real rounds."""
