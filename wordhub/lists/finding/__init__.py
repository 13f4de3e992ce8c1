"""Searching lists, following their changes, and taking words from them."""
