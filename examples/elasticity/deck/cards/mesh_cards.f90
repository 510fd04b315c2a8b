!> Reads *NODE, *ELEMENT, *NSET and *ELSET. Each routine starts on its keyword row.
module mesh_cards
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at, place_text
  use deck_rows, only: deck_row
  use deck_scopes, only: deck_scope, instances, label_text, labels_per_instance
  use deck_sets, only: mesh_stage, set_stage, set_table
  use deck_streams, only: deck_stream
  use decks, only: input_deck, labelled_items
  use element_types, only: known_types, solid_type_names
  use messages, only: decimal
  implicit none
  private
  public :: read_nodes, read_elements, read_set, add_label_or_set, resolve_member

contains

  subroutine read_nodes(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    real(real64) :: point(3)
    logical :: fills_set
    integer :: i

    call stream%row%allow_parameters('NSET SYSTEM=R')
    call open_mesh_set(stream%row, 'NSET', deck%scope, deck%nodes%sets, fills_set)
    do while (stream%next_data())
      call add_item(deck%nodes, stream%row, deck%scope, 'the node label', fills_set)
      if (stream%row%count > 4) call pass_over_normal(stream%row)
      point = deck%scope%point(stream%row%vector(2, 'a coordinate'))
      if (.not. all(abs(point) <= huge(point))) call stream%row%refuse('a coordinate overflows')
      do i = 1, 3
        call deck%coordinates%append(point(i))
      end do
    end do
  end subroutine

  !> Shells and beams use the normal that may follow a node's coordinates. Decimal commas also
  !> lengthen a row, so "1,5" is refused unless the row is a full one that has a decimal point.
  subroutine pass_over_normal(row)
    type(deck_row), intent(in) :: row
    real(real64) :: normal(3)
    integer :: i

    call row%expect_fields(7, 'node, x, y, z, normal')
    normal = row%vector(5, 'the normal')
    if (row%count == 7 .and. index(row%text, '.') > 0) return
    do i = 2, row%count - 1
      if (row%is_empty(i) .or. index(row%field(i)//row%field(i + 1), '.') > 0) cycle
      if (index(row%text, row%field(i)//','//row%field(i + 1)) > 0) &
        call row%expect_fields(4, 'node, x, y, z')
    end do
  end subroutine

  subroutine read_elements(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    character(:), allocatable :: type_name
    logical :: fills_set
    integer :: type_number

    call stream%row%allow_parameters('TYPE ELSET')
    type_name = stream%row%parameter_name('TYPE')
    type_number = findloc(known_types%name == type_name, .true., dim=1)
    if (type_number == 0) call stream%row%refuse( &
      'element type '//type_name//' is not supported; the solids are '//solid_type_names)
    call open_mesh_set(stream%row, 'ELSET', deck%scope, deck%elements%sets, fills_set)
    do while (stream%next_data())
      call add_item(deck%elements, stream%row, deck%scope, 'the element label', fills_set)
      call deck%element_types%append(type_number)
      call read_element_nodes(stream, deck, type_name, known_types(type_number)%node_count)
    end do
  end subroutine

  !> An element goes on over as many rows as its nodes need, with or without a comma at the break.
  subroutine read_element_nodes(stream, deck, type_name, needed)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    character(*), intent(in) :: type_name
    integer, intent(in) :: needed
    integer :: found, i

    found = stream%row%count - 1
    if (found > needed) call refuse_count('')
    do i = 2, stream%row%count
      call deck%connectivity%append(deck%scope%label(stream%row, i, 'a node of the element'))
    end do
    do while (found < needed)
      if (.not. stream%next_data()) call refuse_count('')
      if (found + stream%row%count > needed) call refuse_count(', and the next row ('// &
        place_text(stream%row%place)//') is too long to be the rest')
      found = found + stream%row%count
      do i = 1, stream%row%count
        call deck%connectivity%append(deck%scope%label(stream%row, i, 'a node of the element'))
      end do
    end do
  contains
    subroutine refuse_count(remark)
      character(*), intent(in) :: remark
      associate (labels => deck%elements%labels, places => deck%elements%places)
        call fail_at(places%at(places%count), 'element '//label_text(labels%at(labels%count))// &
          ' has '//decimal(found)//' nodes where '//type_name//' has '//decimal(needed)//remark)
      end associate
    end subroutine
  end subroutine

  !> The keyword is NSET or ELSET, which is also the parameter that names the set.
  subroutine read_set(stream, keyword, scope, sets)
    type(deck_stream), intent(inout) :: stream
    character(*), intent(in) :: keyword
    type(deck_scope), intent(in) :: scope
    type(set_table), intent(inout) :: sets
    type(deck_scope) :: of_rows
    logical :: generates
    integer :: i

    associate (row => stream%row)
      call row%allow_parameters(keyword//' GENERATE UNSORTED INTERNAL INSTANCE')
      generates = row%has_parameter('GENERATE')
      of_rows = scope
      if (row%has_parameter('INSTANCE')) then
        of_rows%instance = instances%find(row%parameter_name('INSTANCE'))
        if (of_rows%instance == 0) &
          call row%refuse('instance '//row%parameter_name('INSTANCE')//' is not defined above')
      end if
      call sets%open_set(scope%defined_name(row%parameter_name(keyword)), set_stage, row%place)
      if (row%has_parameter('UNSORTED')) call sets%keep_order()
    end associate
    do while (stream%next_data())
      if (generates) then
        call add_generated(stream%row, of_rows, sets)
      else
        do i = 1, stream%row%count
          if (.not. stream%row%is_empty(i)) call add_label_or_set(stream%row, i, of_rows, sets)
        end do
      end if
    end do
  end subroutine

  subroutine add_label_or_set(row, i, scope, sets)
    type(deck_row), intent(in) :: row
    integer, intent(in) :: i
    type(deck_scope), intent(in) :: scope
    type(set_table), intent(inout) :: sets
    character(:), allocatable :: name
    integer(int64) :: label
    call resolve_member(row, i, scope, sets, label, name)
    if (label /= 0) call sets%add_label(label, row%place)
    if (label == 0) call sets%add_reference(name, row%place)
  end subroutine

  !> The label in a field, or 0 and the full name of the set in it.
  subroutine resolve_member(row, i, scope, sets, label, name)
    type(deck_row), intent(in) :: row
    integer, intent(in) :: i
    type(deck_scope), intent(in) :: scope
    type(set_table), intent(in) :: sets
    integer(int64), intent(out) :: label
    character(:), allocatable, intent(out) :: name
    if (row%holds_label(i) .or. row%is_empty(i)) then
      label = scope%label(row, i, 'the label')
    else
      label = scope%qualified_label(row%name(i))
      name = scope%used_name(row%name(i), sets%names)
    end if
  end subroutine

  subroutine add_generated(row, scope, sets)
    type(deck_row), intent(in) :: row
    type(deck_scope), intent(in) :: scope
    type(set_table), intent(inout) :: sets
    integer(int64) :: first, last

    if (row%count > 3) call row%refuse('a GENERATE row is "first, last, increment"')
    first = scope%label(row, 1, 'the first label')
    last = row%label(2, 'the last label')
    if (scope%has_assembly()) last = min(last, labels_per_instance - 1) + scope%offset()
    if (last < first) call row%refuse('the last label is below the first')
    call sets%add_range(first, last, row%label(3, 'the increment', default=1_int64), row%place)
  end subroutine

  subroutine open_mesh_set(row, set_parameter, scope, sets, is_named)
    type(deck_row), intent(in) :: row
    character(*), intent(in) :: set_parameter
    type(deck_scope), intent(inout) :: scope
    type(set_table), intent(inout) :: sets
    logical, intent(out) :: is_named
    if (scope%has_assembly() .and. .not. scope%is_in_instance) scope%assembly_has_mesh = .true.
    is_named = row%has_parameter(set_parameter)
    if (is_named) call sets%open_set(scope%defined_name(row%parameter_name(set_parameter)), &
                                     mesh_stage, row%place)
  end subroutine

  subroutine add_item(items, row, scope, meaning, fills_set)
    type(labelled_items), intent(inout) :: items
    type(deck_row), intent(in) :: row
    type(deck_scope), intent(in) :: scope
    character(*), intent(in) :: meaning
    logical, intent(in) :: fills_set
    integer(int64) :: label
    label = scope%label(row, 1, meaning)
    call items%labels%append(label)
    call items%places%append(row%place)
    if (fills_set) call items%sets%add_label(label, row%place)
  end subroutine

end module
