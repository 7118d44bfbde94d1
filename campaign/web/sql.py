"""Plain SQL, for the few queries on every page's path: building one in the ORM costs more than running it."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection


def rows(sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return cursor.fetchall()


def insert_rows(table: str, columns: Sequence[str], values: Sequence[Sequence[Any]]) -> None:
    if values:
        with connection.cursor() as cursor:
            marks = ",".join(["%s"] * len(columns))
            cursor.executemany(f"INSERT INTO {table} ({','.join(columns)}) VALUES ({marks})", values)


def id_list(ids: Iterable[int]) -> str:
    """The inside of an `IN (...)`. No row has id 0, so an empty list matches nothing."""
    return ",".join(str(int(each)) for each in ids) or "0"
