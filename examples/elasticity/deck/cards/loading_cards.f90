!> Reads supports, loads and temperatures. Each routine starts on its keyword row.
module loading_cards
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_rows, only: deck_row
  use deck_scopes, only: deck_scope
  use deck_sets, only: set_table
  use deck_streams, only: deck_stream
  use decks, only: boundary_card, cload_card, dload_card, dsload_card, input_deck, targeted_values
  use element_types, only: most_faces
  use load_rows, only: append, counts, directed, note_follower, read_centrifugal, read_gravity
  use mesh_cards, only: add_label_or_set
  use messages, only: decimal
  use step_cards, only: close_load_card, open_load_card
  use surface_cards, only: target_surface
  implicit none
  private
  public :: read_boundary, read_cload, read_dload, read_dsload
  public :: read_initial_conditions, read_temperature

contains

  subroutine read_boundary(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    logical :: held(6)
    real(real64) :: displacement
    integer :: direction

    call stream%row%allow_parameters('OP=NEW OP=MOD TYPE=DISPLACEMENT AMPLITUDE')
    call open_load_card(stream%row, boundary_card, deck)
    call deck%nodes%sets%open_target()
    do while (stream%next_data())
      call add_label_or_set(stream%row, 1, deck%scope, deck%nodes%sets)
      call parse_support(stream%row, held, displacement)
      ! Holding the rotations of a solid's node does nothing, but imposing one cannot be done.
      direction = findloc(held, .true., dim=1)
      if (direction > 3 .and. abs(displacement) > 0) &
        call deck%rotated_targets(direction)%append(deck%nodes%sets%latest_entry())
      do direction = 1, size(held)
        if (held(direction)) &
          call append(deck%supports(direction), deck%nodes%sets%latest_entry(), displacement)
      end do
    end do
    call close_load_card(deck)
  end subroutine

  subroutine read_cload(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    integer(int64) :: direction

    call stream%row%allow_parameters('OP=NEW OP=MOD FOLLOWER AMPLITUDE')
    call open_load_card(stream%row, cload_card, deck)
    if (stream%row%has_parameter('FOLLOWER')) call note_follower(stream%row, deck)
    call deck%nodes%sets%open_target()
    do while (stream%next_data())
      call stream%row%expect_fields(3, 'node, degree of freedom, force')
      call add_label_or_set(stream%row, 1, deck%scope, deck%nodes%sets)
      direction = stream%row%label(2, 'the degree of freedom')
      if (direction > 6) call refuse_direction(stream%row, direction)
      if (direction > 3) call deck%rotated_targets(direction)%append(deck%nodes%sets%latest_entry())
      call append(deck%loads(direction), deck%nodes%sets%latest_entry(), &
                  stream%row%number(3, 'the force', default=0.0_real64))
    end do
    call close_load_card(deck)
  end subroutine

  subroutine read_dload(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    character(:), allocatable :: load

    call stream%row%allow_parameters('OP=NEW OP=MOD AMPLITUDE')
    call open_load_card(stream%row, dload_card, deck)
    do while (stream%next_data())
      call deck%elements%sets%open_target()
      load = stream%row%name(2)
      select case (load)
      case ('P1', 'P2', 'P3', 'P4', 'P5', 'P6')
        call stream%row%expect_fields(3, 'element, face, pressure')
        call add_label_or_set(stream%row, 1, deck%scope, deck%elements%sets)
        call append(deck%pressures(index('123456', load(2:2))), deck%elements%sets%latest_entry(), &
                    stream%row%number(3, 'the pressure', default=0.0_real64))
      case ('P')
        call read_surface_load(stream%row, deck)
      case ('GRAV')
        call read_gravity(stream%row, deck)
      case ('CENTRIF')
        call read_centrifugal(stream%row, deck)
      case ('')
        call stream%row%refuse('the type of load is missing; separate fields with commas')
      case default
        call stream%row%refuse('load type '//stream%row%shown(2)//' of *DLOAD is not '// &
                               'supported; the types are P, P1 to P6, GRAV and CENTRIF')
      end select
    end do
    call close_load_card(deck)
  end subroutine

  subroutine read_dsload(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    ! The last two matter only to a traction under NLGEOM, which is refused.
    call stream%row%allow_parameters('OP=NEW OP=MOD AMPLITUDE FOLLOWER CONSTANTRESULTANT')
    call open_load_card(stream%row, dsload_card, deck)
    do while (stream%next_data())
      call read_surface_load(stream%row, deck)
    end do
    call close_load_card(deck)
  end subroutine

  subroutine read_surface_load(row, deck)
    type(deck_row), intent(in) :: row
    type(input_deck), intent(inout) :: deck
    real(real64) :: pressure, traction(3)
    integer :: targets(most_faces), face, axis

    pressure = 0
    traction = 0
    select case (row%name(2))
    case ('P')
      call row%expect_fields(3, 'surface, P, pressure')
      pressure = row%number(3, 'the pressure', default=0.0_real64)
    case ('TRVEC')
      call row%expect_fields(6, 'surface, TRVEC, traction, x, y, z')
      traction = directed(row, 'the traction')
      call note_follower(row, deck)
    case ('')
      call row%refuse('the type of load is missing; separate fields with commas')
    case default
      call row%refuse('load type '//row%shown(2)// &
                      ' of *DSLOAD is not supported; the types are P and TRVEC')
    end select
    targets = target_surface(row, deck)
    do face = 1, most_faces
      if (targets(face) == 0) cycle
      if (row%name(2) == 'P' .and. counts(deck, pressure)) &
        call append(deck%surface_pressures(face), targets(face), pressure)
      do axis = 1, 3
        if (row%name(2) == 'TRVEC' .and. counts(deck, traction(axis))) &
          call append(deck%tractions(axis, face), targets(face), traction(axis))
      end do
    end do
  end subroutine

  subroutine read_initial_conditions(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    call stream%row%allow_parameters('TYPE=TEMPERATURE')
    if (.not. stream%row%has_parameter('TYPE')) &
      call stream%row%refuse('*INITIAL CONDITIONS needs TYPE=TEMPERATURE')
    call read_temperature_rows(stream, deck%scope, deck%nodes%sets, deck%initial_temperatures)
  end subroutine

  subroutine read_temperature(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    call stream%row%allow_parameters('OP=NEW OP=MOD')
    call read_temperature_rows(stream, deck%scope, deck%nodes%sets, deck%temperatures)
  end subroutine

  subroutine read_temperature_rows(stream, scope, sets, temperatures)
    type(deck_stream), intent(inout) :: stream
    type(deck_scope), intent(in) :: scope
    type(set_table), intent(inout) :: sets
    type(targeted_values), intent(inout) :: temperatures

    call sets%open_target()
    do while (stream%next_data())
      call stream%row%expect_fields(2, 'node, temperature')
      call add_label_or_set(stream%row, 1, scope, sets)
      call append(temperatures, sets%latest_entry(), stream%row%number(2, 'the temperature'))
    end do
  end subroutine

  subroutine parse_support(row, held, displacement)
    type(deck_row), intent(in) :: row
    logical, intent(out) :: held(6)
    real(real64), intent(out) :: displacement
    integer, parameter :: directions(6) = [1, 2, 3, 4, 5, 6], last_rotation = 6
    character(:), allocatable :: word
    integer(int64) :: first, last

    displacement = 0
    word = row%name(2)
    select case (word)
    case ('ENCASTRE', 'PINNED')
      held = directions <= 3 .or. word == 'ENCASTRE'
    case ('XSYMM', 'YSYMM', 'ZSYMM')
      held(:3) = directions(:3) == index('XYZ', word(1:1))
      held(4:) = .not. held(:3)
    case ('XASYMM', 'YASYMM', 'ZASYMM')
      held(:3) = directions(:3) /= index('XYZ', word(1:1))
      held(4:) = .not. held(:3)
    case default
      call row%expect_fields(4, 'node, first degree of freedom, last, displacement')
      first = row%label(2, 'the first degree of freedom')
      last = row%label(3, 'the last degree of freedom', default=first)
      displacement = row%number(4, 'the displacement', default=0.0_real64)
      if (last < first) call row%refuse('the last degree of freedom is below the first')
      if (last > last_rotation) call refuse_direction(row, last)
      held = directions >= first .and. directions <= last
      return
    end select
    if (row%count > 2) call row%refuse('nothing may follow '//word)
  end subroutine

  subroutine refuse_direction(row, direction)
    type(deck_row), intent(in) :: row
    integer(int64), intent(in) :: direction
    call row%refuse('degree of freedom '//decimal(direction)// &
                    ' is not supported: the nodes of solids have 1, 2 and 3')
  end subroutine

end module
