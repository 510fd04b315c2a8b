!> Reads *MATERIAL, the cards under it and *SOLID SECTION. Each reader starts on its keyword row.
module material_cards
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at
  use deck_rows, only: deck_row
  use deck_streams, only: deck_stream
  use decks, only: input_deck, material_constants
  implicit none
  private
  public :: read_material, read_elastic, read_density, read_expansion, read_solid_section
  public :: used_value, expect_material

contains

  subroutine read_material(row, deck)
    type(deck_row), intent(in) :: row
    type(input_deck), intent(inout) :: deck
    integer :: name

    call row%allow_parameters('NAME')
    call deck%material_names%enter(row%parameter_name('NAME'), name)
    call deck%materials%names%append(name)
    call deck%materials%places%append(row%place)
    call deck%materials%moduli%append(0.0_real64)
    call deck%materials%ratios%append(0.0_real64)
    call add_constant(deck%materials%densities, -1.0_real64)
    call add_constant(deck%materials%expansions, 0.0_real64)
  end subroutine

  subroutine read_elastic(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    real(real64) :: modulus, ratio
    integer(int64) :: keyword_place

    call stream%row%allow_parameters('TYPE=ISO TYPE=ISOTROPIC MODULI')
    call expect_material(stream%row, deck)
    keyword_place = stream%row%place
    if (.not. stream%next_data()) call fail_at(keyword_place, '*ELASTIC needs a row "E, nu"')
    associate (row => stream%row)
      call row%expect_fields(3, 'E, nu, temperature')
      modulus = row%number(1, "Young's modulus")
      if (row%count < 2) call row%refuse("Poisson's ratio is missing")
      ratio = row%number(2, "Poisson's ratio", default=0.0_real64)
      call expect_numbers(row, 'the temperature')
      if (row%field(2) == '0' .and. row%holds_label(3) .and. row%field(3) /= '0') call row%refuse( &
        '"0,'//row%field(3)//'" looks like a decimal comma; write 0.'//row%field(3)// &
        ', or "0.0, '//row%field(3)//'" for a ratio of zero at that temperature')
      if (modulus <= 0) call row%refuse("Young's modulus is "//row%shown(1)//', not positive')
      if (ratio <= -1 .or. ratio >= 0.5_real64) &
        call row%refuse("Poisson's ratio is "//row%shown(2)//', not above -1 and below 0.5')
    end associate
    deck%materials%moduli%at(deck%materials%names%count) = modulus
    deck%materials%ratios%at(deck%materials%names%count) = ratio
    if (stream%next_data()) call stream%row%refuse( &
      'temperature-dependent *ELASTIC (more than one row) is not supported')
  end subroutine

  subroutine read_density(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    call stream%row%allow_parameters('')
    call expect_material(stream%row, deck)
    call read_constant(stream, 'density', deck%materials%densities)
  end subroutine

  !> ZERO matters only to a coefficient that depends on the temperature.
  subroutine read_expansion(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    character(:), allocatable :: word
    integer :: i

    call expect_material(stream%row, deck)
    do i = 2, stream%row%count
      word = stream%row%name(i)
      if (word == '' .or. word == 'TYPE=ISO' .or. index(word, 'ZERO=') == 1) cycle
      call defer(deck%materials%expansions, stream%row%place, &
                 'parameter '//stream%row%shown(i)//' of *EXPANSION is not supported')
      call stream%skip_data()
      return
    end do
    call read_constant(stream, 'expansion', deck%materials%expansions)
  end subroutine

  subroutine read_constant(stream, meaning, constants)
    type(deck_stream), intent(inout) :: stream
    character(*), intent(in) :: meaning
    type(material_constants), intent(inout) :: constants
    character(:), allocatable :: keyword, joined
    integer(int64) :: keyword_place
    integer :: rows

    keyword = '*'//stream%row%keyword()
    keyword_place = stream%row%place
    rows = 0
    do while (stream%next_data())
      rows = rows + 1
      associate (row => stream%row)
        call row%expect_fields(2, meaning//', temperature')
        call expect_numbers(row, 'the '//meaning//' or its temperature')
        constants%values%at(constants%values%count) = row%number(1, meaning, default=0.0_real64)
        joined = row%field(1)//','//row%field(2)
        if (row%count == 2 .and. index(row%text, joined) > 0 .and. index(joined, '.') == 0 .and. &
            scan(row%field(1), 'eEdD') == 0) call defer(constants, row%place, '"'//joined// &
          '" looks like a decimal comma; write a point, or a space before a temperature')
        if (rows == 2) call defer(constants, row%place, &
          'temperature-dependent '//keyword//' (more than one row) is not supported')
      end associate
    end do
    if (rows == 0) call defer(constants, keyword_place, keyword//' needs a row')
  end subroutine

  subroutine add_constant(constants, default)
    type(material_constants), intent(inout) :: constants
    real(real64), intent(in) :: default
    call constants%values%append(default)
    call constants%faults%append(0)
    call constants%fault_places%append(0)
  end subroutine

  !> Keeps a fault of the latest material until its constant is used.
  subroutine defer(constants, place, message)
    type(material_constants), intent(inout) :: constants
    integer(int64), intent(in) :: place
    character(*), intent(in) :: message
    integer :: fault
    call constants%fault_texts%enter(message, fault)
    constants%faults%at(constants%faults%count) = fault
    constants%fault_places%at(constants%faults%count) = place
  end subroutine

  !> The constant of a *MATERIAL card, for a load that depends on it.
  real(real64) function used_value(constants, card)
    type(material_constants), intent(in) :: constants
    integer, intent(in) :: card
    if (constants%faults%at(card) /= 0) call fail_at(constants%fault_places%at(card), &
      constants%fault_texts%name(int(constants%faults%at(card))))
    used_value = constants%values%at(card)
  end function

  subroutine read_solid_section(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    integer :: name

    call stream%row%allow_parameters('ELSET MATERIAL CONTROLS')
    call deck%elements%sets%open_target()
    call deck%elements%sets%add_reference(deck%scope%used_name( &
      stream%row%parameter_name('ELSET'), deck%elements%sets%names), stream%row%place)
    call deck%section_targets%append(deck%elements%sets%latest_entry())
    call deck%material_names%enter(stream%row%parameter_name('MATERIAL'), name)
    call deck%section_material_names%append(name)
    ! A thickness may follow, which means nothing to a solid.
    if (stream%next_data()) call expect_numbers(stream%row, 'the thickness')
  end subroutine

  subroutine expect_material(row, deck)
    type(deck_row), intent(in) :: row
    type(input_deck), intent(in) :: deck
    if (deck%materials%names%count == 0) call row%refuse(row%field(1)//' must follow a *MATERIAL')
  end subroutine

  subroutine expect_numbers(row, meaning)
    type(deck_row), intent(in) :: row
    character(*), intent(in) :: meaning
    real(real64) :: dropped
    integer :: i
    do i = 1, row%count
      dropped = row%number(i, meaning, default=0.0_real64)
    end do
  end subroutine

end module
