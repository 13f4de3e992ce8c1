from typing import Annotated, Literal

from msgspec import Meta

from games.clues.rules.ladder import Order
from games.supply.choices import LibraryChoices


class QuizChoices(LibraryChoices):
    uses = ("hint", "category", "emoji", "aliases")

    teaching: bool = True
    given_names: bool = False
    count: Annotated[int, Meta(ge=1, le=50)] = 10
    answering: Literal["type", "pick"] = "type"
    order: Order = "meaning"
    seconds: Annotated[int, Meta(ge=0, le=120)] = 12  # for each clue; with 0, the host brings them on
