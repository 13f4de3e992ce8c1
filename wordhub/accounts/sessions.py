from django.contrib.sessions.backends import db

from wordhub.runtime import disk


class SessionStore(db.SessionStore):
    """Saved on a full disk too, where people sign in to delete lists."""

    def save(self, must_create: bool = False) -> None:
        with disk.using_reserve():
            super().save(must_create)
