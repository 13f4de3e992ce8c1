"""Reads human ratings and model labels, as ages in years. Light, since the benchmark uses it too."""

import csv
import tomllib
from collections import defaultdict
from pathlib import Path
from statistics import fmean

LABELS = Path(__file__).with_name("labels")
# Grades 1 to 4 are reported as ages 4-6, 7-8, 9-10 and 11-12; grade 5 is everything older.
GRADE_AGES = {"1": 5.0, "2": 7.5, "3": 9.5, "4": 11.5, "5": 14.5}


def glasgow_scale(path: Path, scale: str) -> dict[str, float]:
    """A word rated only sense by sense, as in "sink (dishes)", gets the mean of its senses."""
    plain, by_sense = {}, defaultdict(list)
    for row in _rows(path):
        word, _, sense = row["word"].lower().partition(" (")
        if sense:
            by_sense[word].append(float(row[f"{scale}_mean"]))
        else:
            plain[word] = float(row[f"{scale}_mean"])
    return {word: fmean(ratings) for word, ratings in by_sense.items()} | plain


def glasgow_ages(path: Path) -> dict[str, float]:
    """The scale's steps are ages 0-2, 3-4, 5-6 and so on, up to 13 and over."""
    return {word: 2 * step - 0.5 for word, step in glasgow_scale(path, "age_of_acquisition").items()}


def nikl_ages(path: Path, *, nouns_only: bool = False) -> dict[str, float]:
    """A word with several senses gets the age of the earliest."""
    ages = defaultdict(list)
    for row in _rows(path):
        if row["품사"] == "명사" or not nouns_only:
            ages[row["어휘"]].append(GRADE_AGES[row["등급"][0]])
    return {word: min(found) for word, found in ages.items()}


def labelled_ages(language: str, part: str) -> dict[str, float]:
    """A word that is listed twice has the younger age. None for a language without labels."""
    path = LABELS / f"{language}.ages.toml"
    by_age = tomllib.loads(path.read_text("utf-8")).get(part, {}) if path.exists() else {}
    listed = ((" ".join(text.split()), float(age)) for age in by_age for text in by_age[age].split(","))
    return {text: age for text, age in sorted(listed, key=lambda each: -each[1]) if text}


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
