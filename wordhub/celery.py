"""Background jobs. Without Redis they run in the serving process: at once, or in a thread if long.

Redis only hurries a job: its state is in the database, where its app's `tasks.sweep` finds it if it is lost.
"""

import logging
import os
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from queue import Empty, SimpleQueue
from types import ModuleType
from typing import Any

from celery import Celery, Task
from celery.loaders.app import AppLoader
from django.apps import apps
from django.conf import settings
from django.db import connection, transaction
from django.db.models import F, QuerySet
from kombu.exceptions import OperationalError as BrokerError

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordhub.settings")

SWEEP_SECONDS = 10
MOST_ATTEMPTS = 8
# For senders only. A worker waits for Redis as long as it takes.
IMPATIENT = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}

logger = logging.getLogger(__name__)


class _InstalledOnly(AppLoader):
    def import_from_cwd(self, module: str, imp: Any = None, package: str | None = None) -> ModuleType:
        return import_module(module, package)


# Celery puts the current folder first on the path: for good as it makes an app, and again as it loads tasks.
_path = sys.path.copy()
app = Celery("wordhub", loader=f"{__name__}:_InstalledOnly")
sys.path[:] = _path
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


def enqueue(task: "Task[Any, Any]", *arguments: object, is_long: bool = False) -> None:
    """Send after commit. A job's state is in the database, so a failure here is logged and loses nothing."""

    def send() -> None:
        try:
            with app.connection_for_write(transport_options=IMPATIENT) as broker:
                task.apply_async(arguments, connection=broker, retry=False)  # type: ignore[call-arg]
        except BrokerError as error:
            logger.warning("%s will run late, because Redis is away: %s", task.name, error)

    in_background = is_long and _is_sweeping.is_set()
    transaction.on_commit((lambda: _long_jobs.put(send)) if in_background else send, robust=True)


def take_attempt(job: QuerySet[Any]) -> bool:
    """False once a job has been begun too often, as one that kills its worker would be for ever."""
    return bool(job.filter(attempts__lt=MOST_ATTEMPTS).update(attempts=F("attempts") + 1))


@app.task
def sweep_all() -> None:
    for name in [f"{config.name}.tasks" for config in apps.get_app_configs()]:
        try:
            if find_spec(name) and (sweep := getattr(import_module(name), "sweep", None)):
                sweep()
        except Exception:
            logger.exception("%s.sweep failed, and will run again", name)


app.add_periodic_task(SWEEP_SECONDS, sweep_all.s(), name="sweep", expires=SWEEP_SECONDS)


def sweep_in_background() -> None:
    """Does the work of beat, and the long jobs, in a hub without Redis."""
    if not settings.REDIS_URL:
        threading.Thread(target=_keep_sweeping, name="sweep", daemon=True).start()
        _is_sweeping.set()


def _keep_sweeping() -> None:
    while True:
        try:
            _long_jobs.get(timeout=SWEEP_SECONDS)()
        except Empty:
            pass
        except Exception:
            logger.exception("A job failed, and a sweep will send it again")
        sweep_all()
        connection.close()


_long_jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
_is_sweeping = threading.Event()
