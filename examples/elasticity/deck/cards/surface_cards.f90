!> Reads *SURFACE. A surface acts only through a load, so its rows are kept as they are, and become
!> a set of elements for each face number when a load first names it.
module surface_cards
  use, intrinsic :: iso_fortran_env, only: int64
  use deck_places, only: fail_at
  use deck_rows, only: deck_row
  use deck_sets, only: surface_stage
  use deck_streams, only: deck_stream
  use decks, only: input_deck
  use element_types, only: most_faces
  use mesh_cards, only: resolve_member
  use messages, only: decimal
  implicit none
  private
  public :: read_surface, target_surface

contains

  subroutine read_surface(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    character(:), allocatable :: name
    integer(int64) :: label
    logical :: has_faces
    integer :: surface, face, set

    if (.not. stream%row%has_parameter('NAME')) then
      call stream%skip_data()
      return
    end if
    has_faces = .true.
    if (stream%row%has_parameter('TYPE')) has_faces = stream%row%parameter_name('TYPE') == 'ELEMENT'
    associate (surfaces => deck%surfaces, row => stream%row)
      call surfaces%names%enter(deck%scope%defined_name(row%parameter_name('NAME')), surface)
      if (surface > surfaces%last_rows%count) call surfaces%last_rows%append(0)
      do while (stream%next_data())
        face = 0
        label = 0
        set = 0
        if (has_faces .and. row%count == 2) &
          face = findloc(['S1', 'S2', 'S3', 'S4', 'S5', 'S6'] == row%name(2), .true., dim=1)
        if (face /= 0) call resolve_member(row, 1, deck%scope, deck%elements%sets, label, name)
        if (face /= 0 .and. label == 0) call surfaces%set_names%enter(name, set)
        call surfaces%faces%append(face)
        call surfaces%labels%append(label)
        call surfaces%sets%append(set)
        call surfaces%places%append(row%place)
        call surfaces%previous_rows%append(surfaces%last_rows%at(surface))
        surfaces%last_rows%at(surface) = surfaces%faces%count
      end do
    end associate
  end subroutine

  !> For each face number, a target of the element sets that stands for those faces of the surface
  !> in the row's first field, or 0 if it has none.
  function target_surface(row, deck) result(targets)
    type(deck_row), intent(in) :: row
    type(input_deck), intent(inout) :: deck
    integer :: targets(most_faces), surface, face
    character(:), allocatable :: name

    name = deck%scope%used_name(row%name(1), deck%surfaces%names)
    surface = deck%surfaces%names%find(name)
    if (surface == 0) call row%refuse('surface '//name//' is not defined above')
    call make_sets(deck, surface)
    targets = 0
    call deck%elements%sets%open_target()
    do face = 1, most_faces
      if (deck%elements%sets%names%find(set_of_face(name, face)) == 0) cycle
      call deck%elements%sets%add_reference(set_of_face(name, face), row%place)
      targets(face) = deck%elements%sets%latest_entry()
    end do
    if (all(targets == 0)) call row%refuse('surface '//name//' has no faces')
  end function

  !> Uses up the surface's rows.
  subroutine make_sets(deck, surface)
    type(input_deck), intent(inout) :: deck
    integer, intent(in) :: surface
    character(:), allocatable :: name
    integer(int64) :: r, place

    associate (surfaces => deck%surfaces, sets => deck%elements%sets)
      name = surfaces%names%name(surface)
      do while (surfaces%last_rows%at(surface) /= 0)
        r = surfaces%last_rows%at(surface)
        surfaces%last_rows%at(surface) = surfaces%previous_rows%at(r)
        place = surfaces%places%at(r)
        if (surfaces%faces%at(r) == 0) call fail_at(place, 'surface '//name//' bears a load, '// &
          'so it needs TYPE=ELEMENT and rows "element or set, S1" to S6')
        call sets%open_set(set_of_face(name, int(surfaces%faces%at(r))), surface_stage, place)
        if (surfaces%sets%at(r) == 0) then
          call sets%add_label(surfaces%labels%at(r), place)
        else
          call sets%add_reference(surfaces%set_names%name(int(surfaces%sets%at(r))), place)
        end if
      end do
    end associate
  end subroutine

  !> No name from a deck has a blank.
  pure function set_of_face(surface, face) result(name)
    character(*), intent(in) :: surface
    integer, intent(in) :: face
    character(:), allocatable :: name
    name = surface//' S'//decimal(face)
  end function

end module
