import os

import pytest

from tsc.core import system
from tsc.core.errors import CrashError
from tsc.execution.workers import Pool


@pytest.mark.parametrize("can_fork", sorted({False, system.CAN_FORK}))
def test_each_call_of_a_pool_starts_afresh_even_after_a_crash(monkeypatch, can_fork):
    monkeypatch.setattr(system, "CAN_FORK", can_fork)

    def count_calls():
        os.environ["CALLS"] = os.environ.get("CALLS", "") + "x"
        return len(os.environ["CALLS"])

    with Pool(1) as pool:
        calls = [[count_calls], [count_calls], [os._exit, 3], [count_calls]]
        first, second, crash, last = (pool.submit(*call) for call in calls)
        assert [first.result(), second.result(), last.result()] == [1, 1, 1]
        with pytest.raises(CrashError, match="exit status 3"):
            crash.result()
