"""Where submissions stand, as their owners may see it. Any number of them take the same few queries."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Count, F, Max, Min, Q, QuerySet, Sum
from django.urls import reverse

from dungeons.jobs.models import JobState
from dungeons.prepared import Slot, prepared
from grading.disclosure import percent_graded
from grading.kinds import KINDS
from grading.models import Grading, Lane, PracticeEpisode, PracticeRun, Shard, Stage, Submission

UNDER_WAY = (Stage.PRACTISING, Stage.GRADING)

_ACTIVE = (JobState.QUEUED, JobState.RUNNING)
_SUITE = ("suite__sizes", "suite__kind")
_RETRYING = "Trying again", "Something failed on our side. Nothing is lost, and it costs you nothing.", None

_Words = tuple[str, str, int | None]


@dataclass(frozen=True)
class Progress:
    stage: str
    headline: str
    detail: str
    percent: int | None = None  # None while it waits
    replay_url: str | None = None
    drawing: bool = False  # it has its first report, and waits for the draws that give its grade

    @property
    def phase(self) -> str:
        """Changes when a page needs a new report."""
        return "drawing" if self.drawing else self.stage

    @property
    def version(self) -> str:
        """Changes when a page needs more than new words and a new percentage."""
        return f"{self.phase} with a replay" if self.replay_url else self.phase

    def state(self) -> dict[str, object]:
        """What is pushed to an open page."""
        return {name: getattr(self, name) for name in ("version", "headline", "detail", "percent")}


def progress_of(submission: Submission) -> Progress | None:
    return _progress_at({submission.pk: submission.stage})[submission.pk] if submission.in_progress else None


def progress_by_id(ids: Collection[str]) -> dict[UUID, Progress]:
    """Of those submissions that are still under way."""
    return _progress_at(dict(_stages([UUID(str(id)) for id in ids])))


@prepared
def _stages(ids: Slot) -> QuerySet[Submission, Any]:
    return Submission.objects.filter(pk__in=ids, stage__in=UNDER_WAY).values_list("pk", "stage")


def _progress_at(stages: Mapping[UUID, str]) -> dict[UUID, Progress]:
    if not stages:
        return {}
    queue, replays = _Queue(stages), _first_replays(stages)
    practising = {id for id, stage in stages.items() if stage == Stage.PRACTISING and id in queue.runs}
    others = [*stages.keys() - practising]
    gradings = {each["submission"]: each for each in _gradings(others)} if others else {}
    return {
        id: Progress(
            stage,
            *(_practice(queue.runs[id], queue) if id in practising else _hidden(gradings[id], queue)),
            replays.get(id),
            drawing=id not in practising and bool(gradings[id]["draws"]),
        )
        for id, stage in stages.items()
    }


class _Queue:
    """The practice runs of some submissions, and all the work that may be ahead of them."""

    def __init__(self, ids: Collection[UUID]) -> None:
        self.runs = {run["submission"]: run for run in _own_and_active_runs(list(ids))}
        active = [run for run in self.runs.values() if run["state"] in _ACTIVE]
        self.oldest_run_of = {(run["submission__owner"], run["lane"]): run["pk"] for run in active}

    @cached_property
    def _due_times(self) -> dict[str, list[datetime]]:
        """When each waiting upload joined its lane, in order."""
        runs = [(run["lane"], run["due_at"]) for run in self.runs.values() if run["state"] == JobState.QUEUED]
        waiting = [*_waiting_gradings(), *runs]
        return {lane: sorted(due for its, due in waiting if its == lane and due) for lane in Lane.values}

    def place(self, lane: str, due_at: datetime) -> str:
        ahead = bisect_left(self._due_times[lane], due_at)
        if not ahead:
            return "Yours is the next upload in the queue."
        return f"{ahead} {'upload is' if ahead == 1 else 'uploads are'} ahead of yours."

    def place_between_turns(self, lane: str, due_at: datetime) -> str:
        """Words for a submission's place in the queue between its turns.

        There are none if it is next, or they would flicker on an idle site.
        """
        ahead = bisect_left(self._due_times[lane], due_at)
        return f" Uploads take turns, with {ahead} before your next." if ahead else ""


@prepared
def _own_and_active_runs(ids: Slot) -> QuerySet[PracticeRun, Any]:
    runs = PracticeRun.objects.filter(Q(submission__in=ids) | Q(state__in=_ACTIVE)).order_by("-pk")
    fields = "pk", "submission", "submission__owner", "state", "tries", "played", "due_at", "lane"
    return runs.values(*fields, *_SUITE)


@prepared
def _waiting_gradings() -> QuerySet[Shard, Any]:
    shards = Shard.objects.filter(state=JobState.QUEUED, grading__background=False)
    return shards.values("grading", "lane").annotate(due=Min("due_at")).values_list("lane", "due")


def _first_replays(ids: Collection[UUID]) -> dict[UUID, str]:
    return {id: reverse("dungeons:episode", args=[replay]) for id, replay in _first_episodes(list(ids))}


@prepared
def _first_episodes(ids: Slot) -> QuerySet[PracticeEpisode, Any]:
    firsts = PracticeEpisode.objects.filter(run__submission__in=ids, position=0, replay__isnull=False)
    return firsts.values_list("run__submission", "replay")


@prepared
def _gradings(ids: Slot) -> QuerySet[Grading, Any]:
    """The submissions' gradings on their own boards, the newest last, each with a summary of its shards."""
    queued, done = Q(shards__state=JobState.QUEUED), Q(shards__state=JobState.DONE)
    gradings = Grading.objects.filter(submission__in=ids, board=F("submission__board")).order_by("pk")
    return gradings.values("pk", "submission", "state", "draws", *_SUITE).annotate(
        running=Count("shards", filter=Q(shards__state=JobState.RUNNING)),
        retried=Count("shards", filter=queued & Q(shards__last_fault__gt="")),
        begun=Count("shards", filter=done | Q(shards__played__gt=0)),
        next_lane=Max("shards__lane", filter=queued),  # by the alphabet, the quickest
        next_due=Min("shards__due_at", filter=queued),
        episodes=Sum("shards__part__episodes", default=0),
        episodes_done=Sum("shards__part__episodes", filter=done, default=0),
    )


