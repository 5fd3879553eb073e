"""A course as it was read from its folder."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from django.urls import reverse

from course.lessons.markup.terms import Glossary
from dwmb.campaigns.levels import LEVELS
from dwmb.labs.definition import Lab
from dwmb.rules import TIERS

if TYPE_CHECKING:
    from course.lessons.markup.document import Document
    from course.lessons.source.quiz import Quiz


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    minutes: int
    file: str
    body: "Document"

    @property
    def url(self) -> str:
        return _lesson_url(self.id)


@lru_cache(1024)  # a lab's page links to one for each step
def _lesson_url(lesson_id: str) -> str:
    return reverse("lessons:lesson", args=[lesson_id])


@dataclass(frozen=True)
class Module:
    id: str
    number: int
    title: str
    summary: str
    teaches: tuple[str, ...]
    published: bool
    has_quiz: bool  # also before it is published, when `quiz` is None
    lab: str
    lab_for: str
    lessons: tuple[Lesson, ...] = ()
    quiz: "Quiz | None" = None
    # The rest differ from class to class. See `course.lessons.own`.
    is_own: bool = False
    own_lab: Lab | None = None
    hidden: bool = False
    opens_at: datetime | None = None  # only while that is still to come

    @property
    def quiz_title(self) -> str:
        return f"Class quiz: {self.title}" if self.is_own else f"Quiz {self.number}: {self.title}"

    @property
    def is_open(self) -> bool:
        return self.published and not self.hidden and self.opens_at is None

    @property
    def url(self) -> str:
        return reverse("lessons:module", args=[self.id])

    @property
    def minutes(self) -> int:
        return sum(lesson.minutes for lesson in self.lessons)


class Level(str):
    """A tier of DWMB or a level of house rules, as `T5` or `H3`, which an agent can be asked to reach."""

    __slots__ = ()
    CHALLENGES: ClassVar = {"T": "dwmb", "H": "house-rules"}

    @classmethod
    def every(cls) -> "list[Level]":
        return [*(cls(f"T{number}") for number in TIERS), *(cls(f"H{number}") for number in LEVELS)]

    @property
    def challenge(self) -> str:
        return self.CHALLENGES[self[0]]

    @property
    def number(self) -> int:
        return int(self[1:])

    @property
    def url(self) -> str:
        return reverse("grading:submit", args=[self.challenge])


@dataclass(frozen=True)
class Course:
    title: str
    summary: str
    distinction_level: Level | None
    modules: tuple[Module, ...]
    glossary: Glossary = field(default_factory=Glossary, compare=False)

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for module in self.modules for lesson in module.lessons]

    @property
    def quizzes(self) -> "list[Quiz]":
        return [module.quiz for module in self.modules if module.quiz]
