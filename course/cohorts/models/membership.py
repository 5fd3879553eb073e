import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from course.cohorts import codes
from course.cohorts.models.cohort import Cohort
from dungeons.once_a_page import once_a_page
from dungeons.prepared import Slot, first, prepared
from dungeons.users import AnyUser


class Role(models.TextChoices):
    LEARNER = "learner"
    ASSISTANT = "assistant"
    INSTRUCTOR = "instructor"


class Status(models.TextChoices):
    ACTIVE = "active"
    DROPPED = "dropped"
    PREVIEW = "preview"  # a `StandIn`'s. The class's terms apply to it, and it is in none of its lists


class Memberships(models.QuerySet["Membership"]):
    def active(self) -> "Memberships":
        return self.filter(status=Status.ACTIVE)

    def learners(self) -> "Memberships":
        """Who belongs in a gradebook. Unclaimed rows, which have no user, are among them."""
        return self.active().filter(role=Role.LEARNER)

    def current(self) -> "Memberships":
        """Learners who have not gone on to a later class."""
        return self.learners().filter(moved_on_at=None)

    def as_learner(self) -> "Memberships":
        """The learners, and staff's stand-ins. Use it to find what applies to one user, and never to list."""
        return self.filter(role=Role.LEARNER, status__in=[Status.ACTIVE, Status.PREVIEW])

    def followed(self) -> "Memberships":
        """Those of `as_learner` that their user has not gone on from. A user has one at most."""
        return self.as_learner().filter(moved_on_at=None)

    def people(self) -> "Memberships":
        """Every row but those of staff's stand-ins."""
        return self.exclude(status=Status.PREVIEW)

    def staff(self) -> "Memberships":
        return self.active().exclude(role=Role.LEARNER)

    def instructors(self) -> "Memberships":
        return self.active().filter(role=Role.INSTRUCTOR)


class Membership(models.Model):
    """A person's place in a cohort. A roster makes it before they have an account, and they claim it."""

    public_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="memberships"
    )
    role = models.CharField(max_length=12, choices=Role, default=Role.LEARNER)
    status = models.CharField(max_length=12, choices=Status, default=Status.ACTIVE)
    section = models.CharField(max_length=255, blank=True)
    # As the roster gave them, and not as the account's owner typed them.
    name = models.CharField(max_length=255, blank=True)
    email = models.EmailField(blank=True)
    student_id = models.CharField("student ID", max_length=255, blank=True)
    login = models.CharField("LMS username", max_length=255, blank=True)
    # {"canvas": [[heading, value], ...]}. Pairs, because PostgreSQL reorders an object's keys.
    lms_columns = models.JSONField(default=dict, blank=True)
    # A hash of their LMS account. It outlasts a deleted account, so that its owner is known on coming back.
    lms_user = models.CharField(max_length=64, blank=True, editable=False)
    # When an instructor said that no other row of the class is this person's.
    told_apart_at = models.DateTimeField(null=True, editable=False)
    on_roster = models.BooleanField(default=False)
    claim_code = models.CharField(max_length=16, default=codes.new_claim_code, unique=True, editable=False)
    anonymous = models.BooleanField(default=False)  # on the leaderboards that peers see
    allows_reset = models.BooleanField(default=False)  # only the learner sets it: see resets.py
    # A standing accommodation, on every assignment. `course.assignments.terms` applies it.
    extra_days = models.PositiveSmallIntegerField(default=0, db_default=0)
    extra_attempts = models.PositiveSmallIntegerField(default=0, db_default=0)
    joined_at = models.DateTimeField(null=True, blank=True)
    left_at = models.DateTimeField(null=True, blank=True)  # dropped by their own choice
    # They left or joined another class after this one ended. They stay active, for its gradebook.
    moved_on_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    objects = Memberships.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cohort", "user"], name="one_membership_in_a_cohort"),
            models.UniqueConstraint(
                fields=["user"],
                condition=models.Q(role="learner", status="active", moved_on_at=None),
                name="learner_in_one_cohort_at_a_time",
            ),
        ]

    def __str__(self) -> str:
        """The name that staff see. Peers see only `user.display_name`."""
        account = self.user.display_name if self.user else ""
        return self.name or account or self.email or self.login or self.student_id or "A deleted account"

    def get_absolute_url(self) -> str:
        return reverse("cohorts:person", args=[self.cohort.public_id, self.public_id])

    @property
    def topic(self) -> str:
        """Of a notice to staff that leads to this person's page."""
        return f"member:{self.public_id}"

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    @property
    def is_preview(self) -> bool:
        return self.status == Status.PREVIEW

    @property
    def has_open_account(self) -> bool:
        """False for a row that nobody has claimed, and for one whose account is deleted."""
        return self.user is not None and self.user.is_active

    @property
    def is_learner(self) -> bool:
        return self.role == Role.LEARNER

    @property
    def is_instructor(self) -> bool:
        return self.role == Role.INSTRUCTOR

    @property
    def shown_claim_code(self) -> str:
        return codes.grouped(self.claim_code)


def current_membership(user: AnyUser) -> Membership | None:
    """The one class in which the user is a learner now. None for a self-paced learner or a visitor."""
    if not user.is_authenticated:
        return None
    return first(_current_places(user))


@once_a_page
@prepared
def _current_places(user: Slot) -> Memberships:
    return Membership.objects.followed().filter(user=user).select_related("cohort")
