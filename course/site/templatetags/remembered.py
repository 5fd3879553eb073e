"""A part of a template that is rendered once for each set of values.

    {% remembered name=lab.slug signed_in=user.is_authenticated %}...{% endremembered %}

The part sees those values and nothing else, and they must be ones that can't change. So its HTML is never out
of date, and never another person's.
"""

from datetime import datetime
from typing import Any

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils import timezone

VARIANTS_KEPT = 1024  # of each part

register = template.Library()


class Remembered(template.Node):
    def __init__(self, nodelist: NodeList, arguments: dict[str, FilterExpression]) -> None:
        self.nodelist, self._arguments = nodelist, arguments
        self._html: dict[tuple[Any, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = {name: each.resolve(context) for name, each in self._arguments.items()}
        # 1 and True are equal, as are text and its safe copy, but they don't read the same.
        key = (*values.values(), *map(_unchanging_type, values.values()), timezone.get_current_timezone())
        if (html := self._html.get(key)) is None:
            if len(self._html) >= VARIANTS_KEPT:
                self._html.clear()
            html = self._html[key] = self.nodelist.render(context.new(values))
        return html


def _unchanging_type(value: object) -> type:
    if not (value is None or isinstance(value, (str, int, float, datetime, tuple))):
        raise TypeError(f"A remembered part takes text, numbers, times and tuples of them, not {value!r}.")
    return type(value)


@register.tag
def remembered(parser: Parser, token: Token) -> Remembered:
    words = token.split_contents()[1:]
    arguments = token_kwargs(words, parser)
    if words:
        raise template.TemplateSyntaxError(f"remembered takes only name=value, not {words[0]!r}.")
    nodelist = parser.parse(["endremembered"])
    parser.delete_first_token()
    return Remembered(nodelist, arguments)
