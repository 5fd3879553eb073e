"""What learners have read, handed in and been excused, in the same few queries for one or for thousands."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q, QuerySet

from course.accounts.models import Users
from course.assignments.attempt import Attempt
from course.assignments.marks import USUAL, Mark, mark_for, marks_of
from course.assignments.models import Requirements
from course.assignments.requirements import held_for
from course.assignments.work import course_work
from course.cohorts.models import Membership
from course.lessons.items import Item
from course.lessons.labs import LABS
from course.lessons.models import LessonRead, QuizAttempt
from course.progress.models import Earned, Waiver
from course.progress.outcomes import Outcome, judge
from dungeons.prepared import Slot, prepared
from dungeons.users import AnyUser
from grading.kinds import is_own_lab
from grading.models import Submission


@dataclass(slots=True)
class Record:
    """One learner's, across every class that they have been in."""

    read: set[str] = field(default_factory=set)  # lessons' ids
    work: Mapping[Item, Sequence[Attempt]] = field(default_factory=dict)
    begun: set[Item] = field(default_factory=set)  # a quiz that is open, or a lab that has been run
    marks: Mapping[Item, Mark] = field(default_factory=dict)
    waivers: dict[str, Waiver] = field(default_factory=dict)  # by requirement
    requirements: Requirements | None = None  # their class's. Without them, the course's apply
    earned: Earned | None = None

    def outcome(self, item: Item) -> Outcome:
        return judge(item, self.work.get(item, ()), self.marks.get(item, USUAL))

    def has_started(self, item: Item) -> bool:
        return item in self.begun or item in self.work or self.marks.get(item, USUAL).override is not None


def records_of(users: Users) -> defaultdict[int, Record]:
    """Each user's record, by user id."""
    records: defaultdict[int, Record] = defaultdict(Record)
    for user, lesson in _lessons_read(users):
        records[user].read.add(lesson)
    for user, quiz in _open_quizzes(users):
        records[user].begun.add(Item.quiz(quiz))
    for user, lab in _labs_run(users, tuple(LABS)):
        records[user].begun.add(Item.lab(lab))
    for user, work in course_work(users).items():
        records[user].work = work
    for user, marks in marks_of(users).items():
        records[user].marks = marks
    for waiver in _waivers(users):
        records[waiver.member.user_id or 0].waivers[waiver.requirement] = waiver
    for user, held in held_for(users).items():
        records[user].requirements = held
    for earned in _earned(users):
        records[earned.user_id].earned = earned
    return records


def record_of(user: AnyUser) -> Record:
    """A visitor who is signed out has an empty one."""
    return records_of([user])[user.pk] if user.is_authenticated else Record()


def record_in_labs(user: AnyUser, slugs: Iterable[str]) -> Record:
    """As much of `record_of(user)` as `outcome` and `has_started` need for these labs."""
    if not user.is_authenticated:
        return Record()
    return Record(
        work=course_work([user], [Item.lab(slug) for slug in slugs])[user.pk],
        begun={Item.lab(lab) for _, lab in _labs_run([user], tuple(LABS))},
        marks=marks_of([user])[user.pk],
    )


def outcome_of(user: AnyUser, item: Item) -> Outcome:
    """The same as `record_of(user).outcome(item)`, reading only that quiz or lab."""
    if not user.is_authenticated:
        return Outcome()
    return judge(item, course_work([user], [item])[user.pk].get(item, ()), mark_for(user, item))


@prepared
def _lessons_read(users: Slot) -> QuerySet[LessonRead, Any]:
    return LessonRead.objects.filter(user__in=users).values_list("user", "lesson")


@prepared
def _open_quizzes(users: Slot) -> QuerySet[QuizAttempt, Any]:
    return QuizAttempt.objects.filter(user__in=users, submitted_at=None).values_list("user", "quiz")


@prepared
def _labs_run(users: Slot, labs: tuple[str, ...]) -> QuerySet[Submission, Any]:
    in_labs = Q(board__challenge__slug__in=labs) | is_own_lab("board__challenge__kind")
    runs = Submission.objects.counted().filter(in_labs, owner__in=users)
    return runs.order_by().values_list("owner", "board__challenge__slug").distinct()


@prepared
def _earned(users: Slot) -> QuerySet[Earned]:
    return Earned.objects.filter(user__in=users)


@prepared
def _waivers(users: Slot) -> QuerySet[Waiver]:
    """Like a class's pass marks, a waiver outlives the class."""
    waivers = Waiver.objects.filter(member__in=Membership.objects.learners().filter(user__in=users))
    return waivers.select_related("member").order_by("pk")
