"""Django's SQLite backend, changed so that a writer which has waited is as likely to go next as a new one.

SQLite has one writer at a time, and keeps no queue. A waiter sleeps and tries again, with pauses that grow to
100 ms, so on a busy site newcomers overtake it for seconds. Here SQLite gives up after its three shortest
pauses, and the statement is run again. There is no lock but SQLite's, so a killed writer leaves none behind.
"""

import sqlite3
import time
from typing import Any

from django.db.backends.sqlite3 import base, introspection

ROUND_MILLISECONDS = 8  # SQLite's pauses of 1, 2 and 5
PAUSE_SECONDS = 0.001
# A writer that takes this long is a backup or is frozen. Hurrying would then only use the CPU.
LONG_WAIT_SECONDS, LONG_PAUSE_SECONDS = 2, 0.1
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY)


class Cursor(base.SQLiteCursorWrapper):
    patience_seconds: float

    def execute(self, query: str, params: Any = None) -> Any:
        start = time.monotonic()
        while True:
            try:
                return super().execute(query, params)
            except sqlite3.OperationalError as error:
                waited = time.monotonic() - start
                # A statement that was refused the lock has changed nothing.
                if getattr(error, "sqlite_errorcode", 0) not in _PASSING or waited >= self.patience_seconds:
                    raise
            time.sleep(PAUSE_SECONDS if waited < LONG_WAIT_SECONDS else LONG_PAUSE_SECONDS)


class Introspection(introspection.DatabaseIntrospection):
    def get_table_list(self, cursor: Any) -> list[Any]:
        """Leave out SQLite's own tables, such as that of its statistics."""
        return [table for table in super().get_table_list(cursor) if not table.name.startswith("sqlite_")]


class DatabaseWrapper(base.DatabaseWrapper):
    introspection_class = Introspection

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        connection: sqlite3.Connection = super().get_new_connection(conn_params)
        connection.execute(f"PRAGMA busy_timeout = {ROUND_MILLISECONDS}")
        return connection

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        cursor.patience_seconds = self.settings_dict["OPTIONS"]["timeout"]
        return cursor
