from concurrent.futures import CancelledError
from threading import Event

import pytest

from bullheads.tables.bots.errands import Errands


def test_the_urgent_go_first_and_a_fault_stops_nothing():
    errands, go, done = Errands(), Event(), []
    errands.submit(go.wait, patience=-1)
    patient = errands.submit(lambda: done.append("patient"), patience=60)
    faulty = errands.submit(lambda: 1 / 0)
    errands.submit(lambda: done.append("urgent"))
    go.set()
    patient.result()
    errands.close()
    assert done == ["urgent", "patient"] and isinstance(faulty.exception(), ZeroDivisionError)
    with pytest.raises(CancelledError):
        errands.submit(print)
