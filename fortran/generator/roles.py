"""Decides what each parameter is, or refuses it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .declarations import Function, Header, HeaderError, Parameter, TypeGetter
from .value_types import INTEGER_TYPES, OF_C_TYPE, VALUE_TYPES, ValueType


class Role(Enum):
    HANDLE = auto()
    INTEGER = auto()
    REAL = auto()
    TEXT = auto()
    ADDRESS = auto()
    CALLBACK = auto()
    CALLBACK_DATA = auto()  # follows a callback; Fortran uses it for the procedure's address
    COMMUNICATOR = auto()  # MPI_Comm in C; an integer or that of mpi_f08 in Fortran
    LIST = auto()  # a short array of integers, such as a shape
    ARRAY = auto()  # the caller's data
    SCALAR = auto()  # one value of any ferry_type
    NEW_ARRAY = auto()  # memory that the call allocates
    LENGTH = auto()  # known to Fortran from an array
    TYPE = auto()  # known to Fortran from an array


DATA_ROLES = (Role.ARRAY, Role.SCALAR, Role.NEW_ARRAY)


@dataclass(frozen=True)
class Argument:
    parameter: Parameter
    role: Role
    value_types: tuple[ValueType, ...] = ()

    @property
    def name(self) -> str:
        return self.parameter.name

    @property
    def is_input(self) -> bool:
        return self.parameter.direction == "in"

    def has(self, flag: str) -> bool:
        is_implied = flag == "optional" and self.role is Role.CALLBACK
        return is_implied or flag in self.parameter.traits.flags


@dataclass(frozen=True)
class Call:
    function: Function
    arguments: tuple[Argument, ...]

    @property
    def name(self) -> str:
        return self.function.name

    @property
    def symbol(self) -> str:
        """What Fortran links to. A call on a communicator has a twin that takes an MPI_Fint."""
        return f"{self.name}_fint" if self.with_role(Role.COMMUNICATOR) else self.name

    @property
    def is_collective(self) -> bool:
        """Whether it starts by agreeing on failures, as the description's last word says."""
        return self.function.doc.endswith("Collective.")

    def with_role(self, *roles: Role) -> list[Argument]:
        return [each for each in self.arguments if each.role in roles]

    def visible(self) -> list[Argument]:
        """The arguments that a Fortran caller passes."""
        hidden = (Role.LENGTH, Role.TYPE, Role.CALLBACK_DATA)
        return [each for each in self.arguments if each.role not in hidden]

    def measured_by(self, name: str) -> list[Argument]:
        """The caller's arrays whose length a parameter holds, optional ones last."""
        arrays = self.with_role(Role.LIST, Role.ARRAY)
        sharing = [each for each in arrays if each.parameter.traits.length == name]
        return sorted(sharing, key=lambda each: each.has("optional"))

    def typed_by(self, name: str) -> list[Argument]:
        return [each for each in self.arguments if each.parameter.traits.type == name]


