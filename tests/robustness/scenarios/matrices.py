"""Scenarios of sparse matrices, their storage formats and the solvers."""

from .inputs import COLUMNS, ENTRIES, GO_ON, ROWS, STARTS, chain, ramp, tridiagonal, zeros


def matrix(f):
    plan = tridiagonal(f)
    f.matrix_get_row_count(plan)
    f.matrix_get_entry_count(plan)
    f.matrix_get_csr_pattern(plan, [0] * 4, [0] * 7)
    f.matrix_set_values(plan, f.buffer(ENTRIES))
    f.matrix_add_entries(plan, [0, 1], [1, 0], [0.5, 0.5])
    f.matrix_get_csr_values(plan, f.buffer(zeros(7)))
    f.matrix_get_csr_values_host(plan, zeros(7))
    f.matrix_multiply(plan, f.buffer(ramp(3)), f.buffer(zeros(3)))
    f.matrix_multiply_host(plan, ramp(3), zeros(3))


def storage(f):
    plan, values = tridiagonal(f), f.buffer(zeros(7))
    f.storage_create_diagonal(plan, f.BY_ROWS, 1)
    f.storage_create_skyline(plan, f.LOWER_TRIANGLE, [0, 2, 4])
    rows = f.storage_create_compressed(plan, f.BY_ROWS, f.WHOLE_MATRIX, 1, STARTS, COLUMNS)
    listed = f.storage_create_listed(plan, f.WHOLE_MATRIX, ROWS, COLUMNS)
    f.storage_overwrite(rows, plan, values)
    f.storage_add(listed, plan, values)
    f.storage_overwrite_host(listed, plan, zeros(7))
    f.storage_add_host(rows, plan, ramp(7))


def solvers(f):
    plan = tridiagonal(f)
    for method in (f.CG, f.BICGSTAB, f.GMRES):
        solver = f.solver_create(plan, method)
        f.solver_set_tolerance(solver, 1e-3)
        f.solver_solve(solver, f.buffer(ramp(3)), f.buffer(zeros(3)))
    f.solver_set_preconditioner(solver, f.CHEBYSHEV)
    f.solver_set_chebyshev_degree(solver, 2)
    f.solver_set_max_iterations(solver, 50)
    f.solver_set_restart(solver, 3)
    f.solver_set_initial_guess(solver, 1)
    f.solver_set_progress(solver, GO_ON)
    f.solver_solve_host(solver, ramp(3), ramp(3))
    f.solver_get_residual(solver)
    f.solver_get_history(solver, zeros(f.solver_get_iteration_count(solver) + 1))


def multigrid(f):
    node = f.matrix_create_csr(f.queue, f.WHOLE_MATRIX, 2, 0, [0, 1, 2, 3, 4], [0, 1, 2, 3])
    f.matrix_set_coordinates(node, 2, f.buffer(ramp(4)))
    f.matrix_set_coordinates_host(node, 2, ramp(4))
    f.matrix_set_near_null_space(node, 2, f.buffer(ramp(8)))
    f.matrix_set_near_null_space_host(node, 2, ramp(8))
    count = 320  # Enough for a level of aggregates.
    solver = f.solver_create(chain(f, count), f.CG)
    f.solver_set_preconditioner(solver, f.MULTIGRID)
    f.solver_keep_preconditioner(solver, 1)
    f.solver_set_tolerance(solver, 0.1)
    f.solver_solve(solver, f.buffer(ramp(count)), f.buffer(zeros(count)))
    f.solver_get_preconditioner(solver)


def eigenvalues(f):
    stiffness = tridiagonal(f)
    f.eigensolver_create_lumped(stiffness, f.buffer(ramp(3)))
    f.eigensolver_create(stiffness, tridiagonal(f))
    solver = f.eigensolver_create_lumped_host(stiffness, ramp(3))
    f.eigensolver_set_preconditioner(solver, f.BLOCK_JACOBI)
    f.eigensolver_set_tolerance(solver, 1e-3)
    f.eigensolver_set_max_iterations(solver, 50)
    f.eigensolver_set_progress(solver, GO_ON)
    f.eigensolver_solve(solver, zeros(2))
    f.eigensolver_get_vectors(solver, f.buffer(zeros(6)))
    f.eigensolver_get_vectors_host(solver, zeros(6))
    f.eigensolver_get_residuals(solver, zeros(2))
    f.eigensolver_get_iteration_count(solver)


SCENARIOS = [matrix, storage, solvers, multigrid, eigenvalues]
