"""Filters as the API takes them."""

from collections.abc import Collection

Texts = str | Collection[str]
Tiers = int | Collection[int]
Query = dict[str, str | int]


def query_of(**filters: Texts | Tiers | None) -> Query:
    """The hub takes an empty filter for none, so an unset variable would ask for every list."""
    query: Query = {}
    for name, value in filters.items():
        if value is None or value is False:
            continue
        if name == "age" and not str(value).isdecimal():
            raise ValueError("age is not a whole number.")
        if value is True:
            query[name] = "include" if name == "unchecked" else "true"
        else:
            query[name] = value if isinstance(value, str | int) else ",".join(map(str, value))
        if not str(query[name]).strip(", "):
            raise ValueError(f"{name} is empty. Give it a value, or leave it out.")
        # A draw from a mirror has no hub to refuse it.
        if name == "unchecked" and query[name] != "include":
            raise ValueError("unchecked is neither True nor False.")
    return query


def values_of(query: Query, name: str) -> list[str]:
    return str(query.get(name, "")).replace(",", " ").split()
