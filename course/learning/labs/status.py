"""How far a learner is with each lab, in the words of the labs' pages."""

from collections.abc import Mapping
from dataclasses import dataclass

from course.lessons.items import Item
from course.lessons.labs import LABS
from course.progress.records import record_in_labs
from dungeons.users import AnyUser
from dwmb.labs.definition import Lab


@dataclass(frozen=True)
class LabStatus:
    title: str
    url: str
    credit: float  # from 0 to 1, the best so far
    passed: bool
    attempted: bool


def lab_statuses(user: AnyUser, labs: Mapping[str, Lab] = LABS) -> dict[str, LabStatus]:
    """Each lab's status, by slug."""
    record, statuses = record_in_labs(user, labs), {}
    for slug, lab in labs.items():
        outcome = record.outcome(item := Item.lab(slug))
        statuses[slug] = LabStatus(
            lab.title, item.url, outcome.best or 0.0, outcome.passed, record.has_started(item)
        )
    return statuses
