from functools import cache

from django.contrib.staticfiles.storage import StaticFilesStorage


class RememberingStorage(StaticFilesStorage):
    """A page links to forty files, and Django would parse and join each address anew."""

    def __init__(self) -> None:
        super().__init__()
        self.url = cache(self.url)  # type: ignore[method-assign]
