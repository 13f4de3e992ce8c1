"""The rules, as pure functions. static/liar/js/rules.js repeats entries, deal and verdict for one phone."""
