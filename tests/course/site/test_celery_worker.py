from unittest.mock import Mock

import pytest

from course.site.celery import app
from course.site.cli.celery_worker import TakesForAFullPool


@pytest.mark.filterwarnings("ignore::celery.exceptions.CPendingDeprecationWarning")
@pytest.mark.parametrize("running", [0, 1])
def test_after_losing_the_broker_a_worker_takes_as_many_messages_as_before(running):
    consumer = TakesForAFullPool(
        on_task_request=Mock(),
        app=app,
        pool=Mock(num_processes=running),
        controller=Mock(max_concurrency=4),
        timer=Mock(),
        initial_prefetch_count=4,
    )
    consumer.connection, consumer.qos_global = Mock(), False  # as with Redis
    consumer.on_connection_error_after_connected(ConnectionError())
    assert consumer.initial_prefetch_count == 4
