from datetime import UTC, datetime

import pytest
from django.template import Context, Template
from django.utils import timezone
from django.utils.safestring import mark_safe


def part(body):
    made = Template("{% load remembered %}{% remembered it=value %}" + body + "{% endremembered %}")
    return lambda value, **others: made.render(Context({"value": value, **others}))


def test_a_part_is_rendered_once_for_each_value_and_sees_no_other():
    renderings = []

    class Name(str):
        def noted(self):
            renderings.append(self)
            return self

    render = part("{{ it.noted }}{{ secret }}")
    assert [render(Name(name), secret="!") for name in ("ada", "bob", "ada")] == ["ada", "bob", "ada"]
    assert renderings == ["ada", "bob"]


def test_equal_values_that_read_differently_are_kept_apart():
    render = part("{{ it }}")
    assert [*map(render, [mark_safe("<b>"), "<b>", 1, True])] == ["<b>", "&lt;b&gt;", "1", "True"]


def test_each_reader_gets_times_in_their_own_zone():
    render = part('{{ it|date:"H:i" }}')
    for zone, shown in {"UTC": "12:00", "Asia/Tokyo": "21:00"}.items():
        with timezone.override(zone):
            assert render(datetime(2030, 1, 1, 12, tzinfo=UTC)) == shown


def test_a_value_that_can_change_is_refused(django_user_model):
    with pytest.raises(TypeError, match="takes text, numbers"):
        part("{{ it }}")(django_user_model(pk=1))
