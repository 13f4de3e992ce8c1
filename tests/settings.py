"""The real settings, kept away from any hub that the shell points at."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith(("WORDHUB_", "EMAIL_")) or name == "REDIS_URL"]:
    del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["WORDHUB_DATA"] = tempfile.mkdtemp(prefix="wordhub-test-")
atexit.register(shutil.rmtree, os.environ["WORDHUB_DATA"], ignore_errors=True)

from wordhub.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client lists every static file first. Tests fetch those from a real hub.
WHITENOISE_USE_FINDERS = False
