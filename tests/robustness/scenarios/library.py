"""libferry_double through ctypes, with the signatures that the headers give."""

import argparse
import contextlib
import ctypes
import faulthandler
import resource
import tempfile
from dataclasses import dataclass
from pathlib import Path

from fortran.generator.headers import read_headers
from fortran.generator.interface import build_interface
from fortran.generator.roles import Role

from .memory import INT32, INT64, Array

INCLUDE = Path(__file__).parents[3] / "c_api/include"
MEMORY_CAP = 4 << 30
UNDER_ADDRESS_SANITIZER = hasattr(ctypes.CDLL(None), "__asan_init")
SCALARS = {"int64_t": ctypes.c_int64, "double": ctypes.c_double, "float": ctypes.c_float}
PROGRESS = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_int64, ctypes.c_double, ctypes.c_void_p)


@dataclass(frozen=True)
class Handle:
    kind: str
    id: int


class HandleStruct(ctypes.Structure):
    _fields_ = (("id", ctypes.c_int64),)


def to_c(argument, value):
    if isinstance(value, Handle):
        return HandleStruct(value.id)
    if isinstance(value, Array):
        return ctypes.c_void_p(value.address)
    if argument.role is Role.TEXT and value is not None:
        return value.encode(errors="surrogateescape")
    if argument.role is Role.CALLBACK:
        return value
    if argument.parameter.pointer_depth or argument.role is Role.COMMUNICATOR:
        return ctypes.c_void_p(value)
    return SCALARS.get(argument.parameter.base_type, ctypes.c_int32)(value)


class Library:
    def __init__(self, path, with_mpi, folder):
        serial = build_interface(read_headers(INCLUDE))
        mpi = build_interface(read_headers(INCLUDE, "ferry_mpi"), base=serial)
        self.with_mpi = with_mpi
        self.calls = serial.calls | mpi.calls
        self.calls_to_cover = set((mpi if with_mpi else serial).calls)
        self.constants = {each.name: each.value for each in serial.constants() + mpi.constants()}
        self.enumerations = {
            each.name: [constant.value for constant in each.constants]
            for header in serial.headers + mpi.headers
            for each in header.enumerations
        }
        self.c = ctypes.CDLL(path, mode=ctypes.RTLD_GLOBAL)
        self.c.ferry_last_error.restype = self.c.double_disarm.restype = ctypes.c_char_p
        for name in ("live_objects", "live_bytes", "heap_bytes"):
            getattr(self.c, f"double_{name}").restype = ctypes.c_int64
        self.rank, self.size = 0, 1
        if with_mpi:
            self.c.world_communicator.restype = ctypes.c_void_p
            self.c.world_null_communicator.restype = ctypes.c_void_p
            self.rank, self.size = self.c.world_start(), self.c.world_size()
            shared = ctypes.create_string_buffer(folder.encode(), 4096)
            self.c.world_broadcast(shared, len(shared))
            folder = shared.value.decode()
        self.folder = Path(folder)
        chosen = Array(INT32, [0])
        self.must("ferry_device_select", "", chosen)
        self.device = chosen.values()[0] // 2 * 2
        self.twin = self.device + 1
        self.has_opencl = (
            self.c.ferry_device_select(b"opencl", ctypes.c_void_p(chosen.address)) == 0
        )
        if not self.has_opencl:
            self.calls_to_cover.discard("ferry_queue_wrap_opencl")

    def invoke(self, call, values):
        """`values` has an entry for each parameter's name."""
        return getattr(self.c, call.name)(*(to_c(e, values[e.name]) for e in call.arguments))

    def status_of(self, name, *values):
        call = self.calls[name]
        names = [each.name for each in call.arguments]
        return self.invoke(call, dict(zip(names, values, strict=True)))

    def must(self, name, *values):
        assert self.status_of(name, *values) == 0, self.message()

    def message(self):
        return self.c.ferry_last_error().decode(errors="replace")

    def ask(self, getter, handle, value_type=INT32):
        answer = Array(value_type, [0])
        self.must(getter, handle, answer)
        return answer.values()[0]

    def create(self, name, *values):
        result = Array(INT64, [0])
        self.must(name, *values, result)
        return Handle(self.calls[name].arguments[-1].parameter.base_type, result.values()[0])

    def destroy(self, handle):
        self.must(f"{handle.kind}_destroy", Array(INT64, [handle.id]))

    def mirror(self, buffer):
        """A host array of a buffer's type and length."""
        value_type = self.ask("ferry_buffer_get_type", buffer)
        return Array(value_type, [0] * self.ask("ferry_buffer_get_count", buffer, INT64))

    def live(self):
        return self.c.double_live_objects(), self.c.double_live_bytes()

    def count_ranks(self, condition):
        return self.c.world_sum(int(bool(condition))) if self.with_mpi else int(bool(condition))


@contextlib.contextmanager
def from_command_line():
    """The library, and the names of the scenarios that were asked for."""
    parser = argparse.ArgumentParser()
    parser.add_argument("library")
    parser.add_argument("--mpi", action="store_true", help="take the scenarios of ferry_mpi.h")
    parser.add_argument("--only", nargs="+", default=[], metavar="SCENARIO")
    options = parser.parse_args()
    if not UNDER_ADDRESS_SANITIZER:  # It reserves terabytes, and has a cap of its own.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    with tempfile.TemporaryDirectory() as folder:
        library = Library(options.library, options.mpi, folder)
        faulthandler.enable()
        yield library, options.only
        if options.mpi:
            library.c.world_end()
