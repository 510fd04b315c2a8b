"""The scenario of constraints, supports, extra couplings and sums of matrices."""

from .inputs import ENTRIES, ramp, tridiagonal, zeros


def constraints(f):
    plan = tridiagonal(f)
    f.matrix_set_constraints(plan, f.FIRST_DEPENDENT, [0, 2], [0, 1], [1.0, -2.0], [0.5])
    f.matrix_set_supports(plan, [2], [0.25], [1.0])
    f.matrix_set_couplings(plan, [0, 2], [2, 0], [0.5, 0.5])
    other = f.matrix_create_like(plan)
    f.matrix_set_values_host(other, ENTRIES)
    f.matrix_combine(other, 2.0, plan, 0.5, other)
    f.solver_solve_host(f.solver_create(other, f.CG), ramp(3), zeros(3))


SCENARIOS = [constraints]
