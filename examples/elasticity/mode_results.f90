!> Writes and prints the results of a *FREQUENCY step.
module mode_results
  use, intrinsic :: iso_fortran_env, only: real64
  use command_line, only: file_paths
  use device_solver, only: solve_report
  use messages, only: decimal, note
  use models, only: static_model
  use output_files, only: publish_outputs
  use result_writers, only: write_mode_table, write_mode_vtk
  use stopwatches, only: stopwatch
  use summary, only: print_run
  implicit none
  private
  public :: report_modes

  real(real64), parameter :: pi = acos(-1.0_real64)

contains

  !> `shapes` is (3, node, mode), and is needed only for a VTK file.
  subroutine report_modes(paths, model, eigenvalues, shapes, report, read_seconds)
    type(file_paths), intent(in) :: paths
    type(static_model), intent(in) :: model
    real(real64), intent(in) :: eigenvalues(:), shapes(:, :, :), read_seconds
    type(solve_report), intent(in) :: report
    real(real64) :: frequencies(size(eigenvalues)), write_seconds
    integer, allocatable :: modes(:)
    type(stopwatch) :: watch
    integer :: k

    ! Rounding can leave the eigenvalue of a rigid-body mode below zero.
    frequencies = sqrt(max(eigenvalues, 0.0_real64))/(2*pi)
    modes = pack([(k, k=1, size(eigenvalues))], &
                 frequencies >= model%modes%lowest .and. frequencies <= model%modes%highest)
    if (size(modes) < size(eigenvalues)) call note(decimal(size(eigenvalues) - size(modes))// &
      ' of the '//decimal(size(eigenvalues))//' lowest modes are outside the range of '// &
      'frequencies that *FREQUENCY gives, and are left out')

    call watch%start()
    if (allocated(paths%table)) call write_mode_table(paths%table, modes, eigenvalues)
    if (allocated(paths%vtk)) call write_mode_vtk(paths%vtk, model, modes, shapes)
    call publish_outputs()
    call watch%lap(write_seconds)

    call print_run(model, report, read_seconds, write_seconds)
    print '(a, t23, a, t39, a)', 'mode', 'eigenvalue', 'cycles per unit time'
    do k = 1, size(modes)
      print '(i0, t22, es13.6, t38, es13.6)', modes(k), eigenvalues(modes(k)), frequencies(modes(k))
    end do
  end subroutine

end module
