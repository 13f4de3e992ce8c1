"""Magic Word on one phone. Its scripts run the game."""
