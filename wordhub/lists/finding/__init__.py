"""Searching lists, and taking words from them."""
