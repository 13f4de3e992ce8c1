"""Describe: explain, mime or draw words against the clock. Its rules are in static/describe/js/rules/."""
