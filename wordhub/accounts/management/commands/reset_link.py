from argparse import ArgumentParser
from typing import Any

from wordhub.accounts.management.base import AccountCommand
from wordhub.accounts.services import begin_password_reset


class Command(AccountCommand):
    help = "Print a one-time link at which a user can set a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = self.find_user(name)
        begin_password_reset(user)
        self.print_reset_link(user)
