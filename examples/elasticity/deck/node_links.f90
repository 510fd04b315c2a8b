!> Looks up the nodes of a deck's equations and rigid bodies. Nodes go by the ranks of their labels.
module node_links
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at
  use deck_scopes, only: label_text
  use deck_sets, only: distribution, member_lists
  use decks, only: input_deck
  use element_types, only: known_types
  use label_indexes, only: label_index
  use lists, only: integer_list, real_list
  use messages, only: decimal
  implicit none
  private
  public :: find_links

  type, public :: link_table
    !> Whether an equation or a rigid body names the node, which the model must then keep.
    logical, allocatable :: is_linked(:)
    ! The equations, with one for each node where they name sets.
    type(integer_list) :: last_terms, places
    type(integer_list) :: nodes, freedoms
    type(real_list) :: coefficients
    ! The rigid bodies. A node that the card does not name is 0.
    integer, allocatable :: references(:), rotations(:)
    type(integer_list) :: members, member_bodies
    !> By node: the first rigid body whose reference node it is, or 0.
    integer, allocatable :: led_bodies(:)
    !> By node: whether it has the degrees of freedom 4 to 6, as a reference node has in Abaqus. In
    !> CalculiX it has none, so it has them here only if its card names no ROT NODE.
    logical, allocatable :: has_rotations(:)
  end type

