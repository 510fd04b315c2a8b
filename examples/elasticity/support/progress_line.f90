!> A line on standard error that shows how far a solve has come. It rewrites itself, so it is only
!> for a terminal.
module progress_line
  use, intrinsic :: iso_c_binding, only: c_int
  use, intrinsic :: iso_fortran_env, only: error_unit, int32, int64, real64
  use messages, only: is_silent
  implicit none
  private
  public :: has_progress_line, show_progress, clear_progress

  interface
    integer(c_int) function isatty(descriptor) bind(c)
      import
      integer(c_int), value :: descriptor
    end function
  end interface

  integer, parameter :: updates_per_second = 5
  character, parameter :: carriage_return = achar(13)

  integer :: shown_length = 0
  integer(int64) :: first_shown, last_shown

contains

  logical function has_progress_line()
    integer(c_int), parameter :: standard_error = 2
    has_progress_line = .false.
    if (.not. is_silent) has_progress_line = isatty(standard_error) /= 0
  end function

  !> A progress callback for Ferry, which never stops the solve.
  integer(int32) function show_progress(iteration, residual) result(halt)
    integer(int64), intent(in) :: iteration
    real(real64), intent(in) :: residual
    integer(int64) :: now, rate
    character(79) :: line

    halt = 0
    call system_clock(now, rate)
    if (shown_length == 0) then
      first_shown = now
    else if (now - last_shown < rate/updates_per_second) then
      return
    end if
    last_shown = now
    write (line, '(a, i0, a, es8.1, a, i0, a)') 'solving: iteration ', iteration, ', residual', &
      residual, ', ', (now - first_shown)/rate, ' s'
    shown_length = max(shown_length, len_trim(line))
    call put(line(:shown_length))
  end function

  !> Call it when a solve returns, before anything else is printed.
  subroutine clear_progress()
    if (shown_length > 0) call put(repeat(' ', shown_length))
    shown_length = 0
  end subroutine

  subroutine put(text)
    character(*), intent(in) :: text
    write (error_unit, '(2a)', advance='no') text, carriage_return
    flush (error_unit)
  end subroutine

end module
