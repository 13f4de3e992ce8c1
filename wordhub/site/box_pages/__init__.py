"""The word box: its owner's pages, and the one that guests open."""
