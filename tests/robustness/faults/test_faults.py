"""Repeats each call of each scenario until every allocation, build, copy, launch and wait in it has
failed once. The call must report that, on all ranks if it is collective. The scenario must then end
with the results of a clean run, and with nothing left on the device."""

import collections
import faulthandler
import sys

from tests.robustness.scenarios.catalogue import scenarios
from tests.robustness.scenarios.library import from_command_line
from tests.robustness.scenarios.session import Session

SECONDS_OF_A_HANG = 120


class Saboteur(Session):
    def __init__(self, library, device, victim, counts):
        super().__init__(library, device)
        self.victim = victim
        self.counts = counts

    def perform(self, call, values):
        library = self.library
        if call.is_collective and call.name.endswith("_wait"):  # tried with its start
            super().perform(call, values)
            return
        faulthandler.dump_traceback_later(SECONDS_OF_A_HANG, exit=True)
        restore = self.save(values)
        library.c.double_forget()
        is_final = call.name.endswith("_destroy") and "read" not in call.name
        while True:
            if library.rank == self.victim:
                library.c.double_arm()
            status = self.attempt(call, values)
            fault = library.c.double_disarm().decode()
            if library.count_ranks(fault) == 0:
                break
            self.counts[fault] += 1
            failures = library.count_ranks(status != 0)
            if is_final:  # The handle is gone, whatever its wait said.
                return
            expected = library.size if call.is_collective else 1
            if call.name == "ferry_mpi_comm_create":  # It only probes for a faster transport.
                expected = 0
            if library.count_ranks(fault == "wait") and failures == 0:
                expected = 0  # A destructor's wait has nobody to report to.
            if library.count_ranks(fault == "allocation") and self.undo_fallback:
                expected = expected if failures else 0
                self.undo_fallback()
            assert failures == expected, f"{call.name}: a failed {fault} showed on {failures} ranks"
            assert status == 0 or "injected" in library.message(), library.message()
            if status == 0:
                self.discard(call, values)
            restore()
        assert status == 0, library.message()
        if call.name.endswith("_start"):
            restore()
            super().perform(call, values)

    def attempt(self, call, values):
        """An exchange that has been started reports its failure at the wait."""
        status = self.library.invoke(call, values)
        if status == 0 and call.name.endswith("_start"):
            return self.library.invoke(self.library.calls[call.name[:-5] + "wait"], values)
        return status


def main():
    counts: collections.Counter[str] = collections.Counter()
    with from_command_line() as (library, only):
        for scenario in scenarios(library, only):
            for device, victim in ((library.device, 0), (library.twin, library.size - 1)):
                before = library.live()
                run = Saboteur(library, device, victim, counts).run(scenario)
                where = f"{scenario.__name__} on device {device}"
                assert library.live() == before, f"{where} leaves {library.live()} objects, bytes"
                call = run.first_difference(Session(library, device).run(scenario))
                assert call is None, f"{where}: after failures, {call} gives another result"
    del counts[""]
    print(f"rank {library.rank}: {counts.total()} faults: {dict(counts)}")
    return 0 if only or len(counts) == 5 else 1


if __name__ == "__main__":
    sys.exit(main())
