"""Closing Argument in a room. Installing this app registers the game."""
