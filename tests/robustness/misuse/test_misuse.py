"""Before each call of each scenario, makes that call with each argument wrong in each way. It must
be refused by name and write nothing, and the scenario must end with the results of a clean run."""

import re
import sys

from fortran.generator.roles import Role
from tests.robustness.scenarios.catalogue import scenarios
from tests.robustness.scenarios.library import from_command_line
from tests.robustness.scenarios.memory import INT64, Array
from tests.robustness.scenarios.session import Session

from .allowed import is_allowed
from .mutations import Mutator

REFUSALS = ("ARGUMENT", "HANDLE", "MEMORY", "UNSUPPORTED")


class Misuser(Session):
    def __init__(self, library, foreign, findings):
        super().__init__(library, library.device)
        self.foreign = foreign
        self.findings = findings
        self.count = 0
        self.refusals = [library.constants[f"FERRY_ERROR_{name}"] for name in REFUSALS]

    def perform(self, call, values):
        mutator = Mutator(self.library, self.observer)
        foreign = next((v for c, v in self.foreign.steps if c is call), None)
        restore = self.save(values)
        for argument in call.arguments:
            for mutation in mutator.mutations(call, argument, values, foreign):
                if not is_allowed(call, argument, mutation.kind):
                    self.misuse(call, argument, mutation, values | mutation.changes, restore)
        super().perform(call, values)

    def misuse(self, call, argument, mutation, values, restore):
        self.count += 1
        what = f"{call.name}: {argument.name}, {mutation.kind}"
        arrays = {each: each.read() for each in values.values() if isinstance(each, Array)}
        if mutation.extents:
            extents = Array(INT64, mutation.extents)
            self.library.must("ferry_set_extents", argument.name, extents.count, extents)
        status = self.library.invoke(call, values)
        if call.is_collective and call.name.endswith("_wait") and self.library.size > 1:
            self.library.invoke(*self.steps[-2])  # A refused wait may end the exchange.
        if status == 0:
            self.discard(call, values)
            restore()
            # An array may be longer than is needed, however much.
            if (argument.role, mutation.kind) != (Role.LENGTH, "largest"):
                self.findings.add(f"{what}: accepted")
            return
        prefix, _, message = self.library.message().partition(": ")
        names = "|".join(map(spellings, (argument.name, *mutation.aliases)))
        if prefix != call.name or not re.search(rf"\b({names})\b", message):
            self.findings.add(f"{what}: not named in `{message}`")
        if status not in self.refusals:
            self.findings.add(f"{what}: status {status}, `{message}`")
        if any(array.read() != data for array, data in arrays.items()):
            self.findings.add(f"{what}: an array was written")
            restore()


def spellings(name):
    """A message may speak of one "column" of `columns`, or of the "leading dimension"."""
    return name.removesuffix("s").replace("_", "[_ ]") + "s?"


def main():
    findings: set[str] = set()
    covered, count = {"ferry_last_error"}, 0
    with from_command_line() as (library, only):
        for scenario in scenarios(library, only):
            clean = Session(library, library.device).run(scenario)
            foreign = Session(library, library.twin)
            foreign.start(scenario)
            misuser = Misuser(library, foreign, findings).run(scenario)
            foreign.finish()
            if call := misuser.first_difference(clean):
                findings.add(f"{scenario.__name__}: after misuse, {call} gives another result")
            covered |= {call.name for call, _ in misuser.steps}
            count += misuser.count
        if not only:
            findings |= {f"{name}: in no scenario" for name in library.calls_to_cover - covered}
    print(*sorted(findings), sep="\n")
    calls = len(covered & library.calls_to_cover)
    print(f"{count} misuses of {calls} calls, {len(findings)} findings")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
