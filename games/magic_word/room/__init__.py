"""Magic Word with a phone for each player."""
