"""The kinds of challenge. To add one, implement `base.Kind` and list it here."""

from collections.abc import Callable
from typing import Any

from django.db.models import Q
from django.db.models.functions import Left
from django.db.models.lookups import Exact

from grading.draws.rule import Estimate
from grading.kinds.base import Arena, Data, Draws, HasCeiling, Kind
from grading.kinds.houses import HouseRules
from grading.kinds.minihack import MiniHack
from grading.kinds.tabletop import Tabletop
from grading.kinds.traps import Traps
from grading.models import Submission

OWN_LAB = "own-"  # starts the name of each version of a class's own lab


class Kinds(dict[str, Kind]):
    """The site's kinds. A class's own lab can be looked up too, but is never listed among them."""

    find_own_lab: Callable[[str], Kind | None] | None = None  # which the course supplies

    def __missing__(self, name: str) -> Kind:
        if self.find_own_lab and name.startswith(OWN_LAB) and (kind := self.find_own_lab(name)):
            return kind
        raise KeyError(name)

    def get(self, name: str, default: Any = None) -> Any:
        try:
            return self[name]
        except KeyError:
            return default


_STOCK: tuple[Kind, ...] = (Tabletop(), HouseRules(), MiniHack(), Traps())
KINDS = Kinds({kind.name: kind for kind in _STOCK})


def is_own_lab(field: str) -> Q:
    """Picks the rows whose kind, in this field, is a class's own lab."""
    return Q(Exact(Left(field, len(OWN_LAB)), OWN_LAB))  # with LIKE, SQLite plans the query again each time


def ceiling_of(kind: Kind) -> str | None:
    """The name of the baseline that is the kind's ceiling, if it has one."""
    return kind.ceiling if isinstance(kind, HasCeiling) else None


def estimate_of(name: str, exact: Data) -> Estimate:
    """For a result on a board that draws."""
    kind = KINDS[name]
    assert isinstance(kind, Draws)
    return kind.estimate(exact)


def arena_for(kind: Kind, submission: Submission) -> Arena:
    """The sandbox, for all but the ceiling. No upload can be that: it has an owner and no baseline's name."""
    if submission.owner_id is None and isinstance(kind, HasCeiling) and submission.baseline == kind.ceiling:
        return kind.ceiling_arena()
    return kind.arena(submission.agent_source(), submission.owner_id)
