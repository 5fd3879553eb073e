"""Queries whose SQL is written once, for those that every learner's page makes.

The ORM takes about a millisecond to turn a queryset into SQL, and the database a twentieth of that to answer
it for one learner. Only the SQL is kept: every call reads the database.

    @prepared
    def _drafts(user: Slot, lab: str) -> QuerySet[Draft]:
        return Draft.objects.filter(owner=user, lab=lab)

    _drafts(request.user, "lab-2")  # a list

A model, whole number, UUID, time or `Key`, or a short list of them, is a *slot*: the function gets a
stand-in, which it can only give to a filter. Other text, a boolean, None, a class or a tuple is passed as it
is, and has SQL of its own for each value. With a queryset or any other list, the function is run afresh.

So the function must depend on nothing but its arguments: not on the clock, the settings or the request.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, wraps
from typing import Any, TypeAlias, TypeVar
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import connections
from django.db.models import DateTimeField, Model, QuerySet, UUIDField
from django.db.models.expressions import RawSQL

LONGEST_LIST = 30
VARIANTS_KEPT = 128  # of each query

Slot: TypeAlias = Any
Row = TypeVar("Row")

_UUID, _TIME = UUIDField(), DateTimeField()


class Key(str):
    """Text that has too many values for each to get SQL of its own."""


@dataclass(frozen=True)
class _Slots:
    """Stands for an argument in the key of a query's SQL."""

    count: int


@dataclass(frozen=True)
class _Place:
    """Stands for a value among the SQL's parameters."""

    argument: int
    index: int


def prepared(build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Turn a function that returns a queryset into one that returns its rows. Arguments are positional."""

    @lru_cache(VARIANTS_KEPT)
    def statement(*shapes: Hashable) -> _Statement:
        return _Statement(build(*(_stand_in(number, shape) for number, shape in enumerate(shapes))))

    @wraps(build)
    def rows(*arguments: Any) -> list[Row]:
        shapes = [_shape(argument) for argument in arguments]
        if any(isinstance(shape, list | QuerySet) for shape in shapes):
            return list(build(*arguments))
        return statement(*shapes).rows([each if isinstance(each, list) else [each] for each in arguments])

    return rows


def first(rows: list[Row]) -> Row | None:
    return rows[0] if rows else None


class _Statement:
    """A queryset's SQL, and all that Django would work out again to turn its answer into models or tuples."""

    def __init__(self, queryset: Any) -> None:
        self._queryset, self._alias = queryset, queryset.db
        self._compiler = compiler = queryset.query.get_compiler(self._alias)
        try:
            self._sql, self._parameters = compiler.as_sql()
        except EmptyResultSet:
            self._sql = ""
        else:
            self._converters = compiler.get_converters(
                [each[0] for each in compiler.select[: compiler.col_count]]
            )

    def rows(self, values: list[list[Any]]) -> list[Any]:
        if not self._sql:
            return []
        connection = connections[self._alias]  # each thread has its own
        parameters: list[Any] = [
            _stored(values[each.argument][each.index], connection) if isinstance(each, _Place) else each
            for each in self._parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(self._sql, parameters)
            found = cursor.fetchall()
        return self._objects(found, connection) if found else []

    def _objects(self, found: list[Any], connection: Any) -> list[Any]:
        """Django's own code makes them, from copies of the queryset and compiler that hold this answer."""
        if self._compiler.has_extra_select:  # columns that only DISTINCT and ORDER BY needed
            found = [row[: self._compiler.col_count] for row in found]
        compiler = _copy(
            self._compiler,
            connection=connection,
            execute_sql=lambda *_, **__: [found],
            get_converters=lambda _: self._converters,
        )
        query = _copy(self._queryset.query, get_compiler=lambda *_, **__: compiler)
        return list(self._queryset._iterable_class(_copy(self._queryset, _query=query, _db=self._alias)))


def _copy(original: Any, **changes: object) -> Any:
    """A shallow one. `copy.copy` would run a queryset."""
    made = object.__new__(type(original))
    made.__dict__ = vars(original) | changes
    return made


def _shape(argument: Any) -> Any:
    if isinstance(argument, list) and 0 < len(argument) <= LONGEST_LIST and all(map(_fits, argument)):
        return _Slots(len(argument))
    return _Slots(1) if _fits(argument) else argument


def _fits(value: object) -> bool:
    return isinstance(value, Model | int | UUID | datetime | Key) and not isinstance(value, bool)


def _stand_in(argument: int, shape: Hashable) -> object:
    if not isinstance(shape, _Slots):
        return shape
    return RawSQL(", ".join(["%s"] * shape.count), [_Place(argument, n) for n in range(shape.count)])


def _stored(value: Any, connection: Any) -> object:
    """The value as this database holds it."""
    value = value.pk if isinstance(value, Model) else value
    if isinstance(value, Key):
        return str(value)
    if isinstance(value, UUID):
        return _UUID.get_db_prep_value(value, connection)
    return _TIME.get_db_prep_value(value, connection) if isinstance(value, datetime) else value
