from games.kit.parsing import Json
from games.liar.rules.entries import Mode, lacking
from games.liar.rules.state import Pace
from games.supply.choices import LibraryChoices
from wordhub.lists.access import Viewer


class LiarChoices(LibraryChoices):
    """`lacking` joins its settings: how many words have no category, no decoy and no roles."""

    uses = ("category", "related", "aliases")

    mode: Mode = "classic"
    two_liars: bool = False
    spy: bool = False
    pace: Pace = Pace()

    @classmethod
    def revise(cls, settings: Json, changes: Json, host: Viewer) -> Json:
        chosen = super().revise(settings, changes, host)
        if settings and changes and changes.keys().isdisjoint(LibraryChoices.__struct_fields__):
            return chosen
        return chosen | {"lacking": lacking(cls.pool(chosen, host).entries())}
