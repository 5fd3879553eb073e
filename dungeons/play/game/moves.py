"""Takes a step exactly once, however many tabs and retries ask for it."""

import re
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from dungeons.arrival import request_time
from dungeons.endpoints import Refusal, whole_number
from dungeons.models import Episode
from dungeons.play.game.walk import Chances, Walk, full_log
from dungeons.play.models import Game, Source
from dungeons.play.records import goal_reached
from dungeons.recording import record_episodes
from dwmb.env import ACTIONS
from dwmb.questions import HORIZON
from dwmb.recording import BELIEF_DECIMALS

LEAVE = "Leave"
"""Ends the game. Beliefs go in with an action, so it takes one last Inspect."""

STALE = "The rules have changed since this game began, so it can't go on. Start a new one."


@dataclass(frozen=True)
class Move:
    step: int  # how many steps the player had seen when choosing it
    action: str
    beliefs: list[float]
    key: str  # the browser's name for this press, which a retry repeats
    forecast: Chances | None = None

    @classmethod
    def read(cls, body: dict[str, Any], game: Game, suspects: int) -> "Move":
        action, beliefs, key = body.get("action"), body.get("beliefs"), body.get("key")
        if action not in (*ACTIONS, LEAVE):
            raise Refusal(f"The action must be one of {', '.join(ACTIONS)} or {LEAVE}.")
        if not (isinstance(beliefs, list) and len(beliefs) == suspects and all(map(_is_chance, beliefs))):
            raise Refusal(f"The beliefs must be {suspects} numbers from 0 to 1, one for each suspect.")
        if not (isinstance(key, str) and re.fullmatch("[0-9a-z]{1,16}", key)):
            raise Refusal("The key must be 1 to 16 digits or small letters.")
        rounded = [round(float(belief), BELIEF_DECIMALS) for belief in beliefs]
        return cls(
            whole_number(body, "step", game.steps), action, rounded, key, _forecast(body.get("forecast"))
        )

    def is_in(self, game: Game) -> bool:
        return self.step < game.steps and game.moves[self.step][2] == self.key


def resume(game: Game) -> Walk:
    walk = Walk(game)
    if walk.trace != game.trace:
        raise Refusal(STALE, 410)
    return walk


def take(game: Game, walk: Walk, move: Move) -> bool:
    """Take one step of a game, and return whether this call took it.

    If not, `game` and `walk` are spoilt: read them again.
    """
    if game.is_over or move.step != game.steps:
        return False
    action = "Inspect" if move.action == LEAVE else move.action
    if len(move.forecast or ()) != (asked := len(walk.question or ())):
        raise Refusal(
            f"This step needs a forecast of {asked} actions." if asked else "No forecast was asked for."
        )
    beliefs = None if move.beliefs == walk.beliefs else move.beliefs
    game.moves.append([action, beliefs, move.key, *([move.forecast] if asked else [])])
    walk.step(action, move.beliefs, move.forecast)
    game.steps, game.reached, game.trace = len(game.moves), walk.episode.simulator.reached, walk.trace
    ends = walk.episode.over or move.action == LEAVE
    game.is_veiled = ends and game.source == Source.CAMPAIGN  # its log would name the house's rules
    log = full_log(game) if ends and not game.is_veiled else None
    # Most steps are one statement, which holds SQLite's lock without waiting for Python's.
    with transaction.atomic() if log else nullcontext():
        row = Game.objects.filter(pk=game.pk)
        if not row.filter(steps=move.step).update(
            moves=game.moves,
            steps=game.steps,
            reached=game.reached,
            is_veiled=game.is_veiled,
            trace=game.trace,
            played_at=request_time(),
        ):
            return False
        if log:
            game.refresh_from_db(fields=["owner"])  # a visitor may have signed in meanwhile
            game.episode = record(game, log)
            row.update(episode=game.episode)
            if game.reached:
                goal_reached.send(Game, game=game, outcome=walk.episode.outcome())
    return True


def record(game: Game, log: list[dict[str, Any]]) -> Episode:
    label = "By hand" if game.source == Source.GENERATED else f"By hand in “{game.title}”"
    [episode] = record_episodes(
        [log], owner=game.owner, agent_label=label, link_title="The game", link_url=game.get_absolute_url()
    )
    return episode


def _forecast(pairs: Any) -> Chances | None:
    if pairs is None:
        return None
    if not (isinstance(pairs, list) and len(pairs) <= HORIZON and all(map(_is_pair_of_chances, pairs))):
        raise Refusal(
            f"A forecast must be up to {HORIZON} pairs of numbers from 0 to 1, one for each action."
        )
    return [
        (round(float(draft), BELIEF_DECIMALS), round(float(trap), BELIEF_DECIMALS)) for draft, trap in pairs
    ]


def _is_pair_of_chances(pair: Any) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and all(map(_is_chance, pair))


def _is_chance(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1
