"""An assignment's dates and limits for one learner. A day is one on the class's wall clock."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cached_property
from statistics import mode

from django.db.models import FilteredRelation, Q, QuerySet
from django.utils import timezone

from course.assignments.marks import Mark, mark_of
from course.assignments.models import Accommodation, Assignment
from course.cohorts.models import Cohort, Membership, current_membership
from course.cohorts.models.membership import Memberships
from course.lessons.items import Item
from dungeons.once_a_page import once_a_page
from dungeons.prepared import Slot, prepared
from dungeons.users import AnyUser

DAY = timedelta(days=1)


def days_later(moment: datetime, days: int, zone: tzinfo) -> datetime:
    """The same time on the wall, which is 23 or 25 hours a day when the clocks change."""
    return (moment.astimezone(zone) + days * DAY).astimezone(UTC) if days else moment


def minute_after(deadline: datetime) -> datetime:
    """The first instant that misses a deadline. Pages state it to the minute, and all of that is on time."""
    return deadline.astimezone(UTC).replace(second=0, microsecond=0) + timedelta(minutes=1)


def shown(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M %Z}"


@dataclass(frozen=True)
class Terms:
    """With only an assignment and a zone, those of the class as a whole.

    A learner's need both their `accommodation` for this assignment, if any, and the `member`, who carries
    their standing one.
    """

    assignment: Assignment
    zone: tzinfo
    accommodation: Accommodation | None = None
    member: Membership | None = None

    @cached_property
    def due_at(self) -> datetime | None:
        """The learner's deadline: the class's with their extra days, or their extension if that is later.

        An extension never shortens: the class's deadline may since have moved past it.
        """
        own, general = self.accommodation and self.accommodation.due_at, self.assignment.due_at
        if general and self.member:
            general = days_later(general, self.member.extra_days, self.zone)
        return max(own, general) if own and general else general

    @cached_property
    def closes_at(self) -> datetime | None:
        return self.due_at and days_later(self.due_at, self.assignment.late_days, self.zone)

    @cached_property
    def mark(self) -> Mark:
        return mark_of(self.assignment, self.accommodation)

    @property
    def extended(self) -> bool:
        return self.due_at != self.assignment.due_at

    @property
    def excused(self) -> bool:
        return bool(self.accommodation and self.accommodation.excused)

    @cached_property
    def _late_from(self) -> datetime | None:
        return self.due_at and minute_after(self.due_at)

    @cached_property
    def _closed_from(self) -> datetime | None:
        return self.closes_at and minute_after(self.closes_at)

    @property
    def is_past_due(self) -> bool:
        return self._late_from is not None and timezone.now() >= self._late_from

    @property
    def is_closed(self) -> bool:
        return self.is_too_late(timezone.now())

    def is_too_late(self, moment: datetime) -> bool:
        """Whether the deadline and the late days are over by then."""
        return self._closed_from is not None and moment >= self._closed_from

    def accepts(self, moment: datetime) -> bool:
        """Whether work that is handed in then earns a grade."""
        return (self.assignment.opens_at or moment) <= moment and not self.is_too_late(moment)

    def days_late(self, moment: datetime) -> int:
        """How many days late work is that is handed in then. Part of a day is a day."""
        if self.due_at is None or self._late_from is None or moment < self._late_from:
            return 0
        days = max(1, math.floor((moment - self.due_at) / DAY))
        while moment >= minute_after(days_later(self.due_at, days, self.zone)):
            days += 1
        return days

    def after_penalty(self, score: float, moment: datetime) -> float:
        return score * max(0.0, 1 - self.days_late(moment) * self.assignment.late_penalty / 100)

    def daily_limit(self, default: int | None) -> int | None:
        limit = self.assignment.daily_attempts or default
        extra = sum(each.extra_attempts for each in (self.accommodation, self.member) if each)
        return limit and limit + extra

    @property
    def own_daily_limit(self) -> int | None:
        """The learner's attempts a day, or None unless the class has set a limit of its own."""
        return self.daily_limit(None)

    def release_refusal(self, at: datetime) -> str | None:
        if self.assignment.opens_at and at < self.assignment.opens_at:
            return f"It opens for your class on {shown(self.assignment.opens_at, self.zone)}."
        return None


def usual_late_policy(cohort: Cohort) -> dict[str, float]:
    """The late days and penalty that most of the class's deadlines have, for a new one to start from."""
    fields = ("late_days", "late_penalty")
    dated = cohort.assignments.exclude(due_at=None).values_list(*fields)
    return dict(zip(fields, mode(dated), strict=True)) if dated else {}


def terms_of(user: AnyUser, item: Item | None = None) -> dict[Item, Terms]:
    """What the user's present class sets them, by item: all of it, or only this item."""
    member = current_membership(user)
    return terms_for(member, item) if member else {}


def terms_for(member: Membership, item: Item | None = None) -> dict[Item, Terms]:
    assignments = _assignments(member.cohort_id, item)
    own = {each.assignment_id: each for each in _accommodations(member)} if assignments else {}
    for assignment in assignments:
        assignment.cohort = member.cohort
    return {each.key: Terms(each, member.cohort.zone, own.get(each.pk), member) for each in assignments}


def extended_terms(assignment: Assignment, zone: tzinfo, members: Memberships) -> dict[int, Terms]:
    """By membership id, the terms of those among `members` whose deadline is later than the class's."""
    own = FilteredRelation("accommodations", condition=Q(accommodations__assignment=assignment))
    adjusted = members.annotate(own=own).filter(Q(extra_days__gt=0) | Q(own__due_at__isnull=False))
    found = {
        member.pk: Terms(assignment, zone, getattr(member, "own", None), member)
        for member in adjusted.select_related("own")  # type: ignore[misc]  # the stubs know no filtered relation
    }
    return {key: terms for key, terms in found.items() if terms.extended}


@once_a_page
@prepared
def _assignments(cohort: Slot, item: Item | None) -> QuerySet[Assignment]:
    return Assignment.objects.filter(cohort=cohort, **({"item": item} if item else {}))


@once_a_page
@prepared
def _accommodations(member: Slot) -> QuerySet[Accommodation]:
    return Accommodation.objects.filter(member=member)
