"""Who must have a second factor, and what changing one ends.

Setting one up ends the account's other sessions and its tokens, and every way in asks for it from then on.
So all the sessions and tokens of an account that has one have passed it, and none needs a mark of its own.
"""

from allauth.mfa.models import Authenticator
from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from course.accounts.models import User
from course.cohorts.models import Membership
from dungeons.prepared import Slot, prepared
from dungeons.users import AnyUser

DEMANDED = "This site requires two-factor sign-in of its staff, and your account doesn't have it yet."


def is_on(user: User) -> bool:
    return Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP).exists()


def staff() -> QuerySet[User]:
    """The site's instructors, and every class's instructors and assistants."""
    teaches = Exists(Membership.objects.staff().filter(user=OuterRef("pk")))
    return User.objects.filter(teaches | Q(is_instructor=True) | Q(is_superuser=True), is_active=True)


def staff_without_one() -> QuerySet[User]:
    apps = Authenticator.objects.filter(user=OuterRef("pk"), type=Authenticator.Type.TOTP)
    return staff().filter(~Exists(apps))


def is_required_of(user: User) -> bool:
    return settings.STAFF_NEED_SECOND_FACTOR and staff().filter(pk=user.pk).exists()


def is_missing(user: AnyUser) -> bool:
    """Whether the user may do nothing until they have set one up."""
    return settings.STAFF_NEED_SECOND_FACTOR and user.is_authenticated and bool(_if_missing(user.pk))


@prepared
def _if_missing(user: Slot) -> QuerySet[User, int]:
    return staff_without_one().filter(pk=user).values_list("pk", flat=True)


def end_earlier_access(user: User) -> None:
    user.end_sessions()
    user.tokens.all().delete()


@transaction.atomic
def reset(user: User) -> bool:
    """Remove a lost second factor, and end whatever the lost device had open. False if there was none."""
    removed, _ = Authenticator.objects.filter(user=user).delete()
    if removed:
        end_earlier_access(user)
    return bool(removed)
