"""A course's labs: each `lab` folder's text joined to its Python files, on top of the shipped labs.

Reading a lab imports its checks. This module needs no Django, since `dwmb lab` uses it too.
"""

import functools
import os
import posixpath
import traceback
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from course.lessons.problems import Fault, Findings, Problem, suggestion
from course.lessons.source.entries import Entry
from course.lessons.source.files import LAB_FOLDER, SHIPPED, Files, decode, find_yaml, snapshot
from course.lessons.source.hints import read_hints_text, with_hints
from course.lessons.source.lab import LabText, StepText, read_lab_text
from course.lessons.source.solution import SOLUTION, parts_of
from dwmb.labs.checks.functions import FunctionCheck
from dwmb.labs.definition import Check, Lab, Step
from dwmb.labs.importing import ANSWERS, CHECKS, STARTER, Code, LabImporter
from dwmb.labs.offline import NoLabs

BY_HAND = "lab-1"  # passed by winning a game on the site, so it alone has no code


@dataclass
class CourseLabs:
    labs: dict[str, Lab] = field(default_factory=dict)  # by id, in the order of their numbers
    own: dict[str, LabText] = field(default_factory=dict)  # the course's own, also those with a fault
    problems: list[Problem] = field(default_factory=list)

    def file_of(self, slug: str, name: str) -> str:
        """The path of one of a lab's files, within the course if the lab is its own."""
        return posixpath.join(posixpath.dirname(self.own[slug].file) if slug in self.own else slug, name)

    @contextmanager
    def running(self, slug: str, name: str) -> Iterator[None]:
        """Note whatever a lab's code raises, at the deepest line of a lab's file, or else at this file."""
        try:
            yield
        except (Exception, SystemExit) as error:
            places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
            if isinstance(error, SyntaxError):
                places.append((error.filename or "", error.lineno))
            deepest = 1
            for file, line in places:
                if posixpath.dirname(file) in self.own:
                    (slug, name), deepest = posixpath.split(file), line or 1
            said = traceback.format_exception_only(error)[-1].strip()
            self.problems.append(Problem(self.file_of(slug, name), deepest, f"This failed. {said}"))


def read_labs(files: Files) -> CourseLabs:
    """The labs that a course can use: the shipped ones, each replaced by the course's own of that id.

    A course can't add an id, because stored grades need their lab for as long as they are kept.
    """
    found = CourseLabs()
    shipped_texts, shipped_code = _shipped_folders()
    found.own, own_code = read_folders(files, found.problems)
    for slug in found.own.keys() - shipped_texts:
        text = found.own.pop(slug)
        said = f'A site\'s lab replaces a shipped one, and there is no "{slug}". Only a class can add one.'
        found.problems.append(
            Problem(text.file, text.fields["id"].line, said + suggestion(slug, shipped_texts))
        )
    texts, code = shipped_texts | found.own, shipped_code | own_code
    importer = LabImporter(code)
    for slug in sorted(texts, key=_number):
        before = len(found.problems)
        defined: dict[str, Mapping[str, object]] = {}
        for name in (CHECKS, ANSWERS):
            with found.running(slug, name):
                defined[name] = importer.names_in(slug, name)
        if len(found.problems) == before:
            with Findings(texts[slug].file, found.problems).at(1):
                found.labs[slug] = _lab(texts[slug], code[slug], defined, texts, found)
    found.problems = sorted(set(found.problems))
    return found


@functools.cache
def shipped_labs() -> dict[str, Lab]:
    """The labs of the course that comes with Trapwise, by id."""
    return read_labs({}).labs


def adds_a_lab(files: Files) -> bool:
    """Whether the folder has a lab whose id isn't a shipped one's. None of its code is run."""
    return bool(read_folders(files, [])[0].keys() - _shipped_folders()[0].keys())


def for_command_line() -> dict[str, Lab]:
    """The labs of `TRAPWISE_COURSE`, or else the shipped ones. `dwmb lab` finds this by entry point."""
    folder = Path(os.environ.get("TRAPWISE_COURSE") or SHIPPED).expanduser()
    found = read_labs(snapshot(folder))
    if found.problems:
        raise NoLabs("\n".join([f"The labs in {folder} have faults:", *map(str, found.problems)]))
    return found.labs


@functools.cache
def _shipped_folders() -> tuple[dict[str, LabText], dict[str, Code]]:
    return read_folders(snapshot(SHIPPED), [])


def read_folders(files: Files, problems: list[Problem]) -> tuple[dict[str, LabText], dict[str, Code]]:
    texts: dict[str, LabText] = {}
    code: dict[str, Code] = {}
    in_labs = [file for file in files if posixpath.dirname(file).endswith(f"/{LAB_FOLDER}")]
    for file in (file for file in in_labs if posixpath.basename(file) == "lab.md"):
        with (findings := Findings(file, problems)).at(1):
            text = read_lab_text(files, findings)
            if first := texts.get(text.id):
                raise Fault(f'The id "{text.id}" is already used by {first.file}.', text.fields["id"].line)
            texts[text.id] = _with_help(text, files, problems)
            code[text.id] = _python_in(posixpath.dirname(file), files, problems)
    return texts, code


