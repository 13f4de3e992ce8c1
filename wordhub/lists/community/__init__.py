"""Favourites, ratings and copies."""
