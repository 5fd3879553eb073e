"""The start page, a game's page, and the endpoint that takes its steps."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from dungeons import events
from dungeons.endpoints import Refusal, json_body, json_endpoint
from dungeons.play.game import choices, moves
from dungeons.play.game.debrief import debrief, verdicts
from dungeons.play.game.dice import dice_rolled
from dungeons.play.game.new_game import start_game
from dungeons.play.game.players import game_of, games_of
from dungeons.play.game.veil import veiled_ending
from dungeons.play.game.walk import trial_of, with_stories
from dungeons.play.models import Game, Source
from dwmb.campaigns.levels import LEVELS

RECENT_GAMES = 5


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    choice, refusal = None, None
    try:
        choice = choices.chosen(request.GET)
        if choice and request.method == "POST":
            return redirect(start_game(request, choice))
    except Refusal as error:
        refusal = error
    games = games_of(request).exclude(source=Source.CAMPAIGN).defer("dungeon", "moves").order_by("-played_at")
    won = set(games.filter(source=Source.GENERATED, reached=True).values_list("tier", flat=True))
    tiers = list(choices.tiers().values())
    context = {
        "choice": choice or next((tier for tier in tiers if tier.tier not in won), tiers[-1]),
        "refusal": refusal,
        "tiers": tiers,
        "canonicals": choices.canonicals().values(),
        "levels": LEVELS.values(),
        "won": won,
        "unfinished": games.filter(episode=None),
        "finished": games.exclude(episode=None).select_related("episode")[:RECENT_GAMES],
    }
    return render(request, "play/new.html", context, status=refusal.status if refusal else 200)


@never_cache
@require_safe
def page(request: HttpRequest, id: UUID) -> HttpResponse:
    game = games_of(request).filter(pk=id).first()
    if game is None:
        if request.user.is_authenticated:
            raise Http404
        return redirect_to_login(request.get_full_path())
    try:
        state = _state(request, game)
    except Refusal as refusal:
        return render(request, "play/stale.html", {"game": game, "refusal": refusal}, status=refusal.status)
    return render(request, "play/game.html", {"game": game, "state": state})


@require_http_methods(["GET", "POST"])
@json_endpoint
def steps(request: HttpRequest, id: UUID) -> dict[str, Any]:
    """Read a game's events, or take a step.

    A GET gives every event. A POST gives those after its `step`, and whether its move was `taken`.
    """
    game = game_of(request, id)
    if game is None:
        raise Refusal("This game was discarded, or you have been signed out. Reload the page.", 404)
    if request.method == "GET":
        return _state(request, game)
    walk = moves.resume(game)
    move = moves.Move.read(json_body(request), game, len(walk.episode.suspects))
    if not moves.take(game, walk, move):
        game = get_object_or_404(Game, pk=id)
        walk = moves.resume(game)
    state = _ending(request, game) if game.is_over else {"question": walk.question}
    return {
        **state,
        "cursor": move.step + 1,
        "events": walk.seen()[move.step + 1 :],
        "taken": move.is_in(game),
    }


@require_POST
def discard(request: HttpRequest, id: UUID) -> HttpResponse:
    """A game of a campaign takes the whole campaign with it."""
    unfinished = games_of(request).filter(episode=None)
    if game := unfinished.filter(pk=id, source=Source.CAMPAIGN).first():
        unfinished.filter(chapter__campaign_id=game.chapter.campaign_id).delete()
        messages.success(request, "The campaign is discarded.")
        return redirect("play:campaigns")
    if unfinished.filter(pk=id).delete()[0]:
        messages.success(request, "The game is discarded.")
    return redirect("play:new")


@never_cache
@require_safe
def replay(request: HttpRequest, id: UUID) -> HttpResponse:
    """A finished game's replay. A visitor's episode has no owner, so its own page would let nobody in."""
    game = _finished(request, id)
    if game.owner_id:
        return redirect("dungeons:episode", id=game.episode_id)
    return render(request, "play/replay.html", {"game": game})


@never_cache
@require_safe
def log(request: HttpRequest, id: UUID) -> HttpResponse:
    return JsonResponse(_log_of(_finished(request, id)), safe=False)


def _finished(request: HttpRequest, id: UUID) -> Game:
    return get_object_or_404(games_of(request).exclude(episode=None), pk=id)


def _log_of(game: Game) -> list[events.Event]:
    assert game.episode_id
    return events.read(game.episode_id)


def _state(request: HttpRequest, game: Game) -> dict[str, Any]:
    if game.episode_id:
        return {**_ending(request, game), "cursor": 0, "events": with_stories(_log_of(game)[:-1])}
    walk = moves.resume(game)
    state = _ending(request, game) if game.is_over else {"question": walk.question}
    return {**state, "cursor": 0, "events": walk.seen()}


def _ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    """A finished game's last event and debrief. It is the only part of an answer that holds hidden state."""
    if game.source == Source.CAMPAIGN:
        end = _log_of(game)[-1] if game.episode_id else veiled_ending(moves.resume(game), game.chapter)
        context = {"game": game, "chapter": game.chapter, "outcome": end["outcome"], "calls": verdicts(end)}
        return {"end": end, "debrief": render_to_string("play/campaign/_debrief.html", context, request)}
    finished = _log_of(game)
    context = {"game": game, "next": choices.after(game), "again": choices.again(game), **debrief(finished)}
    context["dice"] = dice_rolled(finished, trial_of(game).noise_seed)
    return {"end": finished[-1], "debrief": render_to_string("play/_debrief.html", context, request)}
