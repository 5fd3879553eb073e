"""Empties the database after a test that commits.

Django's way has PostgreSQL make new files for every table, and then writes these two tables' rows again.
"""

from django.db import connection, transaction

FILLED_BY_MIGRATE = {"auth_permission", "django_content_type"}


def flush():
    names = connection.introspection.django_table_names(only_existing=True, include_views=False)
    tables = [connection.ops.quote_name(name) for name in sorted({*names} - FILLED_BY_MIGRATE)]
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # as TRUNCATE would, wait for a thread that is still writing
            cursor.execute(f"LOCK {', '.join(tables)}")
        for table in tables:
            cursor.execute(f"DELETE FROM {table}")
