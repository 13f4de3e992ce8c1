"""The game on one phone."""
