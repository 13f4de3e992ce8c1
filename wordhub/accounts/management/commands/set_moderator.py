from argparse import ArgumentParser
from typing import Any

from wordhub.accounts.management.base import AccountCommand
from wordhub.accounts.services import is_last_moderator, set_moderator


class Command(AccountCommand):
    help = "Make an existing user a moderator."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--remove", action="store_true", help="take the role away instead")

    def handle(self, *args: Any, name: str, remove: bool, **options: Any) -> None:
        user = self.find_user(name)
        if remove and is_last_moderator(user):
            self.stderr.write(
                f"{user.username} was the only moderator. Nobody reviews lists, reports or appeals "
                "until you run set_moderator for someone."
            )
        elif not remove and user.is_suspended:
            self.stderr.write(f"{user.username} is suspended, and cannot moderate until reinstated.")
        set_moderator(user, not remove)
        self.stdout.write(f"{user.username} is {'no longer' if remove else 'now'} a moderator.")
