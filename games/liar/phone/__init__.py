"""Liar on one phone."""
