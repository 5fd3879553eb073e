"""Tells SQLite's query planner which indexes find many rows.

Told nothing, it expects ten rows from every index. It may then read all of a board's submissions, or every
finished job, to find one learner's. `ANALYZE` would be worse: nearly every job is done, so it would give up
the index that finds the few which aren't. Fixed figures also make a site's plans the ones that are tested.
"""

from itertools import accumulate

from django.db import connection, transaction

TABLE_ROWS, USUAL_MATCHES = 1_000_000, 10  # as SQLite assumes
# Only their order matters. A drawn suite has a few gradings, and few jobs are in any state but the last.
MATCHES = {"suite_id": 30, "state": 100, "board_id": 10_000}
_INDEXES = """
    SELECT entry.name, indexes.name, indexes."unique"
    FROM sqlite_master AS entry, pragma_index_list(entry.name) AS indexes
    WHERE entry.type = 'table' AND NOT indexes.partial
"""
_COLUMNS = "SELECT name FROM pragma_index_info(%s) ORDER BY seqno"
_READ_AGAIN = "ANALYZE sqlite_master"  # which also makes the table of figures, if there is none


def write_statistics() -> None:
    """Call it after a migration, since remaking a table drops its figures. Other databases keep their own."""
    if connection.vendor != "sqlite":
        return
    with transaction.atomic(), connection.cursor() as cursor:
        wanted = set()
        for table, index, is_unique in cursor.execute(_INDEXES).fetchall():
            columns = [name for (name,) in cursor.execute(_COLUMNS, [index]).fetchall()]
            if columns[0] in MATCHES:
                wanted.add((table, index, _figures(columns, is_unique)))
        cursor.execute(_READ_AGAIN)
        stored = set(cursor.execute("SELECT * FROM sqlite_stat1").fetchall())
        if stored != wanted:  # so that a site can start on a full disk
            cursor.execute("DELETE FROM sqlite_stat1")
            cursor.executemany("INSERT INTO sqlite_stat1 VALUES (%s, %s, %s)", sorted(wanted))
            cursor.execute(_READ_AGAIN)


def _figures(columns: list[str], is_unique: bool) -> str:
    """The rows of the table, and those that match the first column, the first two, and so on."""
    matches = [*accumulate((MATCHES.get(column, USUAL_MATCHES) for column in columns), min)]
    if is_unique:
        matches[-1] = 1
    return " ".join(map(str, [TABLE_ROWS, *matches]))
