"""Django's sessions in the database, read by a prepared query, since every request reads one."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from dungeons.prepared import Key, Slot, first, prepared


class SessionStore(db.SessionStore):  # the name is part of every stored session's signature
    def _get_session_from_db(self) -> Session | None:
        session = first(_unexpired(Key(self.session_key), timezone.now()))
        if session is None:
            self._session_key = None
        return session


@prepared
def _unexpired(key: Slot, now: Slot) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)