def _trials(job: Mapping[str, Any]) -> str:
    """What the job's suite counts, such as "episodes". A lab that has left the course has no kind."""
    kind = KINDS.get(job["suite__kind"])
    return f"{kind.traits.trial}s" if kind else "episodes"


def _practice(run: Mapping[str, Any], queue: _Queue) -> _Words:
    total, is_queued = sum(run["suite__sizes"].values()), run["state"] == JobState.QUEUED
    if is_queued and run["tries"]:
        return _RETRYING
    if is_queued and not run["played"]:
        if queue.oldest_run_of[run["submission__owner"], run["lane"]] < run["pk"]:
            return "Waiting for your earlier upload", "Your uploads practise one at a time.", None
        return "Waiting for a worker", queue.place(run["lane"], run["due_at"]), None
    detail = f"{run['played']} of {total} {_trials(run)} played."
    if is_queued:
        detail += queue.place_between_turns(run["lane"], run["due_at"])
    return "Playing the practice suite", detail, 100 * run["played"] // total


def _hidden(grading: Mapping[str, Any], queue: _Queue) -> _Words:
    if grading["state"] != JobState.NEW:
        return "Working out the scores", "Every episode has been played.", 100
    if grading["draws"]:
        return _draw(grading)
    total, lane, next_due = sum(grading["suite__sizes"].values()), grading["next_lane"], grading["next_due"]
    percent = percent_graded(grading["episodes_done"], total)
    detail = f"{percent}% of {total:,} {_trials(grading)} played."
    if not grading["running"]:
        if grading["retried"]:
            return _RETRYING
        if not grading["begun"]:
            if next_due:
                return "Waiting for a worker", f"Practice is done. {queue.place(lane, next_due)}", None
            return "Waiting for your earlier upload", "Your uploads are graded in turn.", None
        if next_due:
            detail += queue.place_between_turns(lane, next_due)
    return "Playing the hidden suite", detail, percent


def _draw(grading: Mapping[str, Any]) -> _Words:
    if grading["retried"] and not grading["running"]:
        return _RETRYING
    percent = percent_graded(grading["episodes_done"], grading["episodes"])
    if grading["running"] or grading["begun"]:
        detail = f"{percent}% of {grading['episodes']:,} new {_trials(grading)} played."
    else:
        detail = "Draws use idle workers, so this may take a while. It counts as handed in already."
    if grading["draws"] > 1:
        detail += " Luck could still sway this figure, so it plays more before it counts."
    return f"Draw {grading['draws']}, for the grade", detail, percent if grading["begun"] else None
