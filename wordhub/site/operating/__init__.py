"""What tells an operator how the hub is doing."""
