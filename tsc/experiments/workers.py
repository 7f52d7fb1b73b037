"""Only a process of its own survives every way in which SUMO can fail.

In a process that has run SUMO before, a seed can give other trips, so repeated episodes need a worker that forgets.
"""

import importlib

from tsc.execution.workers import Worker
from tsc.sumo.engine import import_libsumo


class SumoWorker(Worker):
    CRASH = "The process running SUMO died ({cause}). Check the scenario with plain `sumo -c`."

    @staticmethod
    def prepare(forks: bool) -> None:
        import_libsumo()
        if forks:
            importlib.import_module("numpy.ma")  # np.percentile would import it in every fork
