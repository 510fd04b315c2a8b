!> Reads the cards that make a material nonlinear. Each reader starts on its keyword row.
module law_cards
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at
  use deck_rows, only: deck_row
  use deck_streams, only: deck_stream
  use decks, only: input_deck
  use lists, only: real_list
  use material_cards, only: expect_material
  use messages, only: decimal
  use models, only: hooke, material_law, neo_hooke, static_model, user_law, von_mises
  implicit none
  private
  public :: read_plastic, read_hyperelastic, read_user_material, read_depvar
  public :: is_elastic_needed, collect_laws

  !> The limit of ferry_body_set_material_source.
  integer, parameter :: most_states = 4096

contains

  subroutine read_plastic(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    type(real_list) :: curve
    real(real64) :: stress, strain
    logical :: is_kinematic
    integer :: law

    call stream%row%allow_parameters('HARDENING=ISOTROPIC HARDENING=KINEMATIC')
    is_kinematic = stream%row%has_parameter('HARDENING')
    if (is_kinematic) is_kinematic = stream%row%parameter_name('HARDENING') == 'KINEMATIC'
    call open_law(stream%row, von_mises, deck, law)
    do while (stream%next_data())
      associate (row => stream%row, n => curve%count)
        call row%expect_fields(3, 'yield stress, plastic strain, temperature')
        stress = row%number(1, 'the yield stress')
        strain = row%number(2, 'the plastic strain', default=0.0_real64)
        if (stress <= 0) call row%refuse('the yield stress is '//row%shown(1)//', not positive')
        if (n == 0 .and. abs(strain) > 0) call row%refuse('the first plastic strain must be 0')
        if (n > 0) then
          if (strain <= curve%at(n)) call row%refuse( &
            'the plastic strains must ascend; temperature-dependent *PLASTIC is not supported')
          if (is_kinematic .and. (n > 2 .or. stress < curve%at(1))) call row%refuse( &
            'kinematic hardening must be linear: two rows, with a stress that does not fall')
        end if
      end associate
      call curve%append(stress)
      call curve%append(strain)
    end do
    if (curve%count == 0) &
      call fail_at(deck%laws(law)%place, '*PLASTIC needs rows "yield stress, plastic strain"')
    if (is_kinematic .and. curve%count == 4) then
      deck%laws(law)%constants = [(curve%at(3) - curve%at(1))/curve%at(4), curve%at(:2)]
    else
      deck%laws(law)%constants = [0.0_real64, curve%at(:curve%count)]
    end if
  end subroutine

  subroutine read_hyperelastic(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    integer :: law

    call stream%row%allow_parameters('NEOHOOKE')
    if (.not. stream%row%has_parameter('NEOHOOKE')) &
      call stream%row%refuse('*HYPERELASTIC is supported only with NEO HOOKE')
    call open_law(stream%row, neo_hooke, deck, law)
    if (.not. stream%next_data()) &
      call fail_at(deck%laws(law)%place, '*HYPERELASTIC needs a row "C10, D1"')
    call stream%row%expect_fields(3, 'C10, D1, temperature')
    deck%laws(law)%constants = [stream%row%number(1, 'C10'), &
                                stream%row%number(2, 'D1', default=0.0_real64)]
    if (any(deck%laws(law)%constants <= 0)) call stream%row%refuse( &
      'C10 and D1 must be positive; a material that is exactly incompressible is not supported')
    if (stream%next_data()) call stream%row%refuse( &
      'temperature-dependent *HYPERELASTIC (more than one row) is not supported')
  end subroutine

  subroutine read_user_material(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    character(:), allocatable :: text
    type(real_list) :: constants
    integer :: law, wanted, i

    call stream%row%allow_parameters('CONSTANTS UNSYMM TYPE=MECHANICAL')
    if (stream%row%has_parameter('UNSYMM')) deck%is_unsymmetric = .true.
    text = stream%row%parameter_name('CONSTANTS')
    if (len(text) > 6 .or. verify(text, '0123456789') /= 0) &
      call stream%row%refuse('CONSTANTS must be a whole number below a million')
    read (text, *) wanted
    call open_law(stream%row, user_law, deck, law)
    do while (stream%next_data())
      ! A row has up to eight values, of which the empty ones are 0.
      call stream%row%expect_fields(8, 'eight constants')
      if (constants%count >= wanted) call stream%row%refuse('the rows have more than CONSTANTS='// &
                                                            text//' values')
      do i = 1, stream%row%count
        call constants%append(stream%row%number(i, 'the constant', default=0.0_real64))
      end do
      if (mod(constants%count, 8_int64) /= 0 .and. constants%count < wanted) &
        call stream%row%refuse('each row but the last needs eight constants')
    end do
    if (constants%count < wanted) call fail_at(deck%laws(law)%place, &
      'CONSTANTS is '//text//', but the rows have '//decimal(constants%count)//' values')
    deck%laws(law)%constants = [(constants%at(i), i=1, wanted)]
  end subroutine

  !> The rows after the first name the variables for the output.
  subroutine read_depvar(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    character(*), parameter :: letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_'
    integer(int64) :: place, count, number
    integer :: law

    call stream%row%allow_parameters('')
    call open_law(stream%row, hooke, deck, law)
    place = stream%row%place
    if (.not. stream%next_data()) call fail_at(place, '*DEPVAR needs the number of state variables')
    call stream%row%expect_fields(1, 'number of state variables')
    count = 0
    if (stream%row%field(1) /= '0') count = stream%row%label(1, 'the number of state variables')
    if (count > most_states) call stream%row%refuse('the limit is '//decimal(most_states))
    deck%laws(law)%state_count = int(count)
    deck%state_names = reshape(deck%state_names, [max(size(deck%state_names), int(count))], &
                               pad=[repeat(' ', len(deck%state_names))])
    do while (stream%next_data())
      number = stream%row%label(1, 'the number of the variable')
      if (number > count) call stream%row%refuse('there are only '//decimal(count)//' variables')
      if (verify(stream%row%name(2), letters) /= 0) &
        call stream%row%refuse('the name of a variable may have letters, digits and underscores')
      deck%state_names(number) = stream%row%name(2)
    end do
  end subroutine

  !> Gives the position of the latest material's law. With `hooke`, the kind stays as it is.
  subroutine open_law(row, kind, deck, law)
    type(deck_row), intent(in) :: row
    integer, intent(in) :: kind
    type(input_deck), intent(inout) :: deck
    integer, intent(out) :: law
    type(material_law), allocatable :: more(:)

    call expect_material(row, deck)
    law = int(deck%materials%names%count)
    if (law > size(deck%laws)) then
      allocate (more(2*law))
      more(:size(deck%laws)) = deck%laws
      call move_alloc(more, deck%laws)
    end if
    if (kind == hooke) return
    if (deck%laws(law)%kind /= hooke) call row%refuse( &
      'a material may have only one of *PLASTIC, *HYPERELASTIC and *USER MATERIAL')
    deck%laws(law)%kind = kind
    deck%laws(law)%place = row%place
  end subroutine

  pure logical function is_elastic_needed(deck, card)
    type(input_deck), intent(in) :: deck
    integer, intent(in) :: card
    is_elastic_needed = card > size(deck%laws)
    if (.not. is_elastic_needed) is_elastic_needed = any(deck%laws(card)%kind == [hooke, von_mises])
  end function

  !> `cards` has the *MATERIAL card of each of the model's materials.
  subroutine collect_laws(deck, cards, model)
    type(input_deck), intent(in) :: deck
    integer, intent(in) :: cards(:)
    type(static_model), intent(inout) :: model
    integer :: material

    allocate (model%laws(size(cards)))
    do material = 1, size(cards)
      associate (card => cards(material))
        if (card <= size(deck%laws)) model%laws(material) = deck%laws(card)
        model%laws(material)%name = deck%material_names%name(int(deck%materials%names%at(card)))
      end associate
    end do
  end subroutine

end module
