import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.auth import get_user_model
from django.db import connection
from django.utils import timezone

from dungeons.models import Episode
from dungeons.prepared import LONGEST_LIST, Key, prepared

pytestmark = pytest.mark.django_db


@pytest.fixture
def built():
    return []


@pytest.fixture
def episodes_of(built):
    @prepared
    def query(owners, label):
        built.append(label)
        chosen = Episode.objects.filter(owner__in=owners, agent_label=label)
        return chosen.select_related("owner").order_by("owner")

    return query


@pytest.fixture
def episodes(make_user):
    return [Episode.objects.create(owner=make_user(name), agent_label="50%s") for name in ("ada", "bob")]


def test_one_statement_gives_each_caller_their_own_rows_as_they_are_now(episodes, episodes_of, built):
    adas, bobs = episodes
    assert episodes_of([adas.owner], "50%s") == [adas]
    assert episodes_of([bobs.owner_id], "50%s") == [bobs]
    adas.delete()
    assert episodes_of([adas.owner], "50%s") == []
    assert built == ["50%s"]
    assert episodes_of([bobs.owner], "other") == []


def test_rows_are_whole_models_from_one_query(episodes, episodes_of, django_assert_num_queries):
    owners = [each.owner_id for each in episodes]
    with django_assert_num_queries(1):
        assert [each.owner.username for each in episodes_of(owners, "50%s")] == ["ada", "bob"]


def test_a_queryset_or_an_empty_or_long_list_gives_the_same_answers(episodes, episodes_of):
    long = [episodes[1].owner_id, *range(-LONGEST_LIST, 0)]
    assert episodes_of(get_user_model().objects.all(), "50%s") == episodes
    assert episodes_of(long, "50%s") == episodes[1:]
    assert episodes_of([], "50%s") == episodes_of((), "50%s") == []


def test_uuids_and_times_match_as_they_do_in_any_query(episodes):
    @prepared
    def since(keys, moment):
        return Episode.objects.filter(pk__in=keys, owner__date_joined__gte=moment).values_list(
            "pk", flat=True
        )

    key = episodes[0].pk
    joined = episodes[0].owner.date_joined.astimezone(timezone.get_fixed_timezone(-300))
    assert since([uuid.uuid4(), key], joined) == [key]
    assert since([uuid.uuid4(), key], joined + timedelta(microseconds=1)) == []


@pytest.mark.django_db(transaction=True)
def test_another_thread_runs_it_on_its_own_connection(episodes, episodes_of):
    def read():
        try:
            return episodes_of([episodes[1].owner], "50%s")
        finally:
            connection.close()

    assert episodes_of([episodes[0].owner], "50%s") == episodes[:1]
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(read).result() == episodes[1:]


def test_keys_share_one_statement(episodes, built):
    @prepared
    def owned_by(name):
        built.append(name)
        return Episode.objects.filter(owner__username=name)

    assert [owned_by(Key(name)) for name in ("ada", "bob", "' OR 1 --")] == [episodes[:1], episodes[1:], []]
    assert len(built) == 1


def test_a_column_that_only_the_order_needs_is_left_out(episodes):
    @prepared
    def labels():
        return Episode.objects.order_by("owner__username").values_list("agent_label").distinct()

    assert labels() == [("50%s",), ("50%s",)]
