"""The links of the header."""

from functools import cache

from django import template
from django.urls import reverse
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, label: str, route: str) -> str:
    """A link to a route without arguments, marked if it leads to the context's `path`."""
    return _link(label, route, context["path"] == _path(route))


@cache  # every page has a dozen
def _path(route: str) -> str:
    return reverse(route)


@cache
def _link(label: str, route: str, is_current: bool) -> str:
    pattern = '<a href="{}" aria-current="page">{}</a>' if is_current else '<a href="{}">{}</a>'
    return format_html(pattern, _path(route), label)
