"""Runs a scenario, which calls Ferry as a Fortran program would: without lengths, types that
follow from arrays, or outputs. A test overrides `perform` to get between it and each call."""

import functools

from fortran.generator.declarations import TypeGetter
from fortran.generator.roles import Role

from .library import Handle
from .memory import DOUBLE, FLOAT, INT32, INT64, Array

C_TYPES = {"double": DOUBLE, "float": FLOAT, "int64_t": INT64}
# These differ from one run to the next.
UNREPEATABLE = {"seconds", "free_bytes"}


class Session:
    def __init__(self, library, device):
        self.library = library
        self.device = device
        self.alive = []
        self.steps = []  # each call with its values, which keeps the arrays alive
        self.results = []  # each call's name with all that it can have written
        self.undo_fallback = None  # set where a call goes on in another way if memory is short

    def run(self, scenario):
        self.start(scenario)
        self.finish()
        return self

    def start(self, scenario):
        self.observer = self.library.create("ferry_queue_create", self.device)
        self.queue = self.queue_create(self.device)
        scenario(self)

    def finish(self):
        while self.alive:
            self.call(f"{self.alive[-1].kind}_destroy", self.alive[-1])
        self.library.destroy(self.observer)

    def __getattr__(self, name):
        """A constant or a call, without its prefix."""
        if name.isupper():
            return self.library.constants[f"FERRY_{name}"]
        if f"ferry_{name}" not in self.library.calls:
            raise AttributeError(name)
        return functools.partial(self.call, f"ferry_{name}")

    def buffer(self, values, value_type=DOUBLE):
        return self.buffer_create_and_write(self.queue, values, type=value_type)

    def call(self, name, *inputs, **hidden):
        call = self.library.calls[name]
        values = self._values(call, list(inputs), hidden)
        self.steps.append((call, values))
        self.perform(call, values)
        self.alive = [each for each in self.alive if each not in released(call, inputs, values)]
        outputs = [output(e, values[e.name]) for e in call.arguments if is_result(e)]
        self.alive += [each for each in outputs if isinstance(each, Handle)]
        arrays = [values[each.name] for each in call.arguments if is_repeatable(each)]
        buffers = self.snapshot().values()
        self.results.append((name, [each.read() for each in [*buffers, *arrays]]))
        return outputs[0] if len(outputs) == 1 else outputs

    def perform(self, call, values):
        assert self.library.invoke(call, values) == 0, self.library.message()

    def wait(self):
        for handle in self.alive:
            if handle.kind == "ferry_queue":
                self.library.must("ferry_queue_finish", handle)

    def snapshot(self):
        """A copy of each buffer, once all work is done."""
        self.wait()
        copies = {}
        for handle in self.alive:
            if handle.kind == "ferry_buffer":
                copy = copies[handle] = self.library.mirror(handle)
                self.library.must("ferry_buffer_read", self.observer, handle, 0, copy, copy.count)
        return copies

    def save(self, values):
        """Gives a function that puts the buffers and a call's arrays back as they are now."""
        buffers = self.snapshot()
        arrays = {each: each.read() for each in values.values() if isinstance(each, Array)}

        def restore():
            self.wait()
            for handle, copy in buffers.items():
                self.library.must("ferry_buffer_write", self.observer, handle, 0, copy, copy.count)
            for array, data in arrays.items():
                array.write(data)

        return restore

    def discard(self, call, values):
        """Destroys what a call has created."""
        for each in filter(is_result, call.with_role(Role.HANDLE)):
            self.library.destroy(output(each, values[each.name]))

    def first_difference(self, other):
        pairs = zip(self.results, other.results, strict=True)
        return next((mine[0] for mine, theirs in pairs if mine != theirs), None)

    def _values(self, call, inputs, hidden):
        given = [each for each in call.visible() if not is_result(each)]
        values = dict(zip((each.name for each in given), inputs, strict=True)) | hidden
        for argument in call.arguments:
            if argument.role is Role.CALLBACK_DATA:
                values[argument.name] = None
            elif argument.parameter.pointer_depth and argument.role is not Role.TYPE:
                values[argument.name] = self._pointer(argument, values)
        return values

    def _pointer(self, argument, values):
        parameter, value = argument.parameter, values.get(argument.name)
        length = parameter.traits.length
        if is_result(argument):
            is_address = argument.role is Role.HANDLE or parameter.pointer_depth == 2
            value_type = INT64 if is_address else self._type(parameter, values, [])
            return Array(value_type, [0] * (length if isinstance(length, int) else 1))
        if argument.role is Role.HANDLE:
            return Array(INT64, [value.id])
        if argument.role in (Role.TEXT, Role.ADDRESS) or value is None:
            return value
        if isinstance(value, Array):  # It keeps its address from call to call.
            values |= {length: value.count, parameter.traits.type: value.type}
            return value
        items = [value] if argument.role is Role.SCALAR else value
        if isinstance(length, str):
            values.setdefault(length, len(items))
        return Array(self._type(parameter, values, items), items)

    def _type(self, parameter, values, items):
        source = parameter.traits.type
        if isinstance(source, TypeGetter):
            handle = values[source.handle]
            if isinstance(handle, Array):
                handle = Handle("", handle.values()[0])
            return self.library.ask(source.function, handle)
        if source is not None:
            is_integer = parameter.traits.integers_only or isinstance(items[0], int)
            return values.setdefault(source, INT32 if is_integer else DOUBLE)
        return C_TYPES.get(parameter.base_type, INT32)


def is_result(argument):
    """Whether the session provides the room, and returns the value."""
    has_own_length = argument.role is Role.ARRAY and isinstance(
        argument.parameter.traits.length, str
    )
    return argument.parameter.direction == "out" and not has_own_length


def is_repeatable(argument):
    is_address = argument.role is Role.HANDLE or argument.parameter.pointer_depth == 2
    return not (argument.is_input or is_address or argument.name in UNREPEATABLE)


def output(argument, array):
    values = array.values()
    if argument.role is Role.HANDLE:
        return Handle(argument.parameter.base_type, values[0])
    return values[0] if array.count == 1 else values


def released(call, inputs, values):
    names = [e.name for e in call.with_role(Role.HANDLE) if e.parameter.direction == "in,out"]
    kinds = [e.parameter.base_type for e in call.arguments if e.name in names]
    assert all(values[name].values() == [0] for name in names)
    return [each for each in inputs if isinstance(each, Handle) and each.kind in kinds]
