from django.conf import settings
from django.core.management import BaseCommand, CommandError

from wordhub.accounts.models import User
from wordhub.accounts.services import password_reset_path
from wordhub.runtime.locks import setup_lock
from wordhub.runtime.migrating import database_name, holds_a_hub, migrate


class AccountCommand(BaseCommand):
    requires_system_checks = ()

    def migrate(self, *, may_create: bool) -> None:
        """A mistyped setting must not quietly lead to a second hub that nobody serves."""
        with setup_lock():
            if not holds_a_hub():
                if not may_create:
                    raise CommandError(f"No hub is in {database_name()}. Check WORDHUB_DATA or DATABASE_URL.")
                self.stdout.write(f"Making a new hub in {database_name()}.")
            migrate()

    def find_user(self, name: str) -> User:
        self.migrate(may_create=False)
        user = User.objects.filter(username__iexact=User.normalize_username(name)).first()
        if user is None:
            raise CommandError(f"No user is named {name}.")
        return user

    def print_reset_link(self, user: User) -> None:
        self.stdout.write(f"{user.username} can set a password here, once, within three days:")
        if not settings.PUBLIC_URL:
            self.stdout.write("(change the address if the hub is served elsewhere, or set WORDHUB_URL)")
        self.stdout.write((settings.PUBLIC_URL or "http://127.0.0.1:8000") + password_reset_path(user))
