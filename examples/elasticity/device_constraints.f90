!> Hands a model's linear constraints to Ferry, which imposes them in each solve.
module device_constraints
  use, intrinsic :: iso_fortran_env, only: int64
  use device_status, only: check, errmsg, stat
  use ferry
  use messages, only: decimal, fail
  use models, only: static_model
  implicit none
  private
  public :: describe_constraints

contains

  !> They hold for all matrices of the plan. Ferry chooses the dependent unknowns, since the first
  !> term of an equation may lie along a local axis.
  subroutine describe_constraints(matrix, model)
    type(ferry_matrix), intent(in) :: matrix
    type(static_model), intent(in) :: model

    associate (list => model%constraints)
      if (list%count() == 0) return
      call ferry_matrix_set_constraints(matrix, FERRY_ANY_DEPENDENT, &
                                        [0_int64, list%last_terms%items()], &
                                        3*(list%nodes%items() - 1) + list%axes%items(), &
                                        list%coefficients%at(:list%coefficients%count), &
                                        list%values%at(:list%values%count), &
                                        stat=stat, errmsg=errmsg)
    end associate
    if (stat == FERRY_ERROR_ARGUMENT) call fail('the *EQUATION, *RIGID BODY and *BOUNDARY '// &
      'cards cannot be imposed together'//named_unknown(model)//': '//trim(errmsg))
    call check()
  end subroutine

  !> The deck's name for the equation that Ferry's message names.
  function named_unknown(model) result(text)
    type(static_model), intent(in) :: model
    character(:), allocatable :: text
    character(*), parameter :: noun = 'equation '
    integer :: start, equation, outcome

    text = ''
    start = index(errmsg, noun)
    if (start == 0) return
    read (errmsg(start + len(noun):), *, iostat=outcome) equation
    if (outcome == 0) text = ' at '//model%node_name((equation + 2)/3)//', along axis '// &
                             decimal(mod(equation - 1, 3) + 1)
  end function

end module
