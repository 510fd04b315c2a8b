"""Scenarios for callers with operators, preconditioners and solvers of their own."""

import ctypes

from .inputs import ramp, tridiagonal, zeros
from .library import HandleStruct

DOUBLES = ctypes.POINTER(ctypes.c_double)
OPERATOR = ctypes.CFUNCTYPE(ctypes.c_int32, HandleStruct, HandleStruct, ctypes.c_void_p)
HOST_OPERATOR = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_int64, DOUBLES, DOUBLES, ctypes.c_void_p)


@HOST_OPERATOR
def double_on_host(count, given, result, _data):
    for index in range(count):
        result[index] = 2 * given[index]
    return 0


def callbacks(f):
    def copy(given, result, _data):
        zero, count = ctypes.c_int64(0), ctypes.c_int64(3)
        queue = HandleStruct(f.queue.id)
        return f.library.c.ferry_buffer_copy(queue, given, zero, result, zero, count)

    f.identity = OPERATOR(copy)  # The session keeps it alive.
    solver = f.solver_create_matrix_free(f.queue, 3, f.CG)
    f.solver_set_absolute_tolerance(solver, 1e-3)
    f.solver_set_operator_host(solver, double_on_host)
    f.solver_set_own_preconditioner(solver, f.identity)
    f.solver_solve_host(solver, ramp(3), zeros(3))
    f.solver_set_operator(solver, f.identity)
    f.solver_set_own_preconditioner_host(solver, double_on_host)
    f.solver_solve_host(solver, ramp(3), zeros(3))


def own_loop(f):
    solver, vectors = f.solver_create(tridiagonal(f), f.CG), f.vectors_create(f.queue, 3)
    x, y = f.buffer(ramp(3)), f.buffer(zeros(3))
    f.solver_precondition(solver, x, y)
    f.solver_precondition_host(solver, ramp(3), zeros(3))
    f.vectors_axpby(vectors, 2.0, x, 0.5, y)
    f.vectors_axpby_host(vectors, 2.0, ramp(3), 0.5, ramp(3))
    f.vectors_dot(vectors, x, y)
    f.vectors_dot_host(vectors, ramp(3), ramp(3))
    f.vectors_norm(vectors, f.TWO_NORM, x)
    f.vectors_norm_host(vectors, f.MAX_NORM, ramp(3))


def market_files(f):
    matrix, array = str(f.library.folder / "matrix.mtx"), str(f.library.folder / "array.mtx")
    f.market_write_matrix(tridiagonal(f), matrix)
    f.market_get_shape(matrix)
    f.matrix_get_csr_values_host(f.market_read_matrix(f.queue, matrix, 3, 0), zeros(9))
    f.market_write_array(f.queue, array, 3, 2, f.buffer(ramp(6)))
    f.market_read_array_host(array, 3, 2, zeros(6))
    f.market_write_array_host(array, 3, 2, ramp(6))
    f.market_read_array(f.queue, array, 3, 2, f.buffer(zeros(6)))


SCENARIOS = [callbacks, own_loop, market_files]
