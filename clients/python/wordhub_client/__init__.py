"""Search, draw, upload and mirror the word lists of a WordHub."""

from .errors import HubError, NoListsError, SyncError
from .hub import Hub
from .mirror import Mirror, Synced
from .selection import Selection, select
from .shapes import Built, Drawn, Entry, NewEntry, SavedList, Summary, WordList

__all__ = [
    "Built",
    "Drawn",
    "Entry",
    "Hub",
    "HubError",
    "Mirror",
    "NewEntry",
    "NoListsError",
    "SavedList",
    "Selection",
    "Summary",
    "SyncError",
    "Synced",
    "WordList",
    "select",
]
