"""What a running hub needs of its machine, database and Redis."""