class Classifier:
    def __init__(self, headers: list[Header]) -> None:
        self._handles = {each.name for header in headers for each in header.handles}
        self._enumerations = {each.name for header in headers for each in header.enumerations}
        self._callbacks = {each.name for header in headers for each in header.callbacks}
        self._functions = {each.name: each for header in headers for each in header.functions}

    def classify(self, function: Function) -> Call:
        if function.returns_text and function.parameters:
            raise HeaderError(function.place, "a function that returns text takes no parameters")
        call = Call(function, tuple(self._argument(each) for each in function.parameters))
        for argument in call.arguments:
            _check_callback(call, argument)
            _check_length(call, argument)
            self._check_type(call, argument)
        return Call(function, tuple(_hide_if_implied(call, each) for each in call.arguments))

    def _argument(self, parameter: Parameter) -> Argument:
        """Each case is one accepted form: C type, stars, constness and direction."""
        base = "int32_t" if parameter.base_type in self._enumerations else parameter.base_type
        family = "handle" if base in self._handles else base
        types: tuple[ValueType, ...] = (OF_C_TYPE[base],) if base in OF_C_TYPE else ()
        if base == "void":
            types = INTEGER_TYPES if parameter.traits.integers_only else VALUE_TYPES
        traits = parameter.traits.names()
        needed: set[str] = set()
        allowed: set[str] = set()
        depth = parameter.pointer_depth
        match (family, depth, parameter.is_const, parameter.direction):
            case ("handle", 0, False, "in") | ("handle", 1, False, "out" | "in,out"):
                role = Role.HANDLE
            case (_, 0, False, "in") if base in self._callbacks:
                role = Role.CALLBACK
            case ("MPI_Comm", 0, False, "in"):
                role, types = Role.COMMUNICATOR, INTEGER_TYPES
            case ("char", 1, True, "in") | ("char", 2, True, "out"):
                role = Role.TEXT
            case ("void", 1, _, "in") | ("void", 2, False, "out") if "address" in traits:
                role, needed = Role.ADDRESS, {"address"}
            case ("void", 1, True, "in") if "scalar" in traits:
                role, needed = Role.SCALAR, {"scalar", "type"}
            case ("void", 1, True, "in") | ("void", 1, False, "out" | "in,out"):
                role, needed, allowed = Role.ARRAY, {"length", "type"}, {"kept"}
            case ("void", 2, False, "out"):
                role, needed = Role.NEW_ARRAY, {"length", "type"}
            case ("int32_t", 1, True, "in") if parameter.base_type in self._enumerations:
                role, needed = Role.LIST, {"length"}
            case ("int32_t", 1, True, "in"):
                role, needed, allowed = Role.LIST, {"length", "index"}, {"optional"}
            case ("int64_t", 1, True, "in"):
                role, needed, allowed = Role.LIST, {"length"}, {"optional", "index"}
            case ("int64_t", 1, False, "out") if parameter.extent:
                role, needed = Role.LIST, {"length"}
            case ("int32_t", 0, False, "in") | ("int32_t", 1, False, "out"):
                role, allowed = Role.INTEGER, {"index"}
            case ("int64_t", 0, False, "in") | ("int64_t", 1, False, "out"):
                role = Role.INTEGER
            case ("float" | "double", 0, False, "in"):
                role = Role.REAL
            case ("float" | "double", 1, False, "out") if not traits:
                role = Role.REAL
            case ("float" | "double", 1, True, "in"):
                role, needed, allowed = Role.ARRAY, {"length"}, {"kept"}
            case ("float" | "double", 1, False, "out" | "in,out"):
                role, needed, allowed = Role.ARRAY, {"length"}, {"kept"}
            case _:
                form = f"[{parameter.direction}] {parameter.c_type()}"
                raise _refusal(parameter, f"is a `{form}`, which has no Fortran form")
        for trait in sorted(needed - traits):
            raise _refusal(parameter, f"needs the trait `{trait}`")
        for trait in sorted(traits - needed - allowed):
            raise _refusal(parameter, f"cannot have the trait `{trait}`")
        return Argument(parameter, role, types)

    def _check_type(self, call: Call, argument: Argument) -> None:
        parameter = argument.parameter
        source = parameter.traits.type
        if isinstance(source, TypeGetter):
            self._check_getter(call, argument, source)
        elif source is not None:
            inputs = [each for each in call.with_role(Role.INTEGER) if each.is_input]
            if source not in [e.name for e in inputs if e.parameter.base_type == "ferry_type"]:
                raise _refusal(parameter, f"takes its type from `{source}`, not a ferry_type input")
            sharing = call.typed_by(source)
            convertible = all(
                each.role is Role.ARRAY
                and each.parameter.traits.integers_only
                and not each.has("kept")
                for each in sharing
            )
            if len(sharing) > 1 and not convertible:
                problem = "which only `integer type` arrays that are not `kept` may do"
                raise _refusal(parameter, f"shares `{source}` with another, {problem}")

    def _check_getter(self, call: Call, argument: Argument, source: TypeGetter) -> None:
        handles = {each.name: each.parameter.base_type for each in call.with_role(Role.HANDLE)}
        if source.handle not in handles:
            raise _refusal(argument.parameter, f"names `{source.handle}`, not a handle parameter")
        expected = [handles[source.handle], "ferry_type *"]
        getter = self._functions.get(source.function)
        if getter is None or [each.c_type() for each in getter.parameters] != expected:
            problem = f"needs a function {source.function}({', '.join(expected)})"
            raise _refusal(argument.parameter, problem)


def _check_callback(call: Call, argument: Argument) -> None:
    following = call.arguments[call.arguments.index(argument) + 1 :]
    forms = [(each.role, each.parameter.c_type()) for each in following]
    if argument.role is Role.CALLBACK and forms != [(Role.ADDRESS, "void *")]:
        raise _refusal(argument.parameter, "must be followed by `void *data {address}` alone")


def _check_length(call: Call, argument: Argument) -> None:
    length = argument.parameter.traits.length
    if length is None or (isinstance(length, int) and argument.role is not Role.NEW_ARRAY):
        return
    if length not in [each.name for each in call.with_role(Role.INTEGER) if each.is_input]:
        raise _refusal(argument.parameter, f"has the length `{length}`, not an integer input")
    sharing = call.measured_by(str(length))
    if sharing and sharing[0].has("optional"):
        raise _refusal(argument.parameter, f"is optional, and no other array tells `{length}`")


def _hide_if_implied(call: Call, argument: Argument) -> Argument:
    if call.with_role(Role.CALLBACK) and argument == call.arguments[-1]:
        return replace(argument, role=Role.CALLBACK_DATA)
    if call.measured_by(argument.name):
        return replace(argument, role=Role.LENGTH)
    if call.typed_by(argument.name):
        return replace(argument, role=Role.TYPE)
    return argument


def _refusal(parameter: Parameter, problem: str) -> HeaderError:
    return HeaderError(parameter.place, f"`{parameter.name}` {problem}")
