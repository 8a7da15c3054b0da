from concurrent.futures import CancelledError
from threading import Event

import pytest

from bullheads.tables.bots.priority_executor import PriorityExecutor


def test_the_urgent_go_first_and_a_fault_stops_nothing():
    executor, go, done = PriorityExecutor(), Event(), []
    executor.submit(go.wait, patience=-1)
    patient = executor.submit(lambda: done.append("patient"), patience=60)
    faulty = executor.submit(lambda: 1 / 0)
    executor.submit(lambda: done.append("urgent"))
    go.set()
    patient.result()
    executor.close()
    assert done == ["urgent", "patient"] and isinstance(faulty.exception(), ZeroDivisionError)
    with pytest.raises(CancelledError):
        executor.submit(print)
