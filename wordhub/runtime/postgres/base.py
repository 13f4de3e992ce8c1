"""Django's PostgreSQL backend, made to tell a busy pool from a server that is down or frozen."""

import time
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg_pool import PoolTimeout

from wordhub.runtime.postgres.watchful import SILENT_SECONDS, pulse

BUSY_SECONDS = 30


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Asks the pool for a moment at a time, and gives up as soon as it has failed to connect."""
        asked_at, failures = time.monotonic(), self._failures()
        while True:
            try:
                return super().get_new_connection(conn_params)
            except PoolTimeout as error:
                waited = time.monotonic() - asked_at
                if self._failures() > failures or (waited > SILENT_SECONDS and pulse.has_stopped()):
                    raise OperationalError("PostgreSQL is not taking connections") from error
                if waited > BUSY_SECONDS:
                    raise
                # After a restart every idle connection is dead, and the pool would find one a second.
                if self.pool:
                    self.pool.check()

    def _failures(self) -> int:
        return self.pool.get_stats().get("connections_errors", 0) if self.pool else 0
