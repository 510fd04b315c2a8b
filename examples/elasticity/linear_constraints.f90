!> Linear constraints on a model's displacements: in each, a sum of terms equals a value.
module linear_constraints
  use, intrinsic :: iso_fortran_env, only: real64
  use lists, only: integer_list, real_list
  implicit none
  private

  type, public :: constraint_list
    type(integer_list) :: last_terms  ! by constraint
    type(real_list) :: values
    type(integer_list) :: nodes, axes  ! by term; the axes are the global ones
    type(real_list) :: coefficients
  contains
    procedure :: count => constraint_count
    procedure :: first, last, add_term, add_direction, close, restricted
  end type

contains

  pure integer function constraint_count(list)
    class(constraint_list), intent(in) :: list
    constraint_count = int(list%last_terms%count)
  end function

  !> The first term of a constraint, which may be the one that is not yet closed.
  pure integer function first(list, constraint)
    class(constraint_list), intent(in) :: list
    integer, intent(in) :: constraint
    first = 1
    if (constraint > 1) first = list%last(constraint - 1) + 1
  end function

  pure integer function last(list, constraint)
    class(constraint_list), intent(in) :: list
    integer, intent(in) :: constraint
    last = int(list%last_terms%at(constraint))
  end function

  subroutine add_term(list, node, axis, coefficient)
    class(constraint_list), intent(inout) :: list
    integer, intent(in) :: node, axis
    real(real64), intent(in) :: coefficient
    if (.not. abs(coefficient) > 0) return
    call list%nodes%append(node)
    call list%axes%append(axis)
    call list%coefficients%append(coefficient)
  end subroutine

  !> Adds the dot product of a vector and the node's displacement.
  subroutine add_direction(list, node, direction)
    class(constraint_list), intent(inout) :: list
    integer, intent(in) :: node
    real(real64), intent(in) :: direction(3)
    integer :: axis
    do axis = 1, 3
      call list%add_term(node, axis, direction(axis))
    end do
  end subroutine

  !> The terms since the previous call become a constraint, if there are any.
  subroutine close(list, value)
    class(constraint_list), intent(inout) :: list
    real(real64), intent(in) :: value
    if (list%nodes%count < list%first(list%count() + 1)) return
    call list%last_terms%append(list%nodes%count)
    call list%values%append(value)
  end subroutine

  !> The constraints whose nodes all have new numbers, which are those above 0. With `held`, the
  !> unknowns that it marks count as zero, and so do the values.
  function restricted(list, numbers, held) result(part)
    class(constraint_list), intent(in) :: list
    integer, intent(in) :: numbers(:)
    logical, intent(in), optional :: held(:, :)
    type(constraint_list) :: part
    integer :: c, t

    do c = 1, list%count()
      if (any([(counts(t) .and. numbers(list%nodes%at(t)) == 0, t=list%first(c), list%last(c))])) &
        cycle
      do t = list%first(c), list%last(c)
        if (counts(t)) call part%add_term(numbers(list%nodes%at(t)), int(list%axes%at(t)), &
                                          list%coefficients%at(t))
      end do
      call part%close(merge(0.0_real64, list%values%at(c), present(held)))
    end do
  contains
    pure logical function counts(term)
      integer, intent(in) :: term
      counts = .true.
      if (present(held)) counts = .not. held(list%axes%at(term), list%nodes%at(term))
    end function
  end function

end module