def _with_help(text: LabText, files: Files, problems: list[Problem]) -> LabText:
    """The text with the hints and the model solution of its folder, where it has those."""
    folder = posixpath.dirname(text.file)
    if file := find_yaml(files, f"{folder}/hints"):
        with (findings := Findings(file, problems)).at(1):
            text = replace(text, hints=read_hints_text(files, findings))
    if (file := f"{folder}/{SOLUTION}") in files:
        with Findings(file, problems).at(1):
            parts_of(solution := decode(files[file]))
            text = replace(text, solution=solution)
    return text


def _python_in(folder: str, files: Files, problems: list[Problem]) -> Code:
    code = {}
    for file in files:
        if posixpath.dirname(file) == folder and file.endswith(".py") and file != f"{folder}/{SOLUTION}":
            with Findings(file, problems).at(1):
                code[posixpath.basename(file)] = decode(files[file])
    return code


def _lab(
    text: LabText,
    code: Code,
    defined: Mapping[str, Mapping[str, object]],
    texts: Mapping[str, LabText],
    found: CourseLabs,
) -> Lab:
    fields = text.fields
    check_named = None if text.id == BY_HAND else functools.partial(_check, defined=defined)
    written = read_steps(text, check_named, found.problems)
    if text.id != BY_HAND and STARTER not in code:
        raise Fault(f"The lab's folder has no {STARTER}.")
    earlier = fields["builds_on"].words() if "builds_on" in fields else ""
    if earlier and (earlier not in texts or earlier == BY_HAND or _number(earlier) >= _number(text.id)):
        raise fields["builds_on"].fault(f'must be a lab with code and a lower number, not "{earlier}".')
    needs: Any = fields["needs"].one_of("logs", "minihack", "dungeon") if "needs" in fields else ""
    return Lab(
        number=_number(text.id),
        title=fields["title"].words(),
        summary=fields["summary"].words(),
        introduction=text.introduction,
        steps=tuple(step for step in written.values() if not step.retired),
        needs=needs,
        version=fields["version"].whole(1, 9999) if "version" in fields else 1,
        earlier=found.labs.get(earlier),
        code=code,
        written=tuple(written.values()),
        solution=text.solution,
    )


def read_steps(
    text: LabText, check_named: Callable[[Entry], Check] | None, problems: list[Problem]
) -> dict[str, Step]:
    """A lab's steps by id, with their hints. Only the lab that is played by hand has no `check_named`."""
    written: dict[str, Step] = {}
    for step in text.steps:
        with Findings(text.file, problems).at(step.line):
            read = _step(step, check_named)
            if written.setdefault(read.id, read) is not read:
                raise Fault(f'Another step has the id "{read.id}". Give this one an `id` of its own.')
    if any(problem.file == text.file for problem in problems):
        return written
    _check_uses(text.steps, [*written.values()])
    if (total := sum(step.points for step in written.values() if not step.retired)) != 100:
        raise Fault(f"The steps' points add up to {total}, and must add up to 100.", text.steps[0].line)
    return with_hints(written, text.hints, Findings(text.hints.file, problems)) if text.hints else written


def _step(text: StepText, check_named: Callable[[Entry], Check] | None) -> Step:
    named = text.fields.get("check")
    if named and not check_named:
        raise named.fault(f"has no use in {BY_HAND}, which is passed by winning a game by hand.")
    if check_named and not named:
        raise Fault(f"The step needs `check`: the name of a check in {ANSWERS} or {CHECKS}.")
    return Step(
        title=text.title,
        points=text.fields["points"].whole(1, 100),
        instructions=text.instructions,
        check=check_named(named) if named and check_named else None,
        check_name=named.words() if named else "",
        defines=text.fields["defines"].words() if "defines" in text.fields else "",
        own_id=text.fields["id"].id() if "id" in text.fields else "",
        retired="retired" in text.fields and text.fields["retired"].truth(),
        uses=tuple(entry.words() for entry in text.fields["uses"].items()) if "uses" in text.fields else (),
    )


def _check_uses(texts: Sequence[StepText], steps: Sequence[Step]) -> None:
    for index, text in enumerate(texts):
        earlier = [step.check_name for step in steps[:index]]
        for name in steps[index].uses:
            if name not in earlier:
                said = f'No earlier step has the check "{name}".{suggestion(name, earlier)}'
                raise Fault(said, text.fields["uses"].line)


def _check(named: Entry, defined: Mapping[str, Mapping[str, object]]) -> Check:
    def among(names: Container[str]) -> dict[str, tuple[str, Check]]:
        return {
            name: (file, value)
            for file in (ANSWERS, CHECKS)
            for name, value in defined[file].items()
            if name in names and isinstance(value, Check) and not isinstance(value, type)
        }

    name = named.words()
    if not (checks := among({name})):  # alone, since asking whether a value is a check is slow
        others = among({*defined[ANSWERS], *defined[CHECKS]})
        raise Fault(f'{ANSWERS} and {CHECKS} have no check "{name}".{suggestion(name, others)}', named.line)
    file, check = checks[name]
    if isinstance(check, FunctionCheck) and file != ANSWERS:
        raise Fault(f"{name} holds an answer, and learners get {CHECKS}. Move it to {ANSWERS}.", named.line)
    if not isinstance(check, FunctionCheck) and file != CHECKS:
        raise Fault(f"`dwmb lab` needs {name}, and doesn't get {ANSWERS}. Move it to {CHECKS}.", named.line)
    return check


def _number(slug: str) -> int:
    return int(slug.removeprefix("lab-"))
