"""What pages, games and the API all need of HTTP."""
