! Assertions shared by the test programs. A failed one ends the program.
module checks
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  use ferry
  implicit none
  private
  public :: int32, int64, real32, real64
  public :: check, check_same, check_close, check_refused, ramp, cube

contains

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(len=*), intent(in) :: what
    if (.not. condition) error stop 'FAILED: '//what
  end subroutine check

  subroutine check_same(actual, expected, what)
    real(real64), intent(in) :: actual(:), expected(:)
    character(len=*), intent(in) :: what
    call check_close(actual, expected, 0.0_real64, what)
  end subroutine check_same

  ! The tolerance is relative to the largest expected value.
  subroutine check_close(actual, expected, tolerance, what)
    real(real64), intent(in) :: actual(:), expected(:), tolerance
    character(len=*), intent(in) :: what
    call check(size(actual) == size(expected), what//': sizes differ')
    if (all(abs(actual - expected) <= tolerance*maxval(abs(expected)))) return
    print *, 'largest difference:', maxval(abs(actual - expected))
    call check(.false., what)
  end subroutine check_close

  ! The latest call must have failed with this status, and its message must hold these words.
  subroutine check_refused(stat, expected, words)
    integer, intent(in) :: stat
    integer(int32), intent(in) :: expected
    character(len=*), intent(in) :: words
    character(len=:), allocatable :: message
    message = ferry_last_error()
    if (stat == expected .and. index(message, words) > 0) return
    print *, 'status', stat, 'instead of', expected, 'and the message: ', message
    call check(.false., 'a refusal that says "'//words//'"')
  end subroutine check_refused

  ! 1, 2, ..., count
  function ramp(count)
    integer, intent(in) :: count
    real(real64) :: ramp(count)
    integer :: i
    ramp = [(real(i, real64), i=1, count)]
  end function ramp

  function cube(nx, ny, nz)
    integer, intent(in) :: nx, ny, nz
    real(real64) :: cube(nx, ny, nz)
    cube = reshape(ramp(nx*ny*nz), [nx, ny, nz])
  end function cube
end module checks
