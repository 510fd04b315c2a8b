!> Reads *FREQUENCY, and gives the model of such a step its densities.
module frequency_cards
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at, note_at
  use deck_streams, only: deck_stream
  use decks, only: input_deck
  use material_cards, only: used_value
  use messages, only: decimal
  use models, only: static_model
  implicit none
  private
  public :: read_frequency, collect_frequency_step

  !> The limit of ferry_eigensolver_solve.
  integer, parameter :: most_modes = 300

contains

  !> It starts on the keyword row.
  subroutine read_frequency(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    integer(int64) :: count

    ! Abaqus's other eigensolvers have other data rows.
    call stream%row%allow_parameters('SOLVER STORAGE GLOBAL CYCMPC EIGENSOLVER=LANCZOS SIM '// &
                                     'ACOUSTICCOUPLING NORMALIZATION')
    deck%frequency_place = stream%row%place
    if (.not. stream%next_data()) &
      call fail_at(deck%frequency_place, '*FREQUENCY needs a row with the number of modes')
    associate (row => stream%row, modes => deck%modes)
      call row%expect_fields(3, 'modes, lowest frequency, highest frequency')
      count = row%label(1, 'the number of modes')
      if (count > most_modes) call row%refuse('the number of modes is '//decimal(count)// &
                                              ', but the limit is '//decimal(most_modes))
      modes%count = int(count)
      modes%lowest = row%number(2, 'the lowest frequency', default=0.0_real64)
      modes%highest = row%number(3, 'the highest frequency', default=0.0_real64)
      if (modes%highest <= 0) modes%highest = huge(modes%highest)
      if (modes%highest < modes%lowest) call row%refuse('the highest frequency is below the lowest')
    end associate
    if (stream%next_data()) call stream%row%refuse('*FREQUENCY takes only one row')
  end subroutine

  !> `cards` has the *MATERIAL card of each of the model's materials.
  subroutine collect_frequency_step(deck, cards, model)
    type(input_deck), intent(in) :: deck
    integer, intent(in) :: cards(:)
    type(static_model), intent(inout) :: model
    integer :: material

    allocate (model%densities(size(cards)), source=0.0_real64)
    model%modes = deck%modes
    if (deck%modes%count == 0) return
    do material = 1, size(cards)
      model%densities(material) = used_value(deck%materials%densities, cards(material))
      if (model%densities(material) < 0) call fail_at(deck%frequency_place, &
        '*FREQUENCY needs a *DENSITY of zero or more in material '// &
        deck%material_names%name(int(deck%materials%names%at(cards(material)))))
    end do
    if (.not. any(model%densities > 0)) &
      call fail_at(deck%frequency_place, '*FREQUENCY needs a material whose density is not zero')
    if (deck%rigid_bodies%places%count > 0) model%modes%shift = shift_for_rigid_bodies(model)
    if (is_loaded(model)) call note_at(deck%frequency_place, &
      'loads and prescribed displacements have no effect on the modes; supports count as fixed')
  end subroutine

  !> A free part that is wholly rigid has no stiffness at all, which the eigensolver refuses. This
  !> shift is far below the elastic modes of a compact body, and far above their rounding.
  pure real(real64) function shift_for_rigid_bodies(model) result(shift)
    type(static_model), intent(in) :: model
    real(real64) :: sides(3)
    integer :: axis
    do axis = 1, 3
      sides(axis) = maxval(model%coordinates(axis, :), mask=model%is_in_element) - &
                    minval(model%coordinates(axis, :), mask=model%is_in_element)
    end do
    shift = 1e-5_real64*maxval(model%materials(1, :))/maxval(model%densities)/sum(sides**2)
  end function

  pure logical function is_loaded(model)
    type(static_model), intent(in) :: model
    integer :: b
    is_loaded = any(abs(model%loads) > 0) .or. any(abs(model%prescribed_values) > 0) .or. &
                any(abs(model%heating) > 0)
    do b = 1, size(model%blocks)
      associate (block => model%blocks(b))
        is_loaded = is_loaded .or. any(abs(block%pressures) > 0) .or. &
                    any(abs(block%tractions) > 0) .or. any(abs(block%body_loads) > 0) .or. &
                    any(abs(block%load_gradients) > 0)
      end associate
    end do
  end function

end module
