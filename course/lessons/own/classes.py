"""The course as one class, or one person, has it. For a class that has changed nothing, that is one query."""

from dataclasses import replace
from functools import lru_cache

from django.db.models import QuerySet
from django.utils.formats import date_format

from course.cohorts.models import Cohort, Membership
from course.lessons.catalogue import served
from course.lessons.labs import LABS
from course.lessons.markup.terms import Glossary
from course.lessons.outline import Course, Module
from course.lessons.own import ids, plans
from course.lessons.own.loading import VERSIONS_KEPT, Loaded, lab_of_kind, load
from course.lessons.own.models import Material, Syllabus
from dungeons.once_a_page import once_a_page
from dungeons.prepared import Slot, first, prepared
from dungeons.users import AnyUser
from dwmb.labs.definition import Lab
from grading.models import Challenge

_NOTHING = Loaded((), ())


def course_for(user: AnyUser, course: Course, named: str = "") -> Course:
    """The site's course as the user's present class has it.

    If `named` is the id of something of a class's own, it is that class's course instead, for its members:
    its staff find every module open, and they alone get a preview.
    """
    if not user.is_authenticated:
        return course
    if not ids.is_own(named):
        syllabus = first(_of_learner(user))
        return _for_learners(course, syllabus) if syllabus else course
    members = (Membership.objects.as_learner() | Membership.objects.staff()).filter(user=user)
    if token := ids.preview_of(named):
        may_see = members.staff().filter(cohort__materials__token=token, cohort__materials__passed=True)
        return _with(course, load(token, True)) if may_see.exists() else course
    member = members.filter(cohort=ids.class_of(named) or 0).first()
    if not (member and (syllabus := first(_of_class(member.cohort_id)))):
        return course
    return _for_learners(course, syllabus) if member.is_learner else _in_full(course, syllabus)


def is_seen_by(staff: AnyUser, name: str) -> bool:
    """Whether somebody who may see a learner's work may see their work on what has this id."""
    if not ids.is_own(name):
        return True
    return Membership.objects.staff().filter(user=staff.pk, cohort=ids.class_of(name) or 0).exists()


def course_of(cohort_id: int, course: Course) -> Course:
    """Every module that a class has, in its order, also those that it has marked as hidden."""
    if not (syllabus := first(_of_class(cohort_id))):
        return course
    whole = _with(course, _material(syllabus))
    ordered = plans.in_order(whole.modules, plans.read(syllabus.plan))
    return replace(whole, modules=tuple(replace(module, hidden=entry.hidden) for module, entry in ordered))


def planned(cohort_id: int) -> list[tuple[Module, plans.Entry]]:
    """Each module with its entry in the class's plan, or nothing if the class has changed nothing."""
    if not ((syllabus := first(_of_class(cohort_id))) and (course := served().course)):
        return []
    return plans.in_order(_with(course, _material(syllabus)).modules, plans.read(syllabus.plan))


def own_modules(cohort_id: int) -> tuple[Module, ...]:
    """Those that are published. Their numbers don't yet follow the course's."""
    return _material(first(_of_class(cohort_id))).modules


def is_lab(slug: str) -> bool:
    """Whether a challenge of this slug is a lab: the site's, or any class's."""
    return slug in LABS or ids.is_own(slug)


def labs_of(cohort_id: int) -> dict[str, Lab]:
    """The site's labs and then the class's own, by id."""
    return LABS | {each.lab: each.own_lab for each in own_modules(cohort_id) if each.own_lab}


def open_labs(user: AnyUser) -> dict[str, Lab]:
    """The labs that are open to the user, by id: the site's, and then their class's own."""
    course = served().course
    modules = course_for(user, course).modules if course else ()
    closed = {module.lab for module in modules if module.hidden or module.opens_at}
    labs = LABS | {module.lab: module.own_lab for module in modules if module.own_lab}
    return {slug: lab for slug, lab in labs.items() if slug not in closed}


def lab_for(user: AnyUser, slug: str) -> Lab | None:
    """One of the site's labs, or a class's own if it is open to the user."""
    if not ids.is_own(slug) or not (course := served().course):
        return LABS.get(slug)
    modules = course_for(user, course, slug).modules
    return next((module.own_lab for module in modules if module.lab == slug and module.is_open), None)


def lab_named(slug: str) -> Lab | None:
    """Any lab, whoever asks. A class's own is as it last was, even if it has since been taken out."""
    if not ids.is_own(slug):
        return LABS.get(slug)
    kind = Challenge.objects.filter(slug=slug).values_list("kind", flat=True).first()
    return lab_of_kind(kind) if kind else None


def lab_refusal(user: AnyUser, cohort: Cohort | None, slug: str) -> str | None:
    """Why a lab is closed to the user, who is learning in this class or in none."""
    if ids.is_own(slug):
        return None if lab_for(user, slug) else "This lab isn't open in your class now. Your code is kept."
    if cohort and slug in LABS and (syllabus := first(_of_class(cohort))) and (course := served().course):
        for module in _for_learners(course, syllabus).modules:
            if module.lab == slug and module.hidden:
                return "Your class has hidden this lab's module. It opens when the class is over."
            if module.lab == slug and module.opens_at:
                local = module.opens_at.astimezone(cohort.zone)
                return f"This lab's module opens for your class on {date_format(local, 'D j M Y, H:i T')}."
    return None


def previewed(name: str) -> Material | None:
    """The version that an id previews, if it is a preview's."""
    token = ids.preview_of(name)
    versions = Material.objects.select_related("cohort").defer("archive", "content")
    return versions.filter(token=token).first() if token else None


def _for_learners(course: Course, syllabus: Syllabus) -> Course:
    whole = _with(course, _material(syllabus))
    ordered = plans.in_order(whole.modules, plans.read(syllabus.plan))
    return replace(whole, modules=tuple(plans.for_learners(ordered, syllabus.cohort.is_over)))


def _in_full(course: Course, syllabus: Syllabus) -> Course:
    whole = _with(course, _material(syllabus))
    ordered = plans.in_order(whole.modules, plans.read(syllabus.plan))
    return replace(whole, modules=tuple(module for module, _ in ordered))


def _material(syllabus: Syllabus | None) -> Loaded:
    return load(str(syllabus.material_id), False) if syllabus and syllabus.material_id else _NOTHING


def _with(course: Course, material: Loaded) -> Course:
    """The course's modules keep their numbers, which their lessons and labs go by."""
    own = (replace(module, number=len(course.modules) + module.number) for module in material.modules)
    glossary = _glossary(course.glossary, material) if material.terms else course.glossary
    return replace(course, modules=(*course.modules, *own), glossary=glossary)


@lru_cache(VERSIONS_KEPT)
def _glossary(of_course: Glossary, material: Loaded) -> Glossary:
    return Glossary((of_course.terms | {term.id: term for term in material.terms}).values())


@prepared
def _of_learner(user: Slot) -> QuerySet[Syllabus]:
    classes = Membership.objects.followed().filter(user=user).values("cohort")
    return Syllabus.objects.filter(cohort__in=classes).select_related("cohort")


@once_a_page
@prepared
def _of_class(cohort: Slot) -> QuerySet[Syllabus]:
    return Syllabus.objects.filter(cohort=cohort).select_related("cohort")
