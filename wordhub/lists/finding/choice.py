"""The age and difficulty that one page hands on to the next, and at last to a game."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict

from wordhub.lists.finding.forms import with_commas_split, youngest_in
from wordhub.words.terms import TIERS


@dataclass(frozen=True)
class Choice:
    age: int | None = None
    tiers: tuple[int, ...] = ()  # none for all

    @classmethod
    def named_in(cls, query: QueryDict, tiers_name: str = "tier") -> Self:
        named = with_commas_split(query, tiers_name).getlist(tiers_name)
        return cls(youngest_in(query), tuple(tier for tier in TIERS if str(tier) in named))

    def fields(self, tiers_name: str = "tier") -> dict[str, str]:
        """Pages call the difficulty `tier`, and games `tiers`."""
        values = {"age": str(self.age or ""), tiers_name: ",".join(map(str, self.tiers))}
        return {name: value for name, value in values.items() if value}

    @property
    def query(self) -> str:
        return _led_by("?", self.fields())

    @property
    def more_query(self) -> str:
        return _led_by("&", self.fields())

    @property
    def more_game_query(self) -> str:
        return _led_by("&", self.fields("tiers"))


def _led_by(sign: str, fields: dict[str, str]) -> str:
    return sign + urlencode(fields, safe=",") if fields else ""
