! The outcome of one call: its first failure, and how the caller hears of it.
module ferry_internal_status
  use ferry_internal_c
  use ferry_internal_text
  implicit none
  private
  public :: call_state, fail, refuse, record_query, report

  type :: call_state
    character(len=63) :: name = ''
    integer(c_int32_t) :: status = FERRY_SUCCESS
  end type

contains

  recursive subroutine fail(state, status, problem)
    type(call_state), intent(inout) :: state
    integer(c_int32_t), intent(in) :: status
    character(len=*), intent(in) :: problem
    if (state%status /= FERRY_SUCCESS) return
    state%status = status
    call set_message(trim(state%name)//': '//problem)
  end subroutine fail

  recursive subroutine refuse(state, problem)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: problem
    call fail(state, FERRY_ERROR_ARGUMENT, problem)
  end subroutine refuse

  ! Takes the status of a C call that the caller did not write, and so should not read about.
  recursive subroutine record_query(state, status)
    type(call_state), intent(inout) :: state
    integer(c_int32_t), intent(in) :: status
    character(len=:), allocatable :: message
    if (status == FERRY_SUCCESS) return
    call copy_text(c_last_error(), message)
    call fail(state, status, trim(adjustl(message(index(message, ':') + 1:))))
  end subroutine record_query

  ! Follows `allocate`: success leaves errmsg alone, and failure without stat ends the program.
  recursive subroutine report(state, stat, errmsg)
    type(call_state), intent(in) :: state
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=:), allocatable :: message
    if (present(stat)) then
      select type (stat)
      type is (integer(c_int32_t))
        stat = state%status
      type is (integer(c_int64_t))
        stat = state%status
      class default
        message = trim(state%name)//': stat must be a 32- or 64-bit integer'
        error stop message
      end select
    end if
    if (state%status == FERRY_SUCCESS) return
    call copy_text(c_last_error(), message)
    if (.not. present(stat)) error stop message
    if (present(errmsg)) errmsg = message
  end subroutine report

  recursive subroutine set_message(message)
    character(len=*), intent(in) :: message
    if (c_set_last_error(message//c_null_char) /= FERRY_SUCCESS) error stop message
  end subroutine set_message
end module ferry_internal_status
