!> Gives a model the constraints of its deck's equations, rigid bodies and local axes.
!>
!> Under small rotations, a node at x of a rigid body moves by u + cross(r, x - x0). Here u is the
!> displacement of the reference node at x0, and r that of the rotation node.
module constraint_builder
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use deck_places, only: fail_at, note_at
  use deck_scopes, only: label_text
  use deck_sets, only: distribution
  use decks, only: input_deck
  use label_indexes, only: label_index
  use messages, only: decimal
  use models, only: static_model
  use node_links, only: link_table
  use vectors, only: cross
  implicit none
  private
  public :: collect_constraints

  real(real64), parameter :: global_axes(3, 3) = reshape([1, 0, 0, 0, 1, 0, 0, 0, 1], [3, 3])

  !> All numbers are those of the model's nodes.
  type :: node_table
    integer, allocatable :: numbers(:)                   ! by the rank of a label
    integer, allocatable :: transforms(:)                ! by node: its *TRANSFORM, or 0
    integer, allocatable :: references(:), rotations(:)  ! by rigid body
  end type

contains

  !> On entry, the model's supports and loads are along each node's own axes. `is_kept` marks the
  !> ranks of its nodes.
  subroutine collect_constraints(deck, nodes, links, is_kept, model)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes
    type(link_table), intent(in) :: links
    logical, intent(in) :: is_kept(:)
    type(static_model), intent(inout) :: model
    type(node_table) :: table
    integer :: node

    if (.not. any(links%is_linked) .and. deck%transforms%targets%count == 0) return
    table%numbers = unpack([(node, node=1, model%node_count())], is_kept, 0)
    call complete_rigid_bodies(deck, links, table, model)
    call assign_transforms(deck, nodes, is_kept, table, model)
    call add_rigid_bodies(links, table, model)
    call add_equations(deck, links, table, model)
    call add_rotations(deck, nodes, links, table, model)
    call add_local_supports(deck, table, model)
    call hold_unused_unknowns(deck, model)
  end subroutine

  !> Makes the reference and rotation nodes that the cards leave out.
  subroutine complete_rigid_bodies(deck, links, table, model)
    type(input_deck), intent(in) :: deck
    type(link_table), intent(in) :: links
    type(node_table), intent(inout) :: table
    type(static_model), intent(inout) :: model
    integer, allocatable :: models_of_new(:), some_members(:)
    integer :: n, body, k, added

    n = size(links%references)
    allocate (table%references(n), table%rotations(n), some_members(n), models_of_new(2*n))
    do k = 1, int(links%members%count)
      some_members(links%member_bodies%at(k)) = table%numbers(links%members%at(k))
    end do
    added = 0
    do body = 1, n
      table%references(body) = given_or_new(links%references(body))
      k = body
      if (links%references(body) /= 0) k = links%led_bodies(links%references(body))
      if (k == body) table%rotations(body) = given_or_new(links%rotations(body))
      table%rotations(body) = table%rotations(k)
      if (links%rotations(body) == 0) cycle
      if (model%is_in_element(table%rotations(body))) call fail_at( &
        deck%rigid_bodies%places%at(body), 'the ROT NODE must not belong to an element')
    end do
    call model%add_unlabelled_nodes(model%coordinates(:, models_of_new(:added)))
  contains
    integer function given_or_new(rank) result(node)
      integer, intent(in) :: rank
      if (rank /= 0) then
        node = table%numbers(rank)
      else
        added = added + 1
        models_of_new(added) = some_members(body)
        node = model%node_count() + added
      end if
    end function
  end subroutine

  !> Of several transforms of one node, the last counts.
  subroutine assign_transforms(deck, nodes, is_kept, table, model)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes
    logical, intent(in) :: is_kept(:)
    type(node_table), intent(inout) :: table
    type(static_model), intent(inout) :: model
    type(distribution) :: given
    logical :: is_on_axis, is_noted
    integer :: node

    given = deck%nodes%sets%distribute(nodes, deck%transforms%targets)
    allocate (table%transforms(model%node_count()), source=0)
    table%transforms(:count(is_kept)) = pack(given%last, is_kept)
    is_noted = .false.
    do node = 1, model%node_count()
      if (table%transforms(node) == 0) cycle
      model%loads(:, node) = matmul(axes_of(deck, table, model, node, is_on_axis), &
                                    model%loads(:, node))
      if (is_noted .or. .not. is_on_axis) cycle
      is_noted = .true.
      call note_at(deck%nodes%sets%place_of(deck%transforms%targets%at(table%transforms(node))), &
                   'node '//label_text(model%node_labels(node))//' lies on the axis of the '// &
                   'cylinder, so its radial direction is arbitrary')
    end do
  end subroutine

  !> The columns are the directions of a node's degrees of freedom. Those of a cylinder are radial,
  !> tangential and axial.
  function axes_of(deck, table, model, node, is_on_axis) result(axes)
    type(input_deck), intent(in) :: deck
    type(node_table), intent(in) :: table
    type(static_model), intent(in) :: model
    integer, intent(in) :: node
    logical, intent(out), optional :: is_on_axis
    real(real64) :: axes(3, 3), x(3), y(3), z(3), arm(3)
    logical :: has_no_radius

    axes = global_axes
    has_no_radius = .false.
    associate (k => table%transforms(node), points => deck%transforms%points)
      if (k /= 0) then
        associate (a => points%at(6*k - 5:6*k - 3), b => points%at(6*k - 2:6*k))
          if (deck%transforms%is_cylindrical%at(k) /= 0) then
            z = (b - a)/norm2(b - a)
            arm = model%coordinates(:, node) - a
            has_no_radius = .not. norm2(cross(z, arm)) > 1e-10_real64*norm2(arm)
            if (has_no_radius) arm = global_axes(:, minloc(abs(z), dim=1))
            y = cross(z, arm)/norm2(cross(z, arm))
            x = cross(y, z)
          else
            x = a/norm2(a)
            z = cross(x, b)/norm2(cross(x, b))
            y = cross(z, x)
          end if
        end associate
        axes = reshape([x, y, z], [3, 3])
      end if
    end associate
    if (present(is_on_axis)) is_on_axis = has_no_radius
  end function

  subroutine add_rigid_bodies(links, table, model)
    type(link_table), intent(in) :: links
    type(node_table), intent(in) :: table
    type(static_model), intent(inout) :: model
    real(real64) :: arm(3)
    integer :: k, axis

    do k = 1, int(links%members%count)
      associate (node => table%numbers(links%members%at(k)), &
                 reference => table%references(links%member_bodies%at(k)), &
                 rotation => table%rotations(links%member_bodies%at(k)), list => model%constraints)
        arm = model%coordinates(:, node) - model%coordinates(:, reference)
        do axis = 1, 3
          call list%add_term(node, axis, 1.0_real64)
          call list%add_term(reference, axis, -1.0_real64)
          call list%add_direction(rotation, cross(global_axes(:, axis), arm))
          call list%close(0.0_real64)
        end do
      end associate
    end do
  end subroutine

  subroutine add_equations(deck, links, table, model)
    type(input_deck), intent(in) :: deck
    type(link_table), intent(in) :: links
    type(node_table), intent(in) :: table
    type(static_model), intent(inout) :: model
    real(real64) :: axes(3, 3)
    integer :: equation, t, node, freedom

    equation = 1
    do t = 1, int(links%nodes%count)
      node = table%numbers(links%nodes%at(t))
      freedom = int(links%freedoms%at(t))
      axes = axes_of(deck, table, model, node)
      if (freedom > 3) node = table%rotations(links%led_bodies(links%nodes%at(t)))
      call model%constraints%add_direction( &
        node, links%coefficients%at(t)*axes(:, mod(freedom - 1, 3) + 1))
      if (t < links%last_terms%at(equation)) cycle
      call model%constraints%close(0.0_real64)
      equation = equation + 1
    end do
  end subroutine

  !> Supports and moments on the degrees of freedom 4 to 6 of a reference node act on its rotation
  !> node. On any other node, a support of a rotation does nothing.
  subroutine add_rotations(deck, nodes, links, table, model)
    type(input_deck), intent(in) :: deck
    type(label_index), intent(in) :: nodes
    type(link_table), intent(in) :: links
    type(node_table), intent(in) :: table
    type(static_model), intent(inout) :: model
    type(distribution) :: supports, moments
    real(real64) :: axes(3, 3)
    logical :: is_noted
    integer :: freedom, rank

    is_noted = .false.
    do freedom = 4, 6
      associate (sets => deck%nodes%sets, loads => deck%loads(freedom))
        supports = sets%distribute(nodes, deck%supports(freedom)%targets)
        if (loads%targets%count > 0) &
          moments = sets%distribute_once(nodes, loads%targets, loads%values%at)
        do rank = 1, size(links%led_bodies)
          if (links%led_bodies(rank) == 0) cycle
          if (.not. links%has_rotations(rank)) then
            if (supports%last(rank) /= 0 .and. .not. is_noted) call note_at( &
              sets%place_of(deck%supports(freedom)%targets%at(supports%last(rank))), &
              'as in CalculiX, this does not hold the body''s rotation; hold its ROT NODE')
            is_noted = is_noted .or. supports%last(rank) /= 0
            cycle
          end if
          axes = axes_of(deck, table, model, table%numbers(rank))
          associate (node => table%rotations(links%led_bodies(rank)), axis => axes(:, freedom - 3))
            if (loads%targets%count > 0) &
              model%loads(:, node) = model%loads(:, node) + moments%total(rank)*axis
            if (supports%last(rank) == 0) cycle
            call model%constraints%add_direction(node, axis)
            call model%constraints%close(deck%supports(freedom)%values%at(supports%last(rank)))
          end associate
        end do
      end associate
    end do
  end subroutine

  !> A support becomes a constraint if its node has local axes or is in a constraint. Only then can
  !> Ferry see that an equation between two supports is redundant.
  subroutine add_local_supports(deck, table, model)
    type(input_deck), intent(in) :: deck
    type(node_table), intent(in) :: table
    type(static_model), intent(inout) :: model
    logical, allocatable :: is_special(:)
    real(real64) :: axes(3, 3)
    integer(int64) :: t
    integer :: node, axis

    allocate (is_special, source=table%transforms /= 0)
    do t = 1, model%constraints%nodes%count
      is_special(model%constraints%nodes%at(t)) = .true.
    end do
    do node = 1, model%node_count()
      if (.not. is_special(node)) cycle
      axes = axes_of(deck, table, model, node)
      do axis = 1, 3
        if (.not. model%is_prescribed(axis, node)) cycle
        call model%constraints%add_direction(node, axes(:, axis))
        call model%constraints%close(model%prescribed_values(axis, node))
      end do
      model%is_prescribed(:, node) = .false.
      model%prescribed_values(:, node) = 0
    end do
  end subroutine

  !> A node in no element has only the degrees of freedom that constraints use.
  subroutine hold_unused_unknowns(deck, model)
    type(input_deck), intent(in) :: deck
    type(static_model), intent(inout) :: model
    logical, allocatable :: is_unused(:, :)
    integer(int64) :: t
    integer :: place(2)

    allocate (is_unused, source=.not. (spread(model%is_in_element, 1, 3) .or. model%is_prescribed))
    do t = 1, model%constraints%nodes%count
      is_unused(model%constraints%axes%at(t), model%constraints%nodes%at(t)) = .false.
    end do
    place = findloc(is_unused .and. abs(model%loads) > 0, .true.)
    if (place(1) /= 0) call fail_at(deck%place, 'the load on '//model%node_name(place(2))// &
      ' along axis '//decimal(place(1))//' would be lost, because no constraint carries it')
    model%is_prescribed = model%is_prescribed .or. is_unused
  end subroutine

end module
