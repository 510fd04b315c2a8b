!> Each rank assembles its part as the serial program would, and Ferry solves across them.
module parallel_solver
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use device_modes, only: create_eigensolver, finish_eigensolve
  use device_solver, only: assemble, create_solver, device_name, finish_solve, solve_report
  use device_status, only: check, errmsg, stat
  use device_stresses, only: recover_stresses
  use ferry_mpi
  use models, only: static_model
  use stopwatches, only: stopwatch
  use team, only: communicator, meet
  implicit none
  private
  public :: solve_part, find_modes_of_part

contains

  !> `nodes` has the global number of each node of the part. `verdict` is the message for a model
  !> that turns out to have no solution.
  subroutine solve_part(part, nodes, wants_stresses, displacements, stresses, report, verdict)
    type(static_model), intent(in) :: part
    integer, intent(in) :: nodes(:)
    logical, intent(in) :: wants_stresses
    real(real64), allocatable, intent(out) :: displacements(:, :), stresses(:, :)
    type(solve_report), intent(out) :: report
    character(*), intent(in), optional :: verdict
    real(real64), allocatable :: rhs(:, :)
    type(ferry_queue) :: queue
    type(ferry_mpi_comm) :: comm
    type(ferry_fem) :: fem
    type(ferry_matrix) :: stiffness
    type(ferry_mpi_partition) :: partition
    type(ferry_solver) :: solver
    type(stopwatch) :: watch

    call watch%start()
    call ferry_mpi_queue_open(communicator, '', queue, stat=stat, errmsg=errmsg); call check()
    call ferry_mpi_comm_create(communicator, queue, comm, stat=stat, errmsg=errmsg); call check()
    report%device = device_name(queue)
    call assemble(queue, part, fem, stiffness, rhs)
    call create_solver(stiffness, solver)
    call meet()

    call create_partition(comm, stiffness, nodes, partition)
    call watch%lap(report%assembly_seconds)

    allocate (displacements, mold=rhs)
    call ferry_mpi_partition_solve(partition, solver, rhs, displacements, stat=stat, errmsg=errmsg)
    call finish_solve(solver, report, verdict)
    if (wants_stresses) call recover_stresses(fem, part, displacements, stresses)
    call meet()
    call watch%lap(report%solve_seconds)

    call ferry_mpi_partition_destroy(partition)
    call ferry_mpi_comm_destroy(comm)
    call ferry_matrix_destroy(stiffness)
    call ferry_fem_destroy(fem)
    call ferry_queue_destroy(queue)
  end subroutine

  !> `shapes` is (3, node of the part, mode).
  subroutine find_modes_of_part(part, nodes, eigenvalues, shapes, report)
    type(static_model), intent(in) :: part
    integer, intent(in) :: nodes(:)
    real(real64), allocatable, intent(out) :: eigenvalues(:), shapes(:, :, :)
    type(solve_report), intent(out) :: report
    real(real64), allocatable :: rhs(:, :)
    type(ferry_queue) :: queue
    type(ferry_mpi_comm) :: comm
    type(ferry_fem) :: fem
    type(ferry_matrix) :: stiffness
    type(ferry_mpi_partition) :: partition
    type(ferry_eigensolver) :: solver
    type(stopwatch) :: watch

    call watch%start()
    call ferry_mpi_queue_open(communicator, '', queue, stat=stat, errmsg=errmsg); call check()
    call ferry_mpi_comm_create(communicator, queue, comm, stat=stat, errmsg=errmsg); call check()
    report%device = device_name(queue)
    call assemble(queue, part, fem, stiffness, rhs)
    call create_eigensolver(fem, part, stiffness, solver)
    call meet()

    call create_partition(comm, stiffness, nodes, partition)
    call watch%lap(report%assembly_seconds)

    allocate (eigenvalues(part%modes%count))
    call ferry_mpi_partition_solve_eigen(partition, solver, eigenvalues, stat=stat, errmsg=errmsg)
    call finish_eigensolve(solver, part, eigenvalues, shapes, report)
    call meet()
    call watch%lap(report%solve_seconds)

    call ferry_mpi_partition_destroy(partition)
    call ferry_mpi_comm_destroy(comm)
    call ferry_matrix_destroy(stiffness)
    call ferry_fem_destroy(fem)
    call ferry_queue_destroy(queue)
  end subroutine

  subroutine create_partition(comm, stiffness, nodes, partition)
    type(ferry_mpi_comm), intent(in) :: comm
    type(ferry_matrix), intent(in) :: stiffness
    integer, intent(in) :: nodes(:)
    type(ferry_mpi_partition), intent(out) :: partition
    integer(int64), allocatable :: equations(:, :)
    integer :: axis

    allocate (equations(3, size(nodes)))
    do axis = 1, 3
      equations(axis, :) = 3*(nodes - 1_int64) + axis
    end do
    call ferry_mpi_partition_create_numbered(comm, stiffness, equations, partition, &
                                             stat=stat, errmsg=errmsg); call check()
  end subroutine

end module
