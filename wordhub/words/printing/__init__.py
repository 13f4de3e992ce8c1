"""Lays words out on sheets of paper: cards, bingo and puzzles. Lengths are in millimetres."""
