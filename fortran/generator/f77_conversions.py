"""The C statements that carry one argument from Fortran 77 and back, using fortran/f77."""

from dataclasses import dataclass, field

from .f77_routines import wide_outputs
from .roles import Argument, Call, Role


@dataclass
class Conversion:
    """The lists are phases: a call runs each phase for all arguments before the next."""

    dummy_type: str
    actual: str
    take: list[str] = field(default_factory=list)
    check_result: list[str] = field(default_factory=list)
    give: list[str] = field(default_factory=list)


def step(helper: str, *actuals: str) -> str:
    return f"ferry_f77_{helper}({', '.join(['&call', *actuals])})"


def hidden_length(argument: Argument) -> str:
    return f"{argument.name}_letters"


def convert(call: Call, argument: Argument) -> Conversion:
    name, base_type = argument.name, argument.parameter.base_type
    by_value = argument.parameter.pointer_depth == 0
    match argument.role:
        case Role.HANDLE | Role.REAL:
            return Conversion(f"{base_type} *", f"*{name}" if by_value else name)
        case Role.ADDRESS | Role.NEW_ARRAY:
            return Conversion("void **", f"*{name}" if argument.is_input else name)
        case Role.INTEGER | Role.LENGTH | Role.TYPE | Role.COMMUNICATOR:
            return _integer_in(argument) if by_value else _integer_out(call, argument)
        case Role.TEXT:
            return _text(argument)
        case Role.CALLBACK:
            return _callback(argument, *call.with_role(Role.CALLBACK_DATA))
        case Role.CALLBACK_DATA:
            return Conversion("", _local(argument))
        case Role.LIST:
            return _list(argument) if argument.is_input else _list_out(argument)
        case Role.ARRAY | Role.SCALAR:
            return _taken(argument, "void *", "void *", _array(argument))


def _local(argument: Argument) -> str:
    return f"{argument.name}_c"


def _quoted(argument: Argument) -> str:
    return f'"{argument.name}"'


def _taken(argument: Argument, dummy_type: str, c_type: str, value: str) -> Conversion:
    take = f"{c_type}{_local(argument)} = {value};"
    return Conversion(dummy_type, _local(argument), take=[take])


def _array(argument: Argument) -> str:
    return step("take_array", _quoted(argument), argument.name, str(int(argument.has("optional"))))


def _integer_in(argument: Argument) -> Conversion:
    if argument.parameter.base_type == "int64_t":
        return Conversion("f77_integer *", f"*{argument.name}")
    helper = "take_index" if argument.has("index") else "take_int32"
    value = step(helper, _quoted(argument), f"*{argument.name}")
    return _taken(argument, "f77_integer *", "int32_t ", value)


def _integer_out(call: Call, argument: Argument) -> Conversion:
    result = _taken(argument, "void *", f"{argument.parameter.base_type} ", "0")
    result.actual = f"&{_local(argument)}"
    value = _local(argument) + (" + 1" if argument.has("index") else "")
    size = "sizeof(f77_integer)"
    if argument in wide_outputs(call):
        size = "output_bytes"
        result.check_result = [step("require_room", _quoted(argument), value, size) + ";"]
    result.give = [step("give_integer", value, argument.name, size) + ";"]
    return result


def _text(argument: Argument) -> Conversion:
    fortran = (argument.name, hidden_length(argument))
    if argument.is_input:
        return _taken(argument, "char *", "const char *", step("take_text", *fortran))
    result = _taken(argument, "char *", "const char *", "NULL")
    result.actual = f"&{_local(argument)}"
    result.give = [step("give_text", _local(argument), *fortran) + ";"]
    return result


def _callback(argument: Argument, data: Argument) -> Conversion:
    form = argument.parameter.base_type.removeprefix("ferry_")
    relay = f"ferry_f77_take_{form}({argument.name}, &{_local(data)})"
    result = _taken(argument, f"f77_{form} ", f"ferry_{form} ", relay)
    result.take.insert(0, f"void *{_local(data)} = NULL;")
    return result


def _list(argument: Argument) -> Conversion:
    length = argument.parameter.traits.length
    count = str(length) if isinstance(length, int) else f"*{length}"
    if length == "ndim":
        count = "*ndim > F77_RANK_LIMIT ? 0 : *ndim"
    actuals = (_quoted(argument), _array(argument), count)
    if argument.parameter.base_type == "int64_t":
        value = step("take_list", *actuals, str(int(argument.has("index"))))
    else:
        value = step("take_index_list" if argument.has("index") else "take_constant_list", *actuals)
    return _taken(argument, "void *", f"const {argument.parameter.base_type} *", value)


def _list_out(argument: Argument) -> Conversion:
    extent = argument.parameter.extent or 0
    declaration = f"int64_t {_local(argument)}[{extent}] = {{0}};"
    result = Conversion("char *", _local(argument), take=[declaration])
    for index in range(extent):
        value, place = f"{_local(argument)}[{index}]", f"{argument.name} + {index} * output_bytes"
        result.check_result += [
            step("require_room", _quoted(argument), value, "output_bytes") + ";"
        ]
        result.give += [step("give_integer", value, place, "output_bytes") + ";"]
    return result
