! Operators and preconditioners that are Fortran functions, on arrays and on buffers; and a file.
module own_operators
  use, intrinsic :: iso_fortran_env, only: int32, int64, real64
  use ferry
  implicit none
  type(ferry_vectors) :: vectors
  integer(int32) :: verdict = 0
contains
  function laplacian(n, x, y) result(halt)
    integer(int64), intent(in) :: n
    real(real64), intent(in) :: x(n)
    real(real64), intent(out) :: y(n)
    integer(int32) :: halt
    y = 2*x - eoshift(x, 1) - eoshift(x, -1)
    halt = verdict
  end function

  function halve(x, y) result(halt)
    type(ferry_buffer), intent(in) :: x, y
    integer(int32) :: halt
    call ferry_vectors_axpby(vectors, 0.5_real64, x, 0.0_real64, y, stat=halt)
  end function
end module

program operators
  use, intrinsic :: iso_c_binding, only: c_int
  use checks
  use own_operators
  implicit none
  real(real64), parameter :: rhs(4) = [0, 0, 0, 5], exact(4) = [1, 2, 3, 4]
  type(ferry_queue) :: queue
  type(ferry_solver) :: solver
  real(real64) :: x(4), norm
  character(len=40) :: path
  integer :: stat, unit
  interface
    function process_id() bind(c, name='getpid')
      import :: c_int
      integer(c_int) :: process_id
    end function
  end interface

  call ferry_queue_open('', queue)
  call ferry_vectors_create(queue, 4, vectors)
  call ferry_solver_create_matrix_free(queue, 4, FERRY_CG, solver)
  call ferry_solver_set_operator_host(solver, laplacian)
  call ferry_solver_set_own_preconditioner(solver, halve)
  call ferry_solver_solve(solver, rhs, x)
  call check(all(abs(x - exact) < 1e-12_real64), 'the solution')
  call ferry_vectors_norm(vectors, FERRY_ONE_NORM, x, norm)
  call check(abs(norm - 10) < 1e-11_real64, 'the norm')

  call ferry_solver_precondition(solver, exact, x)
  call check(all(abs(x - exact/2) < 1e-15_real64), 'the preconditioner alone')
  call ferry_solver_set_own_preconditioner(solver)
  call ferry_solver_precondition(solver, exact, x)
  call check(all(abs(x - exact) < 1e-15_real64), 'no preconditioner')

  write (path, '(a, i0, a)') 'operators_', process_id(), '.mtx'
  call ferry_market_write_array(path, 4, 1, reshape(exact, [2, 2]))
  call ferry_market_read_array(path, 4, 1, x)
  call check(all(abs(x - exact) < 1e-15_real64), 'a vector comes back from a file')
  open (newunit=unit, file=path)
  close (unit, status='delete')

  verdict = 3
  call ferry_solver_solve(solver, rhs, x, stat=stat)
  call check(stat == FERRY_ERROR_STOPPED, 'the operator ends the solve')

  call ferry_solver_destroy(solver)
  call ferry_vectors_destroy(vectors)
  call ferry_queue_destroy(queue)
end program
