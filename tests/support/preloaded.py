"""What forked commands start with: the libraries and word tables that take most of a start.

Nothing here may read the settings, since each command has its own.
"""

import gc
from importlib import import_module

from django.conf import settings

from wordhub.words.assessment import load_language

MODULES = """
    babel.core celery.app.base celery.app.task celery.beat celery.bin.celery celery.worker.worker
    django.contrib.auth.hashers django.contrib.staticfiles.finders django.core.handlers.asgi
    django.core.management.commands.migrate django.db.backends.sqlite3.base django.db.models
    django.forms django.template.defaulttags django.test django.views.generic
    environ granian httpx jsonschema kombu.transport.redis PIL.Image psycopg psycopg_pool pytest
    redis.asyncio segno yaml tests.support.forks wordhub.words.reading
"""

for name in MODULES.split():
    import_module(name)
for language in ("en", "ko"):
    load_language(language)
assert not settings.configured
# Otherwise each fork's collector would copy all of this memory.
gc.freeze()
