"""Estimates how hard a word is to guess, and at what age most children know it."""

from wordhub.words.grading.grader import estimate
from wordhub.words.grading.table import Estimate

__all__ = ["Estimate", "estimate"]
