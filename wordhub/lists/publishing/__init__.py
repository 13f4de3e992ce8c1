"""What others are served, and how they hear of changes."""
