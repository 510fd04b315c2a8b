"""Writes the reference: a Markdown page for each header, with C and Fortran side by side."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from . import f77_routines, fortran_text
from .c_module import interoperable_type
from .declarations import Enumeration, Header, TypeGetter
from .interface import Interface
from .roles import Argument, Call, Role

BANNER = "<!-- Generated from the C headers by `python3 -m fortran.generator`. Do not edit. -->"


def reference_pages(interface: Interface, mpi: Interface) -> dict[str, str]:
    """The text of each page by its file name."""
    index = [
        "# Reference",
        _summary(interface.headers[0].doc),
        "In C, include `ferry.h`. In Fortran, say `use ferry`; [Fortran](../fortran.md) describes"
        " the module. [Terms](../terms.md) defines the words that these pages use.",
        _contents(interface),
        "## MPI",
        mpi.headers[0].doc,
        _contents(mpi),
    ]
    pages = {"README.md": index}
    for library in (interface, mpi):
        pages |= {_page_name(each): _page(library, each) for each in library.headers[1:]}
    return {name: "\n\n".join([BANNER, *blocks]) + "\n" for name, blocks in pages.items()}


def _contents(interface: Interface) -> str:
    rows = [(f"[{e.name}]({_page_name(e)})", _summary(e.doc)) for e in interface.headers[1:]]
    return _table(("Header", "Contents"), rows)


def _page_name(header: Header) -> str:
    path = PurePosixPath(header.name)
    return f"{'mpi_' if path.parent.name == 'ferry_mpi' else ''}{path.stem}.md"


def _summary(doc: str) -> str:
    return doc.partition("\n\n")[0].replace("\n", " ")


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines
    )


def _page(interface: Interface, header: Header) -> list[str]:
    blocks = [f"# {header.name}", header.doc]
    if header.handles:
        rows = [(f"`{e.name}`", f"`type({e.name})`", _summary(e.doc)) for e in header.handles]
        blocks += ["## Handles", _table(("C", "Fortran", "Meaning"), rows)]
    for each in header.callbacks:
        in_fortran = "In Fortran it is a [function without `data`](../fortran.md#callbacks)."
        blocks += [f"## {each.name}", each.doc, f"```c\n{each.prototype}\n```", in_fortran]
    if header.enumerations:
        blocks.append("## Constants")
        blocks += [block for each in header.enumerations for block in _enumeration(each)]
    blocks.append("## Calls")
    for function in header.functions:
        blocks += _call(interface, interface.calls[function.name])
    return blocks


def _enumeration(enumeration: Enumeration) -> list[str]:
    rows = [(f"`{each.name}`", str(each.value), each.doc) for each in enumeration.constants]
    return [f"### {enumeration.name}", enumeration.doc, _table(("Name", "Value", "Meaning"), rows)]


def _call(interface: Interface, call: Call) -> list[str]:
    blocks = [
        f"### {call.name}",
        call.function.doc,
        f"```c\n{call.function.prototype}\n```",
        f"```fortran\n{fortran_text.render(_fortran_usage(interface, call))}```",
        f"[Fortran 77](../fortran77.md): `{f77_routines.usage(call)}`",
    ]
    if call.arguments:
        heading = ("Parameter", "Direction", "C", "Fortran", "Meaning")
        blocks.append(_table(heading, [_row(call, each) for each in call.arguments]))
    return blocks


def _fortran_usage(interface: Interface, call: Call) -> list[str]:
    if call.function.returns_text:
        return [f"text = {call.name}()  ! a string as long as the text"]
    required = [each.name for each in call.visible() if not each.has("optional")]
    optional = [each.name for each in call.visible() if each.has("optional")] + ["stat", "errmsg"]
    arguments = ", ".join(required) + "".join(f" [, {name}]" for name in optional)
    names = [call.name, interface.generic_of(call)]
    return [f"call {name}({arguments})" for name in names if name]


def _row(call: Call, argument: Argument) -> list[str]:
    parameter = argument.parameter
    in_c, in_fortran = [f"`{parameter.c_type()}`"], [_fortran_form(call, argument)]
    if parameter.traits.length is not None:
        in_c += [] if parameter.extent else [f"`{parameter.traits.length}` values"]
    if argument.has("index"):
        in_c.append("from 0")
        in_fortran.append("from 1")
    if argument.has("optional"):
        in_c.append("may be NULL")
        in_fortran.append("optional")
    meaning = parameter.doc
    if isinstance(parameter.traits.type, TypeGetter):
        meaning += f" Its type is what {parameter.traits.type.function}() gives."
    if argument.has("kept"):
        in_fortran.append("contiguous, `target`")
        meaning += " Ferry uses its address after the call has returned."
    return [
        f"`{argument.name}`",
        parameter.direction,
        ", ".join(in_c),
        ", ".join(in_fortran),
        meaning,
    ]


def _fortran_form(call: Call, argument: Argument) -> str:
    length = argument.parameter.traits.length
    match argument.role:
        case Role.HANDLE | Role.REAL | Role.ADDRESS:
            return f"`{interoperable_type(argument)}`"
        case Role.CALLBACK:
            return f"`procedure({argument.parameter.base_type})`"
        case Role.CALLBACK_DATA:
            return "left out"
        case Role.INTEGER:
            return "integer"
        case Role.COMMUNICATOR:
            return "integer or `type(MPI_Comm)`"
        case Role.TEXT:
            return "`character(len=*)`"
        case Role.LIST:
            return f"integer({length if isinstance(length, int) else ':'})"
        case Role.ARRAY:
            return f"{_value_types(argument)} array of any rank"
        case Role.SCALAR:
            return f"{_value_types(argument)} scalar"
        case Role.NEW_ARRAY:
            return f"{_value_types(argument)} pointer of rank 1"
        case Role.LENGTH | Role.TYPE:
            sources = call.measured_by(argument.name) or call.typed_by(argument.name)
            return "left out: taken from " + ", ".join(f"`{each.name}`" for each in sources)


def _value_types(argument: Argument) -> str:
    if len(argument.value_types) == 1:
        return f"`{argument.value_types[0].fortran}`"
    return "integer" if argument.parameter.traits.integers_only else "numeric"
