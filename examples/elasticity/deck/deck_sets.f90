!> The sets of nodes, or of elements, and the rows that use them.
!>
!> Sets are never expanded, since nesting can make them exponentially larger than the deck. Each is
!> a chain of entries: labels, ranges and references to other sets. A support, load or section is
!> one more entry, its target. Every link leads to an earlier entry, so a single backward pass
!> carries all targets down to the members.
module deck_sets
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at
  use deck_scopes, only: label_text
  use label_indexes, only: label_index
  use lists, only: integer_list
  use name_tables, only: name_table
  implicit none
  private

  !> As in CalculiX, the stages take effect in this order wherever their rows stand in the deck.
  integer, parameter, public :: mesh_stage = 1  ! *NODE and *ELEMENT
  integer, parameter, public :: set_stage = 2   ! *NSET and *ELSET
  integer, parameter, public :: surface_stage = 3
  integer, parameter :: target_stage = 4

  integer, parameter :: opening_entry = 1, label_entry = 2, range_entry = 3, reference_entry = 4

  type :: set_entry
    integer :: form = opening_entry, stage = target_stage
    integer :: owner = 0     ! the set that it belongs to; none for a target
    integer :: referred = 0  ! the set that a reference names
    integer(int64) :: place = 0, first = 0, last = 0, step = 1
    integer :: previous = 0  ! the owner's entry before this one
    integer :: nested = 0    ! the referred set's last entry at this point
    logical :: has_members = .false.  ! in it, or along its links
    logical :: is_unsorted = .false.  ! whether the card that it opens has UNSORTED
  end type

  type, public :: set_table
    private
    character(:), allocatable :: noun
    type(name_table), public :: names
    type(set_entry), allocatable :: entries(:)
    integer :: count = 0, owner = 0, stage = target_stage
    integer, allocatable :: linked_order(:)
  contains
    procedure :: open_set, keep_order, open_target, add_label, add_range, add_reference
    procedure :: latest_entry
    procedure :: link, distribute, distribute_once, list_members, place_of, is_empty
  end type

  !> What a list of targets gives each member, by the rank of its label.
  type, public :: distribution
    integer, allocatable :: last(:)        ! the last target to reach it, as a list position, or 0
    real(real64), allocatable :: total(:)  ! the sum of the amounts, once for each way to reach it
    integer :: repeating = 0               ! a target seen to reach a member twice, or 0
  end type

  !> The ranks of the members of target i are those from starts(i) to starts(i + 1) - 1.
  type, public :: member_lists
    integer, allocatable :: starts(:), ranks(:)
  end type

