"""The dialect: CommonMark with tables, maths and callouts, and without raw HTML."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore, block, normalize
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        # links.py accepts or reports each one. Refused here, it would silently turn into text.
        return True


PARSER = _Parser("commonmark", {"html": False, "typographer": True})
PARSER.enable(["table", "strikethrough", "smartquotes"])
# Keeps an escaped \$ apart from the text around it, where a $ is a fault.
PARSER.disable("text_join")
PARSER.add_render_rule("text_special", lambda renderer, *arguments: renderer.text(*arguments))
PARSER.use(
    dollarmath_plugin, allow_labels=False, allow_digits=False, allow_blank_lines=False, double_inline=True
)
PARSER.use(container_plugin, "callout", validate=lambda opening, *_: bool(opening.strip()))


def blocks_of(text: str) -> list[Token]:
    """The text's blocks, without the slow work of parsing what is inside each."""
    state = StateCore(text, PARSER, {})
    normalize(state)
    block(state)
    return state.tokens
