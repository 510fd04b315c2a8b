"""Scenarios of the tridiagonal and the Helmholtz solver."""

from .inputs import ramp, zeros


def tridiagonal(f):
    plan = f.tridiagonal_create(f.queue, f.DOUBLE, [4, 3], 1)
    f.tridiagonal_get_type(plan)
    f.tridiagonal_get_coefficient_type(plan)
    f.tridiagonal_set_cyclic(plan, 1)
    f.tridiagonal_set_layout(plan, [5, 3], [1, 0])
    own = [[value] * 12 for value in (1.0, 4.0, 2.0)]
    f.tridiagonal_factor(plan, *map(f.buffer, own))
    f.tridiagonal_factor_host(plan, *own)
    f.tridiagonal_solve(plan, f.buffer(ramp(15)), f.buffer(zeros(15)))
    shared = [row[:3] for row in own]
    f.tridiagonal_factor_shared(plan, *map(f.buffer, shared))
    f.tridiagonal_factor_shared_host(plan, *shared)
    f.tridiagonal_solve_host(plan, ramp(15), zeros(15))
    f.tridiagonal_solve_in_place(plan, f.buffer(ramp(15)))
    f.tridiagonal_solve_in_place_host(plan, ramp(15))


def channel_walls(f):
    return [f.WALL_PERIODIC] * 4 + [f.WALL_DIRICHLET] * 2


def helmholtz(f):
    plan = f.helmholtz_create(f.queue, f.DOUBLE, [4, 2, 3], [1.0, 2, 1], channel_walls(f))
    f.helmholtz_get_type(plan)
    f.helmholtz_set_centring(plan, [f.CENTRED_CELLS, f.CENTRED_CELLS, f.CENTRED_FACES])
    f.helmholtz_set_stretching(plan, [0.0, 1, 3, 4])
    f.helmholtz_set_layout(plan, [5, 2, 3], [1, 0, 0])
    f.helmholtz_solve(plan, f.buffer(ramp(30)), f.buffer(zeros(30)))
    f.helmholtz_solve_in_place(plan, f.buffer(ramp(30)))
    f.helmholtz_solve_in_place_host(plan, ramp(30))
    f.helmholtz_set_shift(plan, 2.0)
    f.helmholtz_set_wall_values(plan, [0.0, 0, 0, 0, 1, 2])
    f.helmholtz_set_wall_profile(plan, 4, f.buffer(ramp(8)))
    f.helmholtz_set_wall_profile_host(plan, 5, ramp(8))
    f.helmholtz_solve_host(plan, ramp(30), zeros(30))


SCENARIOS = [tridiagonal, helmholtz]