contains

  !> Makes a set, or reopens it. What is added from now on belongs to it.
  subroutine open_set(sets, name, stage, place)
    class(set_table), intent(inout) :: sets
    character(*), intent(in) :: name
    integer, intent(in) :: stage
    integer(int64), intent(in) :: place
    call sets%names%enter(name, sets%owner)
    sets%stage = stage
    call append(sets, set_entry(opening_entry, place=place))
  end subroutine

  !> Makes list_members keep the order of the set that has just been opened.
  subroutine keep_order(sets)
    class(set_table), intent(inout) :: sets
    sets%entries(sets%count)%is_unsorted = .true.
  end subroutine

  !> Each label or reference added from now on is a target, which latest_entry identifies.
  subroutine open_target(sets)
    class(set_table), intent(inout) :: sets
    sets%owner = 0
    sets%stage = target_stage
  end subroutine

  subroutine add_label(sets, label, place)
    class(set_table), intent(inout) :: sets
    integer(int64), intent(in) :: label, place
    call append(sets, set_entry(label_entry, place=place, first=label))
  end subroutine

  !> Labels of the range that the deck does not define are left out.
  subroutine add_range(sets, first, last, step, place)
    class(set_table), intent(inout) :: sets
    integer(int64), intent(in) :: first, last, step, place
    call append(sets, set_entry(range_entry, place=place, first=first, last=last, step=step))
  end subroutine

  subroutine add_reference(sets, name, place)
    class(set_table), intent(inout) :: sets
    character(*), intent(in) :: name
    integer(int64), intent(in) :: place
    integer :: referred
    call sets%names%enter(name, referred)
    call append(sets, set_entry(reference_entry, place=place, referred=referred))
  end subroutine

  pure integer function latest_entry(sets)
    class(set_table), intent(in) :: sets
    latest_entry = sets%count
  end function

  pure integer(int64) function place_of(sets, target)
    class(set_table), intent(in) :: sets
    integer(int64), intent(in) :: target
    place_of = sets%entries(target)%place
  end function

  pure logical function is_empty(sets, target)
    class(set_table), intent(in) :: sets
    integer(int64), intent(in) :: target
    is_empty = .not. sets%entries(target)%has_members
  end function

  subroutine append(sets, new)
    type(set_table), intent(inout) :: sets
    type(set_entry), intent(in) :: new
    type(set_entry), allocatable :: larger(:)

    if (.not. allocated(sets%entries)) allocate (sets%entries(16))
    if (sets%count == size(sets%entries)) then
      allocate (larger(2*sets%count))
      larger(:sets%count) = sets%entries
      call move_alloc(larger, sets%entries)
    end if
    sets%count = sets%count + 1
    sets%entries(sets%count) = new
    sets%entries(sets%count)%owner = sets%owner
    sets%entries(sets%count)%stage = sets%stage
  end subroutine

  !> Resolves the names, once the whole deck is read. The noun is "node" or "element".
  subroutine link(sets, noun, members)
    class(set_table), intent(inout) :: sets
    character(*), intent(in) :: noun
    type(label_index), intent(in) :: members
    integer, allocatable :: last_entries(:)
    integer :: stage, e, linked

    sets%noun = noun
    allocate (sets%linked_order(sets%count))
    allocate (last_entries(sets%names%count), source=0)
    linked = 0
    do stage = mesh_stage, target_stage
      do e = 1, sets%count
        if (sets%entries(e)%stage /= stage) cycle
        call link_entry(sets%entries(e))
        if (sets%entries(e)%owner /= 0) last_entries(sets%entries(e)%owner) = e
        linked = linked + 1
        sets%linked_order(linked) = e
      end do
    end do
  contains
    subroutine link_entry(this)
      type(set_entry), intent(inout) :: this
      select case (this%form)
      case (label_entry)
        this%has_members = .true.
      case (range_entry)
        this%has_members = next_in_range(this, members, 0) /= 0
      case (reference_entry)
        if (last_entries(this%referred) == 0) call refuse_reference(sets, this)
        if (this%referred /= this%owner) this%nested = last_entries(this%referred)
      end select
      if (this%owner /= 0) this%previous = last_entries(this%owner)
      if (leads_to_members(this%previous) .or. leads_to_members(this%nested)) &
        this%has_members = .true.
    end subroutine

    pure logical function leads_to_members(other)
      integer, intent(in) :: other
      leads_to_members = .false.
      if (other /= 0) leads_to_members = sets%entries(other)%has_members
    end function
  end subroutine

  subroutine refuse_reference(sets, reference)
    type(set_table), intent(in) :: sets
    type(set_entry), intent(in) :: reference
    character(:), allocatable :: subject
    subject = sets%noun//' set '//sets%names%name(reference%referred)
    if (any(sets%entries(:sets%count)%owner == reference%referred)) &
      call fail_at(reference%place, subject//' must be defined before a set that contains it')
    call fail_at(reference%place, subject//' is not defined')
  end subroutine

  !> Carries targets, and an amount for each if given, to the members that they reach.
  function distribute(sets, members, targets, amounts) result(given)
    class(set_table), intent(in) :: sets
    type(label_index), intent(in) :: members
    type(integer_list), intent(in) :: targets
    real(real64), intent(in), optional :: amounts(:)
    type(distribution) :: given, carried
    real(real64) :: amount
    integer :: i, e, rank, last

    call clear(given, size(members%labels))
    call clear(carried, sets%count)
    do i = 1, int(targets%count)
      carried%last(targets%at(i)) = i
      if (present(amounts)) carried%total(targets%at(i)) = amounts(i)
    end do

    do i = sets%count, 1, -1
      e = sets%linked_order(i)
      last = carried%last(e)
      amount = carried%total(e)
      if (last == 0 .or. .not. sets%entries(e)%has_members) cycle
      associate (this => sets%entries(e))
        if (this%previous /= 0) call pass_to(carried, this%previous)
        if (this%nested /= 0) call pass_to(carried, this%nested)
        rank = next_member(sets, this, members, 0)
        do while (rank /= 0)
          call pass_to(given, rank)
          rank = next_member(sets, this, members, rank)
        end do
      end associate
    end do
    given%repeating = max(given%repeating, carried%repeating)
  contains
    subroutine pass_to(receivers, receiver)
      type(distribution), intent(inout) :: receivers
      integer, intent(in) :: receiver
      if (receivers%last(receiver) == last) receivers%repeating = last
      receivers%last(receiver) = max(receivers%last(receiver), last)
      receivers%total(receiver) = receivers%total(receiver) + amount
    end subroutine
  end function

  !> As distribute, but a target's amount counts once for a member, however often it is listed.
  !> That takes a walk for each target, through the entries that it reaches.
  function distribute_once(sets, members, targets, amounts) result(given)
    class(set_table), intent(in) :: sets
    type(label_index), intent(in) :: members
    type(integer_list), intent(in) :: targets
    real(real64), intent(in) :: amounts(:)
    type(distribution) :: given
    type(integer_list) :: waiting
    integer, allocatable :: seen_by(:)
    integer :: i, e, rank

    call clear(given, size(members%labels))
    allocate (seen_by(sets%count), source=0)
    do i = 1, int(targets%count)
      call waiting%append(targets%at(i))
      do while (waiting%count > 0)
        e = int(waiting%at(waiting%count))
        waiting%count = waiting%count - 1
        if (seen_by(e) == i) cycle
        seen_by(e) = i
        if (sets%entries(e)%previous /= 0) call waiting%append(sets%entries(e)%previous)
        if (sets%entries(e)%nested /= 0) call waiting%append(sets%entries(e)%nested)
        rank = next_member(sets, sets%entries(e), members, 0)
        do while (rank /= 0)
          if (given%last(rank) /= i) given%total(rank) = given%total(rank) + amounts(i)
          given%last(rank) = i
          rank = next_member(sets, sets%entries(e), members, rank)
        end do
      end do
    end do
  end function

  !> Each target's members, once each, and ascending unless its set is UNSORTED. A target of 0 has
  !> none.
  function list_members(sets, members, targets) result(found)
    class(set_table), intent(in) :: sets
    type(label_index), intent(in) :: members
    type(integer_list), intent(in) :: targets
    type(member_lists) :: found
    type(integer_list) :: waiting, ranks
    type(label_index) :: sorted
    integer, allocatable :: seen_by(:), listed_by(:)
    logical :: keeps_order
    integer :: i, e, rank

    allocate (seen_by(sets%count), listed_by(size(members%labels)), source=0)
    allocate (found%starts(targets%count + 1), source=1)
    do i = 1, int(targets%count)
      keeps_order = .false.
      call waiting%append(targets%at(i))
      do while (waiting%count > 0)
        e = int(waiting%at(waiting%count))
        waiting%count = waiting%count - 1
        if (e > 0) then
          if (seen_by(e) == i) cycle
          seen_by(e) = i
          ! An entry's own members follow those along its links, so it returns with a minus sign.
          call waiting%append(-e)
          call waiting%append(sets%entries(e)%nested)
          call waiting%append(sets%entries(e)%previous)
          if (sets%entries(e)%owner == sets%entries(targets%at(i))%referred) &
            keeps_order = keeps_order .or. sets%entries(e)%is_unsorted
        else if (e < 0) then
          rank = next_member(sets, sets%entries(-e), members, 0)
          do while (rank /= 0)
            if (listed_by(rank) /= i) call ranks%append(rank)
            listed_by(rank) = i
            rank = next_member(sets, sets%entries(-e), members, rank)
          end do
        end if
      end do
      found%starts(i + 1) = int(ranks%count) + 1
      if (keeps_order .or. ranks%count <= found%starts(i)) cycle
      call sorted%build(ranks%at(found%starts(i):ranks%count))
      ranks%at(found%starts(i):ranks%count) = sorted%labels
    end do
    found%ranks = int(ranks%items())
  end function

  !> The rank of the next member that an entry itself names, after a given rank, or 0.
  integer function next_member(sets, this, members, after) result(rank)
    type(set_table), intent(in) :: sets
    type(set_entry), intent(in) :: this
    type(label_index), intent(in) :: members
    integer, intent(in) :: after

    rank = 0
    if (this%form == range_entry) rank = next_in_range(this, members, after)
    if (this%form /= label_entry .or. after /= 0) return
    rank = members%rank_of(this%first)
    if (rank == 0) &
      call fail_at(this%place, sets%noun//' '//label_text(this%first)//' is not defined')
  end function

  subroutine clear(receivers, count)
    type(distribution), intent(out) :: receivers
    integer, intent(in) :: count
    allocate (receivers%last(count), source=0)
    allocate (receivers%total(count), source=0.0_real64)
  end subroutine

  !> The rank of a range's next member after a given rank, or 0. It leaps over the gaps of both
  !> the range and the labels, so neither a huge range nor a huge step costs time.
  pure integer function next_in_range(range, members, after) result(rank)
    type(set_entry), intent(in) :: range
    type(label_index), intent(in) :: members
    integer, intent(in) :: after
    integer(int64) :: wanted

    wanted = range%first
    if (after /= 0) wanted = members%labels(after) + range%step
    do while (wanted <= range%last)
      rank = members%first_rank_from(wanted)
      if (rank > size(members%labels)) exit
      if (members%labels(rank) == wanted) return
      wanted = members%labels(rank) + modulo(range%first - members%labels(rank), range%step)
    end do
    rank = 0
  end function

end module
