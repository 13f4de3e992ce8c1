"""What authors do to their lists."""
