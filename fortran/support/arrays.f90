! An array of any type and rank as C will see it, and the checks that C cannot make.
module ferry_internal_arrays
  use ferry_internal_c
  use ferry_internal_status
  use ferry_internal_text
  implicit none
  private
  public :: host_array, allocate_copy, receive_array
  public :: require_lent, require_keepable, require_type, require_count, require_same_count
  public :: require_whole_columns

  type :: host_array
    integer(c_int32_t) :: type = 0
    integer(c_int64_t) :: count = 0
    integer(c_int64_t) :: rows = 0  ! of a table; 0 for a rank below 2
    type(c_ptr) :: address = c_null_ptr
    logical :: assumed_size = .false.
    logical :: contiguous = .true.
    integer(c_int8_t), allocatable :: copy(:)  ! a packed section or a converted list
    integer(c_int64_t), allocatable :: widened(:)
    type(c_ptr) :: narrow_address = c_null_ptr  ! the 32-bit values that `widened` stands in for
  end type

  ! Gives empty arrays an address, so that their pointers are associated. Never read or written.
  complex(c_double_complex), target :: nothing(1)

contains

  recursive subroutine allocate_copy(array, bits_of_value)
    type(host_array), intent(inout), target :: array
    integer(c_int64_t), intent(in) :: bits_of_value
    integer :: failure
    allocate (array%copy(max(array%count, 1_c_int64_t)*(bits_of_value/8)), stat=failure)
    if (failure == 0) array%address = c_loc(array%copy)
  end subroutine allocate_copy

  ! Completes an array whose address C has just set.
  recursive subroutine receive_array(array, count)
    type(host_array), intent(inout) :: array
    integer(c_int64_t), intent(in) :: count
    array%count = count
    if (count == 0) array%address = c_loc(nothing)
  end subroutine receive_array

  recursive subroutine require_lent(state, name, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    if (array%assumed_size) then
      ! gfortran gives both the bounds 0:-1. Taking them as empty would silently drop a(0:*).
      call refuse(state, name//' is an assumed-size array or an empty expression, which look '// &
                  'alike; pass a variable or a section a(1:n), with n >= 0')
    else if (array%count > 0 .and. .not. c_associated(array%address)) then
      call fail(state, FERRY_ERROR_MEMORY, name//' is not allocated, or there is no memory for '// &
                'a contiguous copy of it')
    end if
  end subroutine require_lent

  recursive subroutine require_keepable(state, name, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    if (.not. array%contiguous) then
      call refuse(state, name//' is not contiguous, and this call keeps its address; '// &
                  'pass a whole array or a contiguous section')
    end if
    call require_lent(state, name, array)
  end subroutine require_keepable

  recursive subroutine require_type(state, name, array, wanted)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    integer(c_int32_t), intent(in) :: wanted
    if (array%type == wanted) return
    call refuse(state, name//' is '//trim(type_name(array%type))//' but must be '// &
                trim(type_name(wanted)))
  end subroutine require_type

  recursive subroutine require_count(state, name, array, count)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    integer(c_int64_t), intent(in) :: count
    if (array%count == count) return
    call refuse(state, name//' has '//trim(decimal(array%count))//' values but must have '// &
                trim(decimal(count)))
  end subroutine require_count

  recursive subroutine require_same_count(state, name, array, other_name, other)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name, other_name
    type(host_array), intent(in) :: array, other
    if (array%count == other%count) return
    call refuse(state, name//' has '//trim(decimal(array%count))//' values but '//other_name// &
                ' has '//trim(decimal(other%count))//'; their sizes must agree')
  end subroutine require_same_count

  ! C cuts `array` into a part for each value of `other`, and cannot see a cut inside a column.
  recursive subroutine require_whole_columns(state, name, array, other_name, other)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name, other_name
    type(host_array), intent(in) :: array, other
    if (array%rows == 0 .or. other%count <= 0) return
    if (mod(array%count/array%rows, other%count) == 0) return
    call refuse(state, name//' has '//trim(decimal(array%count/array%rows))//' columns but '// &
                other_name//' has '//trim(decimal(other%count))// &
                ' values; pass sections with one column for each value')
  end subroutine require_whole_columns

  recursive function type_name(type)
    integer(c_int32_t), intent(in) :: type
    character(len=40) :: type_name
    select case (type)
    case (FERRY_FLOAT); type_name = 'real(real32) (FERRY_FLOAT)'
    case (FERRY_DOUBLE); type_name = 'real(real64) (FERRY_DOUBLE)'
    case (FERRY_FLOAT_COMPLEX); type_name = 'complex(real32) (FERRY_FLOAT_COMPLEX)'
    case (FERRY_DOUBLE_COMPLEX); type_name = 'complex(real64) (FERRY_DOUBLE_COMPLEX)'
    case (FERRY_INT32); type_name = 'integer(int32) (FERRY_INT32)'
    case (FERRY_INT64); type_name = 'integer(int64) (FERRY_INT64)'
    case default; type_name = 'type '//decimal(int(type, c_int64_t))
    end select
  end function type_name
end module ferry_internal_arrays
