"""Closing Argument, a courtroom bargaining game."""
