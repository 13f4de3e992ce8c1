"""Carries what the hub knows of English and Korean words to other languages, by meaning."""
