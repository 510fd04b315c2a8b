!> Reads *STEP, *STATIC and *AMPLITUDE, and notes to which step and curve each load belongs.
module step_cards
  use, intrinsic :: iso_fortran_env, only: real64
  use deck_places, only: place_text
  use deck_rows, only: deck_row
  use deck_streams, only: deck_stream
  use decks, only: amplitude_curve, analysis_step, boundary_card, input_deck, targeted_values
  implicit none
  private
  public :: read_step, read_static, read_amplitude, open_load_card, close_load_card

contains

  subroutine read_step(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    type(analysis_step) :: step

    associate (row => stream%row)
      call row%allow_parameters('NAME INC INCF NLGEOM PERTURBATION AMPLITUDE UNSYMM '// &
                                'EXTRAPOLATION SOLVER')
      step%place = row%place
      step%is_large = is_switched_on(row, 'NLGEOM')
      step%is_small = row%has_parameter('NLGEOM') .and. .not. step%is_large
      step%is_perturbation = row%has_parameter('PERTURBATION')
      if (row%has_parameter('AMPLITUDE')) step%is_sudden = row%parameter_name('AMPLITUDE') /= 'RAMP'
      if (is_switched_on(row, 'UNSYMM')) deck%is_unsymmetric = .true.
    end associate
    deck%steps = [deck%steps, step]
    call stream%skip_data()  ! a title
  end subroutine

  !> For a parameter that stands alone, or with YES or NO.
  logical function is_switched_on(row, name)
    type(deck_row), intent(in) :: row
    character(*), intent(in) :: name
    integer :: i

    is_switched_on = any([(row%name(i) == name .or. row%name(i) == name//'=YES', i=2, row%count)])
    if (is_switched_on .or. .not. row%has_parameter(name)) return
    if (row%parameter_name(name) /= 'NO') call row%refuse(name//' must be YES or NO')
  end function

  subroutine read_static(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck

    ! The CETOL of *VISCO is for built-in creep. A UMAT limits its increments by PNEWDT.
    call stream%row%allow_parameters('SOLVER DIRECT'// &
                                     merge(' CETOL', '      ', stream%row%keyword() == 'VISCO'))
    associate (step => deck%steps(size(deck%steps)), row => stream%row)
      step%is_direct = row%has_parameter('DIRECT')
      step%static_place = row%place
      if (.not. stream%next_data()) return
      step%static_place = row%place
      step%period = row%number(2, 'the time period', default=0.0_real64)
      if (.not. abs(step%period) > 0) step%period = 1
      step%increments = [row%number(1, 'the first increment', default=0.0_real64), &
                         row%number(3, 'the smallest increment', default=0.0_real64), &
                         row%number(4, 'the largest increment', default=0.0_real64)]
    end associate
    call stream%skip_data()
  end subroutine

  subroutine read_amplitude(stream, deck)
    type(deck_stream), intent(inout) :: stream
    type(input_deck), intent(inout) :: deck
    type(amplitude_curve) :: curve
    character(:), allocatable :: word
    integer :: number, i

    call enter_amplitude(stream%row%parameter_name('NAME'), deck, number)
    curve%place = stream%row%place
    if (deck%amplitudes(number)%place /= 0) curve%fault = &
      'the amplitude is already defined at '//place_text(deck%amplitudes(number)%place)
    do i = 2, stream%row%count
      word = stream%row%name(i)
      if (word == 'TIME=TOTALTIME') curve%has_total_time = .true.
      if (word == '' .or. index(word, 'NAME=') == 1 .or. word == 'TIME=TOTALTIME' .or. &
          word == 'TIME=STEPTIME' .or. word == 'DEFINITION=TABULAR') cycle
      curve%fault = 'parameter '//stream%row%shown(i)//' of *AMPLITUDE is not supported'
    end do
    do while (stream%next_data())
      if (allocated(curve%fault)) cycle
      do i = 1, stream%row%count, 2
        if (stream%row%is_empty(i) .and. stream%row%is_empty(i + 1)) cycle
        call curve%times%append(stream%row%number(i, 'the time', default=0.0_real64))
        call curve%factors%append(stream%row%number(i + 1, 'the amplitude', default=0.0_real64))
      end do
    end do
    associate (n => curve%times%count)
      if (n == 0 .and. .not. allocated(curve%fault)) then
        curve%fault = '*AMPLITUDE needs rows of pairs "time, amplitude"'
      else if (n > 0) then
        if (any(curve%times%at(2:n) <= curve%times%at(:n - 1))) &
          curve%fault = 'the times of *AMPLITUDE must ascend'
      end if
    end associate
    deck%amplitudes(number) = curve
  end subroutine

  subroutine enter_amplitude(name, deck, number)
    character(*), intent(in) :: name
    type(input_deck), intent(inout) :: deck
    integer, intent(out) :: number
    type(amplitude_curve), allocatable :: more(:)

    call deck%amplitude_names%enter(name, number)
    if (number <= size(deck%amplitudes)) return
    allocate (more(2*number))
    more(:size(deck%amplitudes)) = deck%amplitudes
    call move_alloc(more, deck%amplitudes)
  end subroutine

  !> As in CalculiX, OP=NEW counts only on the step's first card with that keyword.
  subroutine open_load_card(row, keyword, deck)
    type(deck_row), intent(in) :: row
    integer, intent(in) :: keyword
    type(input_deck), intent(inout) :: deck
    integer :: amplitude, last

    amplitude = 0
    if (row%has_parameter('AMPLITUDE')) &
      call enter_amplitude(row%parameter_name('AMPLITUDE'), deck, amplitude)
    last = size(deck%steps)
    call deck%load_cards%keywords%append(keyword)
    call deck%load_cards%steps%append(max(last, 1))
    call deck%load_cards%places%append(row%place)
    call deck%load_cards%amplitudes%append(amplitude)
    if (last == 0) return
    if (deck%steps(last)%has_card(keyword)) return
    deck%steps(last)%has_card(keyword) = .true.
    if (.not. row%has_parameter('OP')) return
    if (row%parameter_name('OP') /= 'NEW') return
    deck%steps(last)%lifts(keyword) = .true.
    if (last == 1 .and. keyword == boundary_card) deck%supports = targeted_values()
  end subroutine

  !> Marks the rows that have come since open_load_card.
  subroutine close_load_card(deck)
    type(input_deck), intent(inout) :: deck
    integer :: card, step

    card = int(deck%load_cards%steps%count)
    step = int(deck%load_cards%steps%at(card))
    call mark_rows(deck%supports, card, step)
    call mark_rows(deck%loads, card, step)
    call mark_rows(deck%pressures, card, step)
    call mark_rows(deck%surface_pressures, card, step)
    call mark_rows(deck%tractions, card, step)
    call mark_rows(deck%gravity, card, step)
    call mark_rows(deck%centrifugal, card, step)
  end subroutine

  impure elemental subroutine mark_rows(list, card, step)
    type(targeted_values), intent(inout) :: list
    integer, intent(in) :: card, step
    do while (list%cards%count < list%targets%count)
      call list%cards%append(card)
      call list%steps%append(step)
    end do
  end subroutine

end module
