! Arrays whose extents contradict a plan are refused, and those in the plan's memory order pass.
program extents
  use checks
  use ferry
  implicit none
  type(ferry_queue) :: queue
  integer :: stat

  call ferry_queue_open('', queue)
  call test_fft()
  call test_transpose_and_box()
  call test_poisson_and_particles()
  call test_ensemble()
  call test_bricks()
  call test_mixed_mesh()
  call test_arrays_from_zero()
  call ferry_queue_destroy(queue)

contains

  subroutine refused(given, needed)
    character(len=*), intent(in) :: given, needed
    call check_refused(stat, FERRY_ERROR_ARGUMENT, given//', but this call needs '//needed)
  end subroutine refused

  subroutine test_fft()
    type(ferry_fft) :: fft
    real(real64) :: u(0:9, 0:7), flat(48), longer(8, 9), thin(8, 1, 6), batch(8, 6, 2)
    complex(real64) :: s(5, 6), full(8, 6), spectra(5, 7, 2)
    u = 0
    u(1:8, 1:6) = 1
    flat = 1
    longer = 1
    thin = 1
    batch = 1
    s = -1
    call ferry_fft_create(queue, FERRY_DOUBLE, [8, 6], fft)
    call ferry_fft_forward(fft, u, s, stat)
    call refused('in has the shape (10, 8)', '(8, 6)')
    call check(all(s%re < 0), 'a refusal writes nothing')
    call ferry_fft_forward(fft, flat, full, stat)
    call refused('out has the shape (8, 6)', '(5, 6)')
    call ferry_fft_forward(fft, longer, s)
    call check_close([s(1, 1)%re], [48.0_real64], 1e-14_real64, 'a longer last axis')
    call ferry_fft_forward(fft, thin, s)
    call ferry_fft_forward_in_place(fft, longer, stat)
    call refused('(8, 9)', '(10, 6)')
    call ferry_fft_set_batch(fft, 2)
    call ferry_fft_forward(fft, batch, spectra, stat)
    call refused('(5, 7, 2)', '(5, 6, 2)')
    call ferry_fft_set_batch(fft, 1)
    call ferry_fft_set_signal_layout(fft, shape(u), [1, 1])
    s = 0
    call ferry_fft_forward(fft, u, s)
    call check_close([s(1, 1)%re], [48.0_real64], 1e-14_real64, 'ghost cells with a layout')
    call ferry_fft_destroy(fft)
  end subroutine test_fft

  subroutine test_transpose_and_box()
    type(ferry_transpose) :: plan
    type(ferry_buffer) :: buffer
    real(real64) :: a(4, 3, 2), b(2, 4, 3), wrong(4, 3, 2), merged(2, 12)
    a = cube(4, 3, 2)
    call ferry_transpose_create(queue, FERRY_DOUBLE, shape(a), [3, 1, 2], plan)
    call ferry_transpose_run(plan, a, wrong, stat)
    call refused('out has the shape (4, 3, 2)', '(2, 4, 3)')
    call ferry_transpose_run(plan, a, merged)
    call check_same([merged], [transpose(reshape(a, [12, 2]))], 'merged axes')
    call ferry_transpose_destroy(plan)
    call ferry_buffer_create_and_write(queue, a, buffer)
    call ferry_buffer_read_box(queue, [2, 2, 2], buffer, shape(a), [0, 0, 0], b, shape(a), &
                               [0, 0, 0], stat)
    call refused('(2, 4, 3)', '(4, 3, 2)')
    call ferry_buffer_destroy(buffer)
  end subroutine test_transpose_and_box

  subroutine test_poisson_and_particles()
    type(ferry_poisson) :: poisson
    type(ferry_particles) :: particles
    real(real64) :: rho(0:7, 0:7, 0:7), phi(6, 6, 6), first(3, 6, 6, 6), field(6, 6, 6, 3)
    real(real64) :: deeper(6, 6, 7, 3)
    complex(real64) :: spectrum(4, 6), factor(6, 4)
    rho = 0
    phi = 0
    first = 0
    spectrum = 1
    factor = 1
    call ferry_poisson_create(queue, FERRY_DOUBLE, shape(phi), ramp(3), poisson)
    call ferry_poisson_solve(poisson, rho, phi, stat)
    call refused('rho has the shape (8, 8, 8)', '(6, 6, 6)')
    call ferry_poisson_field(poisson, phi, first, stat)
    call refused('(3, 6, 6, 6)', '(6, 6, 6, 3)')
    call ferry_poisson_solve_fields(poisson, phi, field, deeper, stat)
    call refused('magnetic has the shape (6, 6, 7, 3)', '(6, 6, 6, 3)')
    call ferry_poisson_multiply(poisson, spectrum, factor, 1.0_real64, stat)
    call refused('(6, 4)', '(4, 6)')
    call ferry_poisson_destroy(poisson)
    call ferry_particles_create(queue, FERRY_DOUBLE, 1, particles)
    call ferry_particles_set_grid(particles, [6, 6, 1], ramp(3), ramp(3))
    call ferry_particles_gather(particles, field(:, :, :3, :), FERRY_PARTICLE_EX, stat)
    call refused('(6, 6, 3, 3)', '(6, 6, 1, 3)')
    call ferry_particles_destroy(particles)
  end subroutine test_poisson_and_particles

  subroutine test_ensemble()
    type(ferry_ode) :: ode
    real(real64) :: x(2, 4), by_member(4, 2), out(2, 3, 4)
    x = 1
    by_member = 1
    call ferry_ode_create(queue, FERRY_DOUBLE, 2, 0, &
                          'real rhs(System s, long i, real t) { return 1; }', ode)
    call ferry_ode_set_member_count(ode, 4)
    call ferry_ode_advance(ode, 0.0_real64, 1.0_real64, by_member, stat)
    call refused('(4, 2)', '(2, 4)')
    call ferry_ode_run(ode, ramp(4), x, out, stat)
    call refused('(2, 3, 4)', '(2, 4, 3)')
    call ferry_ode_destroy(ode)
  end subroutine test_ensemble

  ! Two unit bricks on 3 x 2 x 2 nodes. 3 divides the 12 nodes, so sizes alone cannot tell.
  subroutine test_bricks()
    integer, parameter :: brick(8) = [1, 2, 5, 4, 7, 8, 11, 10]
    type(ferry_fem) :: fem
    type(ferry_matrix) :: matrix
    type(ferry_solver) :: solver
    type(ferry_storage) :: storage
    real(real64) :: grid(3, 3, 2, 2), xyz(3, 12), padded(4, 12), u(3, 12), loads(12, 3)
    real(real64) :: volumes(8, 2), stress(6, 27, 2), km(24, 24, 2), blocks(12, 3, 3)
    integer :: kon(8, 2), nf(3, 12), i, j, k
    grid = reshape([(((i, j, k, i=0, 2), j=0, 1), k=0, 1)], shape(grid))
    xyz = reshape(grid, shape(xyz))
    kon = reshape([brick, brick + 1], shape(kon))
    nf = reshape([(i, i=1, 36)], shape(nf))
    u = 0
    loads = 0
    padded = 0
    call ferry_fem_create(queue, FERRY_ELASTICITY, 12, 1, fem)
    call ferry_fem_add_elements(fem, FERRY_HEX8, 8, transpose(kon), stat)
    call refused('(2, 8)', '(8, :)')
    call ferry_fem_add_elements(fem, FERRY_HEX8, 8, kon)
    call ferry_fem_set_materials(fem, reshape(ramp(6)/20, [3, 2]), stat)
    call refused('(3, 2)', '(2, :)')
    call ferry_fem_set_materials(fem, [1.0_real64, 0.3_real64])
    call ferry_fem_set_equations(fem, transpose(nf), stat)
    call refused('(12, 3)', '(3, 12)')
    call ferry_fem_set_prescribed(fem, kon, transpose(kon), ramp(16), stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'shape (2, 8) but nodes has (8, 2)')

    ! The caller's numbers decide which way a table of loads lies.
    call ferry_fem_add_loads(fem, loads, stat)
    call refused('(12, 3)', '(3, 12)')
    call ferry_fem_set_equations(fem, transpose(reshape(nf, [12, 3])))
    call ferry_fem_set_solution(fem, loads)
    call ferry_fem_set_solution(fem, u, stat)
    call refused('(3, 12)', '(12, 3)')
    call ferry_fem_set_equations(fem, nf)

    call ferry_fem_set_coordinates(fem, transpose(xyz), stat)
    call refused('(12, 3)', '(3, 12)')
    padded(:3, :) = xyz
    call ferry_fem_set_coordinates(fem, padded, stat)
    call refused('(4, 12)', '(3, 12)')
    call ferry_fem_set_leading_dimension(fem, FERRY_COORDINATES, 4)
    call ferry_fem_set_coordinates(fem, padded)
    call ferry_fem_set_leading_dimension(fem, FERRY_COORDINATES, 60)
    call ferry_fem_set_element_coordinates_host(fem, FERRY_NODES_FIRST, cube(20, 3, 2), stat)
    call refused('(20, 3, 2)', '(60, 2)')
    call ferry_fem_set_leading_dimension(fem, FERRY_COORDINATES, 0)
    call ferry_fem_set_coordinates(fem, grid)
    call ferry_fem_get_point_results(fem, FERRY_POINT_VOLUME, volumes)
    call check_close([volumes], spread(0.125_real64, 1, 16), 1e-14_real64, 'nodes on a grid')
    call ferry_fem_get_point_results(fem, FERRY_POINT_STRESS, stress, stat)
    call refused('(6, 27, 2)', '(6, 8, 2)')

    km = 0
    call ferry_fem_create_matrix(fem, matrix)
    call ferry_fem_assemble_element_matrices(fem, matrix, reshape(km, [2, 24, 24]), stat)
    call refused('(2, 24, 24)', '(3, 8, 3, 8, 2)')
    call ferry_fem_assemble_element_matrices(fem, matrix, km)
    call ferry_solver_create(matrix, FERRY_CG, solver)
    call ferry_solver_solve(solver, loads, u, stat)
    call refused('rhs has the shape (12, 3)', '(3, 12)')
    call ferry_storage_create_diagonal(matrix, FERRY_BY_ROWS, 3, storage)
    call ferry_storage_overwrite(storage, matrix, blocks, stat)
    call refused('(12, 3, 3)', '(3, 3, :)')
    call ferry_storage_destroy(storage)
    call ferry_solver_destroy(solver)
    call ferry_matrix_destroy(matrix)
    call ferry_fem_destroy(fem)
  end subroutine test_bricks

  subroutine test_mixed_mesh()
    type(ferry_fem) :: fem
    real(real64) :: vectors(6, 2), rhs(6)
    vectors = 1
    rhs = 0
    call ferry_fem_create(queue, FERRY_DIFFUSION, 6, 1, fem)
    call ferry_fem_add_elements(fem, FERRY_TET4, 1, [1, 2, 3, 4])
    call ferry_fem_add_elements(fem, FERRY_PRISM6, 1, [1, 2, 3, 4, 5, 6])
    call ferry_fem_add_element_vectors(fem, vectors, rhs, stat)
    call refused('(6, 2)', '(1, 10); the elements differ in size')
    call ferry_fem_add_element_vectors(fem, [vectors], rhs)
    call check_same(rhs, real([2, 2, 2, 2, 1, 1], real64), 'packed element vectors')
    ! Smith and Griffiths's programs declare loads(0:neq).
    call ferry_fem_set_equations(fem, [0, 0, 1, 2, 3, 4])
    call ferry_fem_add_element_vectors(fem, [vectors], rhs(:5), stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'pass a(1:neq)')
    call ferry_fem_add_element_vectors(fem, [vectors], rhs(:4))
    call ferry_fem_add_element_vectors(fem, [vectors], rhs)
    call ferry_fem_destroy(fem)
  end subroutine test_mixed_mesh

  ! A square with one node held, so that (0:neq) is also as long as the list of all unknowns.
  subroutine test_arrays_from_zero()
    type(ferry_fem) :: fem
    type(ferry_matrix) :: matrix
    type(ferry_solver) :: solver
    type(ferry_eigensolver) :: modes
    real(real64) :: flat(0:3), column(0:3, 1), columns(0:3, 2), values(2)
    call ferry_fem_create_general(queue, FERRY_DIFFUSION, FERRY_PLANE_STRAIN, 1, 4, 1, fem)
    call ferry_fem_add_elements(fem, FERRY_QUAD4, 1, [1, 2, 3, 4])
    call ferry_fem_set_equations(fem, [0, 1, 2, 3])
    call ferry_fem_create_matrix(fem, matrix)
    call ferry_fem_set_coordinates(fem, real([0, 0, 1, 0, 1, 1, 0, 1], real64))
    call ferry_fem_set_materials(fem, [1.0_real64])
    call ferry_fem_assemble(fem, matrix)

    flat = 1
    column = 1
    call ferry_solver_create(matrix, FERRY_CG, solver)
    call ferry_solver_solve(solver, flat, columns(1:, 1), stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'pass a(1:neq)')
    call ferry_solver_solve(solver, flat(1:), column, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'pass a(1:neq, :)')
    call ferry_matrix_set_near_null_space(matrix, 1, column, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'pass a(1:neq, :)')

    call ferry_eigensolver_create_lumped(matrix, flat(1:), modes)
    call ferry_eigensolver_solve(modes, values(:1))
    call ferry_eigensolver_get_vectors(modes, flat, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'pass a(1:neq)')
    call ferry_eigensolver_get_vectors(modes, column, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'pass a(1:neq, :)')
    call ferry_eigensolver_solve(modes, values)
    call ferry_eigensolver_get_vectors(modes, columns, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'pass a(1:neq, :)')
    call ferry_eigensolver_get_vectors(modes, columns(1:, :))
    call check_close([sum(columns(1:, :)**2, 1)], [1.0_real64, 1.0_real64], 1e-12_real64, &
                     'the modes fill the section')
    call ferry_eigensolver_destroy(modes)
    call ferry_solver_destroy(solver)
    call ferry_matrix_destroy(matrix)
    call ferry_fem_destroy(fem)
  end subroutine test_arrays_from_zero
end program extents
