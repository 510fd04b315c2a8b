"""The whole classified interface, from which every output is written."""

from dataclasses import dataclass

from .declarations import Constant, Handle, Header, HeaderError
from .families import check_families
from .roles import Call, Classifier, Role
from .value_types import VALUE_TYPES


@dataclass(frozen=True)
class Interface:
    headers: list[Header]
    calls: dict[str, Call]
    base: "Interface | None" = None  # ferry, whose handles and constants ferry_mpi uses

    @property
    def name(self) -> str:
        """Of the library, its header and its module."""
        return "ferry_mpi" if self.base else "ferry"

    def handles(self) -> list[Handle]:
        return [each for header in self.headers for each in header.handles]

    def constants(self) -> list[Constant]:
        enumerations = [each for header in self.headers for each in header.enumerations]
        return [each for enumeration in enumerations for each in enumeration.constants]

    def public_names(self) -> list[str]:
        callbacks = [each for header in self.headers for each in header.callbacks]
        declared = self.constants() + self.handles() + callbacks
        return [each.name for each in declared] + list(self.calls)

    def generic_of(self, call: Call) -> str | None:
        """The call on buffers under whose name a `_host` call also goes."""
        if call.with_role(Role.CALLBACK):  # Fortran cannot tell two such functions apart.
            return None
        name = call.name.removesuffix("_host")
        return name if name != call.name and name in self.calls else None


def build_interface(headers: list[Header], base: Interface | None = None) -> Interface:
    classifier = Classifier(headers + (base.headers if base else []))
    functions = [each for header in headers for each in header.functions]
    calls = {each.name: classifier.classify(each) for each in functions}
    interface = Interface(headers, calls, base)
    _check_names_differ(interface)
    _check_value_types(headers)
    check_families((base.headers if base else []) + headers)
    return interface


def _check_names_differ(interface: Interface) -> None:
    functions = [each for header in interface.headers for each in header.functions]
    seen: dict[str, str] = {}
    for each in interface.constants() + interface.handles() + functions:
        if other := seen.get(each.name.lower()):
            raise HeaderError(each.place, f"`{each.name}` and `{other}` are one name in Fortran")
        seen[each.name.lower()] = each.name


def _check_value_types(headers: list[Header]) -> None:
    known = {each.constant for each in VALUE_TYPES}
    types = [e for header in headers for e in header.enumerations if e.name == "ferry_type"]
    for constant in [each for enumeration in types for each in enumeration.constants]:
        if constant.name not in known:
            raise HeaderError(constant.place, f"value_types.py lacks `{constant.name}`")
