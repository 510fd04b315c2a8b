!> Finds the lowest modes of vibration of a model on a device.
module device_modes
  use, intrinsic :: iso_fortran_env, only: real64
  use device_solver, only: assemble, device_name, solve_report
  use device_status, only: check, errmsg, stat
  use ferry
  use messages, only: fail
  use models, only: static_model
  use progress_line, only: clear_progress, has_progress_line, show_progress
  use stopwatches, only: stopwatch
  implicit none
  private
  public :: find_modes_on_device
  ! The steps that elasticity_mpi shares.
  public :: create_eigensolver, finish_eigensolve

contains

  !> `shapes` is (3, node, mode).
  subroutine find_modes_on_device(model, eigenvalues, shapes, report)
    type(static_model), intent(in) :: model
    real(real64), allocatable, intent(out) :: eigenvalues(:), shapes(:, :, :)
    type(solve_report), intent(out) :: report
    real(real64), allocatable :: rhs(:, :)
    type(ferry_queue) :: queue
    type(ferry_fem) :: fem
    type(ferry_matrix) :: stiffness
    type(ferry_eigensolver) :: solver
    type(stopwatch) :: watch

    call watch%start()
    call ferry_queue_open('', queue, stat=stat, errmsg=errmsg); call check()
    report%device = device_name(queue)
    call assemble(queue, model, fem, stiffness, rhs)
    call create_eigensolver(fem, model, stiffness, solver)
    call watch%lap(report%assembly_seconds)

    allocate (eigenvalues(model%modes%count))
    call ferry_eigensolver_solve(solver, eigenvalues, stat=stat, errmsg=errmsg)
    call finish_eigensolve(solver, model, eigenvalues, shapes, report)
    call watch%lap(report%solve_seconds)

    call ferry_matrix_destroy(stiffness)
    call ferry_fem_destroy(fem)
    call ferry_queue_destroy(queue)
  end subroutine

  !> Assembles the mass. With a density for each Gauss point, Ferry integrates it by the rule of the
  !> stiffness, as CalculiX does.
  subroutine create_eigensolver(fem, model, stiffness, solver)
    type(ferry_fem), intent(in) :: fem
    type(static_model), intent(in) :: model
    type(ferry_matrix), intent(in) :: stiffness
    type(ferry_eigensolver), intent(out) :: solver
    real(real64), allocatable :: densities(:)
    type(ferry_matrix) :: mass
    integer :: b

    associate (blocks => model%blocks)
      allocate (densities, source=[(spread(model%densities(blocks(b)%materials), 1, &
                                           blocks(b)%element%gauss_points), b=1, size(blocks))])
    end associate
    call ferry_fem_set_field(fem, FERRY_FIELD_DENSITY, FERRY_BY_POINT, densities, &
                             stat=stat, errmsg=errmsg); call check()
    call ferry_fem_create_matrix(fem, mass, stat=stat, errmsg=errmsg); call check()
    call ferry_fem_assemble_mass(fem, mass, stat=stat, errmsg=errmsg); call check()
    if (model%modes%shift > 0) then
      call ferry_matrix_combine(stiffness, 1.0_real64, stiffness, model%modes%shift, mass, &
                                stat=stat, errmsg=errmsg); call check()
    end if
    call ferry_eigensolver_create(stiffness, mass, solver, stat=stat, errmsg=errmsg); call check()
    call ferry_matrix_destroy(mass)
    if (has_progress_line()) call ferry_eigensolver_set_progress(solver, show_progress)
  end subroutine

  !> Takes the outcome of the solve from stat and errmsg.
  subroutine finish_eigensolve(solver, model, eigenvalues, shapes, report)
    type(ferry_eigensolver), intent(inout) :: solver
    type(static_model), intent(in) :: model
    real(real64), intent(inout) :: eigenvalues(:)
    real(real64), allocatable, intent(out) :: shapes(:, :, :)
    type(solve_report), intent(inout) :: report
    real(real64) :: residuals(model%modes%count)

    call clear_progress()
    if (stat /= FERRY_SUCCESS) call fail('the modes could not be found: '//trim(errmsg))
    eigenvalues = eigenvalues - model%modes%shift
    allocate (shapes(3, model%node_count(), model%modes%count))
    call ferry_eigensolver_get_vectors(solver, shapes, stat=stat, errmsg=errmsg); call check()
    call ferry_eigensolver_get_iteration_count(solver, report%iterations)
    call ferry_eigensolver_get_residuals(solver, residuals)
    report%residual = maxval(residuals)
    call ferry_eigensolver_destroy(solver)
  end subroutine

end module
