"""A step as plain values, for a `remembered` row. My progress has dozens, most the same for everyone."""

from datetime import datetime
from typing import NamedTuple

from django import template

from course.progress.steps import Step

register = template.Library()


class ShownModule(NamedTuple):
    published: bool
    hidden: bool
    opens_at: datetime | None


class Shown(NamedTuple):
    """All that a row's template can see of a step."""

    kind: str
    title: str
    url: str
    summary: str
    needed_for: str
    minutes: int
    done: bool
    started: bool
    score: float | None
    waiver: bool
    due: datetime | None
    overdue: bool
    module: ShownModule


@register.filter
def shown(step: Step) -> Shown:
    module = step.module
    return Shown(
        kind=step.kind,
        title=step.title,
        url=step.url,
        summary=step.summary,
        needed_for=step.needed_for,
        minutes=step.minutes,
        done=step.done,
        started=step.started,
        score=step.score,
        waiver=step.waiver is not None,
        due=step.due,
        overdue=step.overdue,
        module=ShownModule(module.published, module.hidden, module.opens_at),
    )