contains

  subroutine find_links(deck, nodes, elements, links)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes, elements
    type(link_table), intent(out) :: links

    allocate (links%is_linked(size(nodes%labels)), source=.false.)
    call find_leaders(deck, nodes, links)
    call find_members(deck, nodes, elements, links)
    call refuse_rotations_of_solids(deck, nodes, links)
    call expand_equations(deck, nodes, links)
    call refuse_cycles(nodes, links)
  end subroutine

  subroutine find_leaders(deck, nodes, links)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes
    type(link_table), intent(inout) :: links
    integer :: body, node

    links%references = single_nodes(deck%rigid_bodies%references, 'REF NODE')
    links%rotations = single_nodes(deck%rigid_bodies%rotations, 'ROT NODE')
    allocate (links%led_bodies(size(nodes%labels)), source=0)
    allocate (links%has_rotations(size(nodes%labels)), source=.false.)
    do body = 1, size(links%references)
      node = links%references(body)
      if (node == 0) cycle
      if (links%led_bodies(node) == 0) links%led_bodies(node) = body
      links%has_rotations(node) = links%rotations(body) == 0
      if (links%rotations(body) == node) call refuse('is both the REF NODE and the ROT NODE')
      if (links%rotations(body) /= links%rotations(links%led_bodies(node))) &
        call refuse('is the REF NODE of an earlier rigid body with another ROT NODE')
    end do
  contains
    function single_nodes(targets, parameter) result(found)
      type(integer_list), intent(in) :: targets
      character(*), intent(in) :: parameter
      integer :: found(targets%count), i
      type(member_lists) :: named

      named = deck%nodes%sets%list_members(nodes, targets)
      found = 0
      do i = 1, size(found)
        if (targets%at(i) == 0) cycle
        if (named%starts(i + 1) - named%starts(i) /= 1) call fail_at( &
          deck%rigid_bodies%places%at(i), parameter//' must be one node, or a set of one node')
        found(i) = named%ranks(named%starts(i))
        links%is_linked(found(i)) = .true.
      end do
    end function

    subroutine refuse(problem)
      character(*), intent(in) :: problem
      call fail_at(deck%rigid_bodies%places%at(body), &
                   'node '//label_text(nodes%labels(node))//' '//problem)
    end subroutine
  end subroutine

  subroutine find_members(deck, nodes, elements, links)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes, elements
    type(link_table), intent(inout) :: links
    type(member_lists) :: named
    integer(int64), allocatable :: offsets(:)
    integer, allocatable :: latest_bodies(:)
    logical, allocatable :: has_members(:)
    integer(int64) :: i
    integer :: set, k, e, body

    if (size(links%references) == 0) return
    allocate (latest_bodies(size(nodes%labels)), source=0)
    allocate (has_members(size(links%references)), source=.false.)
    associate (bodies => deck%rigid_bodies)
      named = deck%nodes%sets%list_members(nodes, bodies%node_sets)
      do set = 1, int(bodies%node_sets%count)
        body = int(bodies%node_set_bodies%at(set))
        do k = named%starts(set), named%starts(set + 1) - 1
          call add_member(nodes%labels(named%ranks(k)))
        end do
      end do

      allocate (offsets(0:size(elements%labels)), source=0_int64)
      do e = 1, size(elements%labels)
        offsets(e) = offsets(e - 1) + known_types(deck%element_types%at(e))%node_count
      end do
      named = deck%elements%sets%list_members(elements, bodies%element_sets)
      do set = 1, int(bodies%element_sets%count)
        body = int(bodies%element_set_bodies%at(set))
        do k = named%starts(set), named%starts(set + 1) - 1
          e = elements%origins(named%ranks(k))
          do i = offsets(e - 1) + 1, offsets(e)
            call add_member(deck%connectivity%at(i))
          end do
        end do
      end do
      body = findloc(has_members, .false., dim=1)
      if (body /= 0) call fail_at(bodies%places%at(body), &
        'the rigid body has no nodes; give it an NSET or an ELSET that is not empty')
    end associate
  contains
    subroutine add_member(label)
      integer(int64), intent(in) :: label
      integer :: node
      node = nodes%rank_of(label)
      if (node == 0) call fail_at(deck%rigid_bodies%places%at(body), &
                                  'node '//label_text(label)//' is not defined')
      if (any(node == [links%references(body), links%rotations(body)])) return
      if (latest_bodies(node) == body) return
      latest_bodies(node) = body
      has_members(body) = .true.
      links%is_linked(node) = .true.
      call links%members%append(node)
      call links%member_bodies%append(body)
    end subroutine
  end subroutine

  subroutine refuse_rotations_of_solids(deck, nodes, links)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes
    type(link_table), intent(in) :: links
    type(distribution) :: given
    integer :: freedom, node

    do freedom = 4, 6
      associate (targets => deck%rotated_targets(freedom))
        if (targets%count == 0) cycle
        given = deck%nodes%sets%distribute(nodes, targets)
        node = findloc(given%last /= 0 .and. .not. links%has_rotations, .true., dim=1)
        if (node /= 0) call fail_at(deck%nodes%sets%place_of(targets%at(given%last(node))), &
          'degree of freedom '//decimal(freedom)//' is not supported at node '// &
          label_text(nodes%labels(node))//': only the REF NODE of a rigid body without a '// &
          'ROT NODE has rotations')
      end associate
    end do
  end subroutine

  !> As in Abaqus, a set in the first term gives an equation for each of its nodes. Each other term
  !> is then a single node, or a set of the same length.
  subroutine expand_equations(deck, nodes, links)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes
    type(link_table), intent(inout) :: links
    type(member_lists) :: named
    integer, allocatable :: lengths(:)
    integer :: equation, first, last, copy, t, node

    associate (given => deck%equations)
      named = deck%nodes%sets%list_members(nodes, given%targets)
      allocate (lengths, source=named%starts(2:) - named%starts(:size(named%starts) - 1))
      last = 0
      do equation = 1, int(given%last_terms%count)
        first = last + 1
        last = int(given%last_terms%at(equation))
        do t = first, last
          if (lengths(t) == 0) call fail_at(place_of(t), 'the set has no nodes')
          if (all(lengths(t) /= [1, lengths(first)])) call fail_at(place_of(t), 'the set has '// &
            decimal(lengths(t))//' nodes, but the first term has '//decimal(lengths(first)))
        end do
        if (.not. abs(given%coefficients%at(first)) > 0) &
          call fail_at(place_of(first), 'the first coefficient of an equation must not be zero')
        do copy = 1, lengths(first)
          do t = first, last
            node = named%ranks(named%starts(t) + min(copy, lengths(t)) - 1)
            links%is_linked(node) = .true.
            call links%nodes%append(node)
            call links%freedoms%append(given%freedoms%at(t))
            call links%coefficients%append(given%coefficients%at(t))
          end do
          call links%last_terms%append(links%nodes%count)
          call links%places%append(place_of(first))
        end do
      end do
    end associate
  contains
    pure integer(int64) function place_of(term)
      integer, intent(in) :: term
      place_of = deck%nodes%sets%place_of(deck%equations%targets%at(term))
    end function
  end subroutine

  !> An equation defines its first unknown by the others. This follows the chains, depth first.
  subroutine refuse_cycles(nodes, links)
    type(label_index), intent(in) :: nodes
    type(link_table), intent(in) :: links
    integer, allocatable :: defining(:, :), firsts(:), next_terms(:), depths(:), path(:)
    integer :: n, start, depth, other

    n = int(links%last_terms%count)
    if (n == 0) return
    firsts = [1, int(links%last_terms%items()) + 1]
    next_terms = firsts(:n) + 1
    allocate (defining(6, size(nodes%labels)), depths(n), path(n), source=0)
    do start = n, 1, -1
      defining(links%freedoms%at(firsts(start)), links%nodes%at(firsts(start))) = start
    end do
    do start = 1, n
      depth = 0
      call enter(start)
      do while (depth > 0)
        associate (equation => path(depth), term => next_terms(path(depth)))
          if (term == firsts(equation + 1)) then
            depths(equation) = 0
            depth = depth - 1
            cycle
          end if
          other = defining(links%freedoms%at(term), links%nodes%at(term))
          if (other == equation .or. .not. abs(links%coefficients%at(term)) > 0) other = 0
          term = term + 1
        end associate
        if (other /= 0) call enter(other)
      end do
    end do
  contains
    subroutine enter(equation)
      integer, intent(in) :: equation
      integer, parameter :: most_shown = 8
      character(:), allocatable :: text
      integer :: i

      if (depths(equation) == 0) then
        depth = depth + 1
        path(depth) = equation
        depths(equation) = depth
        return
      end if
      text = ''
      do i = depths(equation), min(depth, depths(equation) + most_shown - 1)
        text = text//unknown_text(path(i))//' -> '
      end do
      if (depth >= depths(equation) + most_shown) text = text//'... -> '
      call fail_at(links%places%at(path(depth)), 'the equations form a cycle, in which each '// &
                   'first unknown depends on the next: '//text//unknown_text(equation))
    end subroutine

    function unknown_text(equation) result(text)
      integer, intent(in) :: equation
      character(:), allocatable :: text
      text = 'node '//label_text(nodes%labels(links%nodes%at(firsts(equation))))//' dof '// &
             decimal(links%freedoms%at(firsts(equation)))
    end function
  end subroutine

end module
