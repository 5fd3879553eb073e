"""Whose games are whose. A visitor's belong to a token in the session, until the visitor signs in."""

import secrets
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from dungeons.models import Episode
from dungeons.play.models import Game
from dungeons.prepared import Slot, first, prepared
from dungeons.users import User

SESSION_KEY = "play.visitor"


def games_of(request: HttpRequest) -> QuerySet[Game]:
    if request.user.is_authenticated:
        return Game.objects.filter(owner=request.user)
    token = request.session.get(SESSION_KEY)
    return Game.objects.filter(owner=None, visitor=token) if token else Game.objects.none()


def game_of(request: HttpRequest, id: UUID) -> Game | None:
    if request.user.is_authenticated:
        return first(_own_game(request.user, id))
    return games_of(request).filter(pk=id).first()


@prepared
def _own_game(user: Slot, id: Slot) -> QuerySet[Game]:
    return Game.objects.filter(owner=user, pk=id)


def ownership(request: HttpRequest) -> dict[str, Any]:
    """The fields that make a new game this player's."""
    if request.user.is_authenticated:
        return {"owner": request.user}
    return {"visitor": request.session.setdefault(SESSION_KEY, secrets.token_hex(16))}


def adopt_games(request: HttpRequest | None, user: User, **signal: Any) -> None:
    """Give a visitor's games to the account that they sign in to.

    It receives `user_logged_in`, which a sign-up sends too.
    """
    if token := request and request.session.pop(SESSION_KEY, None):
        with transaction.atomic():
            Game.objects.filter(visitor=token).update(owner=user)
            Episode.objects.filter(game__visitor=token).update(owner=user)
            Game.objects.filter(visitor=token).update(visitor="")
