!> Reads *EQUATION, *TRANSFORM and *RIGID BODY. Each routine starts on its keyword row.
module constraint_cards
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at
  use deck_rows, only: deck_row
  use deck_scopes, only: deck_scope
  use deck_sets, only: set_table
  use deck_streams, only: deck_stream
  use decks, only: input_deck
  use mesh_cards, only: add_label_or_set
  use messages, only: decimal
  use vectors, only: cross
  implicit none
  private
  public :: read_equations, read_transform, read_rigid_body

contains

  subroutine read_equations(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    integer(int64) :: place, needed, found

    call stream%row%allow_parameters('')
    call deck%nodes%sets%open_target()
    do while (stream%next_data())
      if (stream%row%count > 1) call stream%row%refuse( &
        'expected the number of terms of an equation, alone on its row')
      place = stream%row%place
      needed = stream%row%label(1, 'the number of terms')
      found = 0
      do while (found < needed)
        if (.not. stream%next_data()) exit
        if (stream%row%count == 1) exit
        call read_terms(stream%row, deck)
        found = found + stream%row%count/3
      end do
      if (found /= needed) call fail_at(place, &
        'the equation has '//decimal(found)//' terms where this row gives '//decimal(needed))
      call deck%equations%last_terms%append(deck%equations%targets%count)
    end do
  end subroutine

  subroutine read_terms(row, deck)
    type(deck_row), intent(in) :: row
    type(input_deck), intent(inout) :: deck
    integer(int64) :: freedom
    integer :: i

    if (mod(row%count, 3) /= 0) call row%refuse('the row has '//decimal(row%count)// &
      ' fields, but each term is "node, degree of freedom, coefficient"; separate fields with '// &
      'commas, and give decimals a point')
    do i = 1, row%count, 3
      call add_label_or_set(row, i, deck%scope, deck%nodes%sets)
      freedom = row%label(i + 1, 'the degree of freedom')
      if (freedom > 6) call row%refuse('degree of freedom '//decimal(freedom)// &
                                       ' is not supported: the nodes of solids have 1, 2 and 3')
      if (freedom > 3) call deck%rotated_targets(freedom)%append(deck%nodes%sets%latest_entry())
      call deck%equations%targets%append(deck%nodes%sets%latest_entry())
      call deck%equations%freedoms%append(freedom)
      call deck%equations%coefficients%append(row%number(i + 2, 'the coefficient'))
    end do
  end subroutine

  subroutine read_transform(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    real(real64), parameter :: least_sine = 1e-8_real64
    real(real64) :: points(3, 2)
    integer(int64) :: place
    logical :: is_cylindrical
    integer :: point, axis

    associate (row => stream%row, transforms => deck%transforms, position => deck%scope%position)
      call row%allow_parameters('NSET TYPE=R TYPE=C')
      place = row%place
      is_cylindrical = .false.
      if (row%has_parameter('TYPE')) is_cylindrical = row%parameter_name('TYPE') == 'C'
      call transforms%targets%append(named_target(row, 'NSET', deck%scope, deck%nodes%sets))
      call transforms%is_cylindrical%append(merge(1, 0, is_cylindrical))
      if (.not. stream%next_data()) call fail_at(place, '*TRANSFORM needs a row with two points')
      call row%expect_fields(6, 'x, y, z of a, x, y, z of b')
      points(:, 1) = matmul(position%axes, row%vector(1, 'a coordinate of a'))
      points(:, 2) = matmul(position%axes, row%vector(4, 'a coordinate of b'))
      if (is_cylindrical) then
        if (.not. norm2(points(:, 2) - points(:, 1)) > 0) &
          call row%refuse('the two points of the axis coincide')
        points = points + spread(position%origin, 2, 2)
      else if (.not. norm2(cross(points(:, 1), points(:, 2))) > &
               least_sine*product(norm2(points, dim=1))) then
        call row%refuse('the two points of *TRANSFORM lie on a line through the origin')
      end if
      do point = 1, 2
        do axis = 1, 3
          call transforms%points%append(points(axis, point))
        end do
      end do
    end associate
  end subroutine

  !> The parameters of CalculiX, and those with which Abaqus names a solid's nodes.
  subroutine read_rigid_body(row, deck)
    type(deck_row), intent(in) :: row
    type(input_deck), intent(inout) :: deck
    character(7), parameter :: node_sets(3) = [character(7) :: 'NSET', 'PINNSET', 'TIENSET']
    integer :: i

    call row%allow_parameters('NSET PINNSET TIENSET ELSET REFNODE ROTNODE POSITION=INPUT')
    associate (bodies => deck%rigid_bodies, sets => deck%nodes%sets)
      call bodies%places%append(row%place)
      call bodies%references%append(node_target('REFNODE'))
      call bodies%rotations%append(node_target('ROTNODE'))
      do i = 1, size(node_sets)
        if (.not. row%has_parameter(trim(node_sets(i)))) cycle
        call bodies%node_sets%append(named_target(row, trim(node_sets(i)), deck%scope, sets))
        call bodies%node_set_bodies%append(bodies%places%count)
      end do
      if (row%has_parameter('ELSET')) then
        call bodies%element_sets%append(named_target(row, 'ELSET', deck%scope, deck%elements%sets))
        call bodies%element_set_bodies%append(bodies%places%count)
      end if
    end associate
  contains
    integer function node_target(parameter)
      character(*), intent(in) :: parameter
      type(deck_row) :: field
      node_target = 0
      if (.not. row%has_parameter(parameter)) return
      field%place = row%place
      field%text = '"'//row%parameter_text(parameter)//'"'
      if (verify(field%text, '"+0123456789') == 0) field%text = row%parameter_text(parameter)
      call field%split()
      call deck%nodes%sets%open_target()
      call add_label_or_set(field, 1, deck%scope, deck%nodes%sets)
      node_target = deck%nodes%sets%latest_entry()
    end function
  end subroutine

  !> Makes the set that a parameter names a target.
  integer function named_target(row, parameter, scope, sets)
    type(deck_row), intent(in) :: row
    character(*), intent(in) :: parameter
    type(deck_scope), intent(in) :: scope
    type(set_table), intent(inout) :: sets
    call sets%open_target()
    call sets%add_reference(scope%used_name(row%parameter_name(parameter), sets%names), row%place)
    named_target = sets%latest_entry()
  end function

end module
