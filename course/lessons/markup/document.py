"""Renders a text, and gathers what it holds: headings, links, terms, widgets, checks and code samples."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from django.utils.html import escape
from django.utils.text import slugify
from markdown_it.token import Token

from course.lessons.expressions import Scope
from course.lessons.markup import callouts, checks, code, figures, links, maths, widgets
from course.lessons.markup.parser import PARSER, blocks_of
from course.lessons.markup.terms import Glossary
from course.lessons.problems import Fault, Findings
from course.lessons.quizzes.asked import Asked
from course.lessons.source.files import Files


@dataclass
class Document:
    html: str = ""
    contents: list[tuple[str, str]] = field(
        default_factory=list
    )  # the anchor and HTML of each section's heading
    anchors: set[str] = field(default_factory=set)
    links: "list[links.Link]" = field(default_factory=list)
    widgets: list[str] = field(default_factory=list)
    samples: list[code.Sample] = field(default_factory=list)
    checks: dict[str, Asked] = field(default_factory=dict)  # by the key that each one's form sends
    unchecked_tries: list[int] = field(default_factory=list)  # the line of each that takes no answer
    terms: list[str] = field(default_factory=list)  # the ids of those that it links to


def render(
    text: str,
    first_line: int,
    scope: Scope,
    files: Files,
    findings: Findings,
    lesson: bool = True,
    glossary: Glossary | None = None,
) -> Document:
    """Render a text of the course as HTML.

    Only a lesson itself has sections, `let` blocks, widgets, checks and samples that run. The first use of
    each of the glossary's terms becomes a link.
    """
    return _Renderer(first_line, scope, files, findings, lesson, glossary).render(text)


def _replace(token: Token, html: str) -> None:
    token.type, token.content, token.children = "html_inline", html, None


@dataclass
class _Renderer:
    first_line: int
    scope: Scope
    files: Files
    findings: Findings
    lesson: bool
    glossary: Glossary | None
    document: Document = field(default_factory=Document)

    def render(self, text: str) -> Document:
        filled, fences = self.fill(text)
        tokens = PARSER.parse(filled)
        if self.lesson:
            self.document.unchecked_tries = checks.check_places(tokens, self.first_line, self.findings)
        callouts.mark_up(tokens, filled.split("\n"), self.first_line, self.findings, self.inline_html)
        line = self.first_line
        for index, token in enumerate(tokens):
            line = self.first_line + token.map[0] if token.map else line
            with self.findings.at(line):
                if token.type == "fence":
                    _replace(token, fences.get(line, ""))
                elif token.type == "inline":
                    self.inline(token, line, tokens[index - 1], tokens[index + 1])
                elif token.type == "math_block":
                    _replace(token, maths.html(token.content, display=True))
                elif token.type in ("th_open", "td_open") and (style := token.attrs.pop("style", "")):
                    token.attrs["class"] = "align-" + str(style).removeprefix("text-align:")
                elif token.type == "table_open":
                    _replace(token, '<div class="table-scroll"><table>')
                elif token.type == "table_close":
                    _replace(token, "</table></div>")
        self.document.html = self.to_html(tokens)
        return self.document

    def fill(self, text: str) -> tuple[str, dict[int, str]]:
        """Fill in the text's values, and return it with each fence's HTML by line.

        It works downwards, since a value holds from its `let` on.
        """
        lines, fences, done = text.split("\n"), {}, 0
        blocks = blocks_of(text) if "```" in text or "~~~" in text else []
        for token in [*(block for block in blocks if block.type == "fence"), None]:
            start, end = token.map if token and token.map else (len(lines), len(lines))
            for index in range(done, start):
                with self.findings.at(self.first_line + index):
                    lines[index] = self.scope.fill(lines[index])
            if token:
                with self.findings.at(line := self.first_line + start):
                    if end - start < 2 or token.markup not in lines[end - 1]:
                        raise Fault(f"This block is never closed with {token.markup}.")
                    follows_code = not any(between.strip(" \t>") for between in lines[done:start])
                    fences[line] = self.fence(token, line, follows_code)
            done = end
        return "\n".join(lines), fences

    def fence(self, token: Token, line: int, follows_code: bool) -> str:
        language, *options = token.info.split() or ["text"]
        if language in ("let", "widget") and not self.lesson:
            raise Fault(f"A `{language}` block can only stand in the text of a lesson.")
        if language == "let":
            self.scope.run(token.content, line + 1)
            return ""
        if language == "widget":
            html = widgets.html(" ".join(options), token.content, line, self.scope, self.nested)
            self.document.widgets.append(options[0])
            return html
        if language == "check" and self.lesson:
            asked = checks.read(token.content, line, self.scope, self.nested)
            key = checks.key_of(asked, len(self.document.checks))
            self.document.checks[key] = asked
            return checks.html(asked, key)
        samples, values = self.document.samples, self.scope.values
        key = code.note_sample(samples, language, options, token.content, line, values) if self.lesson else ""
        return "" if code.is_unseen(options) else code.html(language, token.content, follows_code, key)

    def nested(self, text: str, line: int) -> str:
        inner = render(text, line, self.scope, self.files, self.findings, lesson=False)
        self.document.links += inner.links
        return inner.html

    def inline_html(self, text: str, line: int) -> str:
        [token] = PARSER.parseInline(text)
        self.inline(token, line)
        return self.to_html([token])

    def inline(
        self, token: Token, line: int, opening: Token | None = None, closing: Token | None = None
    ) -> None:
        children = token.children = [c for c in token.children or [] if c.type != "text" or c.content]
        words = " ".join(child.content for child in children)
        kinds = [child.type for child in children]
        paragraph = bool(opening and opening.type == "paragraph_open" and not opening.hidden)
        if paragraph and kinds[:1] == ["link_open"] and kinds.index("link_close") == len(kinds) - 1:
            links.make_button(children[0])
        is_figure = paragraph and kinds == ["image"]
        if self.glossary and opening and opening.type in ("paragraph_open", "td_open"):
            children = token.children = self.glossary.link_first_uses(children, self.document.terms)
        for child in children:
            here, line = line, line + child.content.count("\n") + child.type.endswith("break")
            with self.findings.at(here):
                self.piece(child, here, is_figure)
        if not (opening and closing):
            return
        if is_figure:
            opening.tag = closing.tag = "figure"
        if opening.type == "heading_open" and self.lesson:
            self.heading(opening, words, self.to_html([token]))

    def piece(self, token: Token, line: int, is_figure: bool) -> None:
        if token.type.startswith("math_inline"):
            _replace(token, maths.html(token.content, display=token.type.endswith("double")))
        elif token.type == "text" and "$" in token.content:
            raise Fault("A `$` has no partner. Close the maths, or write `\\$` for a dollar sign.")
        elif token.type == "text" and token.content.startswith(":::"):
            raise Fault("This `:::` closes no callout. Around another callout, use `::::`.")
        elif token.type == "link_open":
            link = links.Link(str(token.attrs.pop("href")), line)
            token.attrs["href"] = links.address(link.target)
            self.document.links.append(link)
            if link.target.startswith("term:"):
                self.term(token, unquote(link.target.removeprefix("term:")))
        elif token.type == "image":
            source, description = str(token.attrs["src"]), token.content
            caption = self.inline_html(str(token.attrs.get("title", "")), line) if is_figure else ""
            _replace(token, "")
            token.content = figures.html(source, description, self.findings.file, self.files)
            token.content += f"<figcaption>{caption}</figcaption>" if caption else ""

    def term(self, link: Token, term_id: str) -> None:
        link.attrs |= {"class": "term", "data-term": term_id}
        if term_id not in self.document.terms:
            self.document.terms.append(term_id)

    def heading(self, opening: Token, words: str, html: str) -> None:
        if opening.tag == "h1":
            raise Fault("The title is the page's only `#` heading. Use `##`.")
        anchor = stem = slugify(words) or "section"
        count = 1
        while anchor in self.document.anchors or anchor in ("content", "messages"):  # the page's own ids
            anchor = f"{stem}-{(count := count + 1)}"
        opening.attrs["id"] = escape(anchor)
        self.document.anchors.add(anchor)
        if opening.tag == "h2":
            self.document.contents.append((anchor, re.sub(r"</?a\b[^>]*>", "", html)))

    def to_html(self, tokens: list[Token]) -> str:
        environment: dict[str, Any] = {}
        return PARSER.renderer.render(tokens, PARSER.options, environment)
