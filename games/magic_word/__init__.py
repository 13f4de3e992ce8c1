"""Magic Word, a moderator for Werewords."""
