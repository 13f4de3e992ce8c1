"""`wordhub` without its starter lists, which take most of a first start."""

import os

import django

from wordhub.cli import main

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "wordhub.settings"
    django.setup()
    from wordhub.lists.publishing import starter

    starter.STARTER_LANGUAGES = ()
    main()
