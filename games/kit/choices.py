from msgspec import Struct, to_builtins

from games.kit.parsing import Json, parse
from wordhub.lists.access import Viewer

# The start page passes these to every game, and one that has no such field ignores them.
_OFFERED_TO_ALL = ("language", "lists", "age", "tiers")


class Choices(Struct, forbid_unknown_fields=True):
    """The settings that a host may change. A game adds fields, each with a type and a default."""

    @classmethod
    def revise(cls, settings: Json, changes: Json, host: Viewer) -> Json:
        """The settings, which the whole room sees, after unchecked changes. A new room's are empty."""
        chosen = {name: settings[name] for name in cls.__struct_fields__ if name in settings}
        for name, value in changes.items():
            if isinstance(value, dict) and isinstance(chosen.get(name), dict):
                chosen[name] = chosen[name] | value
            elif name in cls.__struct_fields__ or name not in _OFFERED_TO_ALL:
                chosen[name] = value
        checked: Json = to_builtins(parse(chosen, cls))
        return settings | checked
