!> Reads *PART, *ASSEMBLY, *INSTANCE and *SYSTEM. The rows of a part are kept, and read once for
!> each of its instances. Each reader starts on its keyword row.
module assembly_cards
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use constraint_cards, only: read_equations, read_rigid_body, read_transform
  use deck_places, only: fail_at, note_at
  use deck_rows, only: deck_row
  use deck_scopes, only: deck_scope, instances, labels_per_instance, placement
  use deck_streams, only: deck_stream, recorded_rows
  use decks, only: input_deck
  use material_cards, only: read_solid_section
  use mesh_cards, only: read_elements, read_nodes, read_set
  use messages, only: decimal
  use name_tables, only: name_table
  use surface_cards, only: read_surface
  use vectors, only: cross
  implicit none
  private
  public :: read_mesh_card, read_part, open_assembly, close_assembly, read_instance, finish_parts

  type, public :: part_list
    private
    type(name_table) :: names
    type(recorded_rows), allocatable :: rows(:)
  end type

contains

  !> Reads the card if it is one of those that a part may hold.
  logical function read_mesh_card(stream, deck) result(is_read)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    is_read = .true.
    select case (stream%row%keyword())
    case ('NODE')
      call read_nodes(stream, deck)
    case ('ELEMENT')
      call read_elements(stream, deck)
    case ('NSET')
      call read_set(stream, 'NSET', deck%scope, deck%nodes%sets)
    case ('ELSET')
      call read_set(stream, 'ELSET', deck%scope, deck%elements%sets)
    case ('SURFACE')
      call read_surface(stream, deck)
    case ('SOLIDSECTION')
      call read_solid_section(stream, deck)
    case ('SYSTEM')
      call read_system(stream, deck%scope%system)
    case ('EQUATION')
      call read_equations(stream, deck)
    case ('TRANSFORM')
      call read_transform(stream, deck)
    case ('RIGIDBODY')
      call read_rigid_body(stream%row, deck)
    case default
      is_read = .false.
    end select
  end function

  subroutine read_part(stream, parts)
    type(deck_stream), intent(inout) :: stream
    type(part_list), intent(inout) :: parts
    type(recorded_rows), allocatable :: larger(:)
    character(:), allocatable :: name
    integer(int64) :: place
    integer :: part

    call stream%row%allow_parameters('NAME')
    place = stream%row%place
    name = stream%row%parameter_name('NAME')
    if (parts%names%find(name) /= 0) call stream%row%refuse('part '//name//' is already defined')
    call parts%names%enter(name, part)
    if (.not. allocated(parts%rows)) allocate (parts%rows(1))
    if (part > size(parts%rows)) then
      allocate (larger(2*part))
      larger(:part - 1) = parts%rows
      call move_alloc(larger, parts%rows)
    end if
    if (.not. stream%record_through('ENDPART', parts%rows(part))) &
      call fail_at(place, '*PART has no *END PART; is the deck cut short?')
  end subroutine

  subroutine open_assembly(row, scope)
    type(deck_row), intent(in) :: row
    type(deck_scope), intent(inout) :: scope
    call row%allow_parameters('NAME')
    if (scope%has_assembly()) call row%refuse('a deck has only one *ASSEMBLY')
    scope%assembly = 'ASSEMBLY'
    if (row%has_parameter('NAME')) scope%assembly = row%parameter_name('NAME')
    scope%is_in_assembly = .true.
  end subroutine

  subroutine close_assembly(row, scope)
    type(deck_row), intent(in) :: row
    type(deck_scope), intent(inout) :: scope
    if (.not. scope%is_in_assembly) call row%refuse('*END ASSEMBLY has no *ASSEMBLY')
    scope%is_in_assembly = .false.
    if (instances%count > 1) call note_at(row%place, 'the assembly has '// &
      decimal(instances%count)//' instances, so the output adds (n - 1) x '// &
      decimal(labels_per_instance)//' to the labels of the nth')
  end subroutine

  subroutine read_instance(stream, parts, deck)
    type(deck_stream), intent(inout) :: stream
    type(part_list), intent(in) :: parts
    type(input_deck), intent(inout) :: deck
    type(deck_scope) :: outer
    character(:), allocatable :: name
    integer(int64) :: place
    integer :: part

    associate (row => stream%row)
      if (.not. deck%scope%is_in_assembly) &
        call row%refuse('*INSTANCE is outside *ASSEMBLY ... *END ASSEMBLY')
      call row%allow_parameters('NAME PART')
      place = row%place
      part = parts%names%find(row%parameter_name('PART'))
      if (part == 0) call row%refuse('part '//row%parameter_name('PART')//' is not defined above')
      name = row%parameter_name('NAME')
      if (instances%find(name) /= 0) call row%refuse('instance '//name//' is already defined')
    end associate
    outer = deck%scope
    call instances%enter(name, deck%scope%instance)
    deck%scope%is_in_instance = .true.
    deck%scope%system = placement()
    call read_position(stream, deck%scope%position)
    call read_part_again(parts%rows(part), deck)
    ! Abaqus/CAE writes the mesh of an independent instance here, and leaves its part empty.
    if (.not. read_mesh_through('ENDINSTANCE', stream, deck)) &
      call fail_at(place, '*INSTANCE has no *END INSTANCE; is the deck cut short?')
    deck%scope = outer
  end subroutine

  !> For the row of *STEP. Some meshers write one part and no assembly: that part is the model.
  subroutine finish_parts(row, parts, deck)
    type(deck_row), intent(in) :: row
    type(part_list), intent(in) :: parts
    type(input_deck), intent(inout) :: deck
    if (deck%scope%is_in_assembly) call row%refuse('*END ASSEMBLY must come before *STEP')
    if (deck%scope%has_assembly() .or. parts%names%count == 0) return
    if (parts%names%count > 1) call row%refuse('the deck has several parts but no *ASSEMBLY')
    call read_part_again(parts%rows(1), deck)
  end subroutine

  subroutine read_part_again(rows, deck)
    type(recorded_rows), intent(in) :: rows
    type(input_deck), intent(inout) :: deck
    type(deck_stream) :: stream
    call stream%replay(rows)
    if (read_mesh_through('ENDPART', stream, deck)) deck%scope%system = placement()
  end subroutine

  !> False if the rows end before that keyword.
  logical function read_mesh_through(last_keyword, stream, deck) result(found)
    character(*), intent(in) :: last_keyword
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    found = .false.
    do while (stream%next_keyword())
      found = stream%row%keyword() == last_keyword
      if (found) return
      if (.not. read_mesh_card(stream, deck)) call stream%row%refuse( &
        'keyword '//stream%row%shown(1)//' is not supported inside a part or an instance')
    end do
  end function

  !> A translation, and then a right-handed rotation about the axis from a to b.
  subroutine read_position(stream, position)
    type(deck_stream), intent(inout) :: stream
    type(placement), intent(out) :: position
    real(real64), parameter :: degree = acos(-1.0_real64)/180
    real(real64) :: a(3), axis(3), angle, unit(3)
    integer :: k

    if (.not. stream%next_data()) return
    call stream%row%expect_fields(3, 'x, y, z of the translation')
    position%origin = stream%row%vector(1, 'the translation')
    if (.not. stream%next_data()) return
    call stream%row%expect_fields(7, 'x, y, z of a, x, y, z of b, angle')
    a = stream%row%vector(1, 'a point of the axis')
    axis = stream%row%vector(4, 'a point of the axis') - a
    angle = degree*stream%row%number(7, 'the angle', default=0.0_real64)
    if (.not. abs(angle) > 0) return
    axis = direction(stream%row, axis, 'the two points of the axis coincide')
    do k = 1, 3
      unit = position%axes(:, k)
      position%axes(:, k) = cos(angle)*unit + sin(angle)*cross(axis, unit) + &
                            (1 - cos(angle))*axis(k)*axis
    end do
    position%origin = a + matmul(position%axes, position%origin - a)
  end subroutine

  !> The origin a, a point b on the x axis and a point c in the xy plane. Without c, the z axis is
  !> the global one; without b too, all axes are.
  subroutine read_system(stream, system)
    type(deck_stream), intent(inout) :: stream
    type(placement), intent(out) :: system
    real(real64) :: x(3), y(3), z(3)
    type(deck_row) :: row

    call stream%row%allow_parameters('')
    if (.not. stream%next_data()) return
    row = stream%row
    call row%expect_fields(6, 'x, y, z of a, x, y, z of b')
    system%origin = row%vector(1, 'the origin')
    if (row%count <= 3) return
    x = row%vector(4, 'the point on the x axis') - system%origin
    z = [0, 0, 1]
    if (stream%next_data()) then
      row = stream%row
      call row%expect_fields(3, 'x, y, z of c')
      z = direction(row, cross(x, row%vector(1, 'the point in the xy plane') - system%origin), &
                    'the three points of *SYSTEM lie on a line')
    end if
    y = direction(row, cross(z, x), 'the points of *SYSTEM give no x axis')
    system%axes = reshape([cross(y, z), y, z], [3, 3])
  end subroutine

  function direction(row, vector, problem)
    type(deck_row), intent(in) :: row
    real(real64), intent(in) :: vector(3)
    character(*), intent(in) :: problem
    real(real64) :: direction(3)
    if (.not. norm2(vector) > 0) call row%refuse(problem)
    direction = vector/norm2(vector)
  end function

end module
