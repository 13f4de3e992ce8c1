import os
import sys

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class

from wordhub import __version__


def main() -> None:
    # Not setdefault: another project's settings may be named in the user's shell.
    os.environ["DJANGO_SETTINGS_MODULE"] = "wordhub.settings"
    # Otherwise a Python that the hub starts would import from the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    match sys.argv[1:]:
        case ["--version" | "version"]:
            print(f"WordHub {__version__}")
        case [] | ["help" | "--help" | "-h"]:
            _print_own_commands()
        case _:
            execute_from_command_line()


def _print_own_commands() -> None:
    django.setup()
    for name, app in sorted(get_commands().items()):
        if app.startswith("wordhub."):
            print(f"{name:<15}{load_command_class(app, name).help}")
    print("\n`help NAME` gives a command's options, and `help --commands` lists Django's too.")
