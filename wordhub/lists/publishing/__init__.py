"""What others are served, and the record of each change to it."""
