from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "course.site"

    def ready(self) -> None:
        # Lower layers send tasks through Celery's default app, so it must exist in every process.
        from course.site import celery  # noqa: F401

        _wait_out_abandoned_locks()


def _wait_out_abandoned_locks() -> None:
    """Have django-allauth wait for a rate limit's lock for longer than one can last.

    It takes a lock that it can't get for a limit that is reached. So a web process that died holding one
    would have everybody at that address told that they had tried too many passwords.
    """
    from allauth.core.internal import ratelimit

    ratelimit.CACHE_LOCK_TIMEOUT, ratelimit.CACHE_LOCK_WAIT_TIMEOUT = 2, 4
