!> Looks for zero-energy modes other than rigid-body motions: hinges, the twist of a C3D6 and the
!> hourglass modes of a C3D20R. Conjugate gradients do not notice one that the loads leave alone.
!>
!> In a motion without strain at any Gauss point, most elements stay rigid. Rigid elements that
!> share three corners form a body, and a body that its supports hold does not move. For ordinary
!> meshes this accounts for every node, in linear time. Whatever remains becomes a small model with
!> random loads, the probe, which has a solution only if it has no zero-energy mode.
module mechanisms
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use constrained_motions, only: count_free_motions
  use element_types, only: corner_counts
  use lists, only: integer_list
  use messages, only: decimal
  use models, only: static_model
  use rigid_bodies, only: free_motions
  use vectors, only: cross
  implicit none
  private
  public :: make_probe

  integer, parameter :: most_corners = 8

  !> Elements are numbered block after block.
  type :: mesh_links
    integer, allocatable :: corners(:, :)           ! (corner, element), padded with 0
    integer, allocatable :: starts(:), elements(:)  ! the elements that have a node as a corner
    integer, allocatable :: block_starts(:)
  end type

contains

  !> Leaves `probe` unallocated if the model is shown to be sound. Otherwise `verdict` is what to
  !> say if the probe has no solution.
  subroutine make_probe(model, probe, verdict)
    type(static_model), intent(in) :: model
    type(static_model), allocatable, intent(out) :: probe
    character(:), allocatable, intent(out) :: verdict
    type(mesh_links) :: links
    logical, allocatable :: held(:, :)

    call link_mesh(model, links)
    allocate (held, source=model%is_prescribed)
    call hold_bodies(model, links, held)
    if (all(all(held, dim=1) .or. .not. model%is_in_element)) return
    allocate (probe)
    call cut_out_rest(model, held, probe)
    verdict = describe(probe)
  end subroutine

  subroutine link_mesh(model, links)
    type(static_model), intent(in) :: model
    type(mesh_links), intent(out) :: links
    integer :: b, e, i, node, most

    most = maxval(corner_counts(model%blocks%element%shape))
    allocate (links%corners(most, model%element_count()), source=0)
    allocate (links%block_starts(size(model%blocks) + 1), source=0)
    do b = 1, size(model%blocks)
      associate (block => model%blocks(b), first => links%block_starts(b))
        links%block_starts(b + 1) = first + size(block%labels)
        i = corner_counts(block%element%shape)
        links%corners(:i, first + 1:first + size(block%labels)) = block%nodes(:i, :)
      end associate
    end do

    allocate (links%starts(0:model%node_count() + 1), source=0)
    do e = 1, size(links%corners, 2)
      do i = 1, most
        node = links%corners(i, e)
        if (node /= 0) links%starts(node) = links%starts(node) + 1
      end do
    end do
    links%starts(0) = 1
    do node = 1, model%node_count() + 1
      links%starts(node) = links%starts(node) + links%starts(node - 1)
    end do
    allocate (links%elements(links%starts(model%node_count()) - 1))
    do e = size(links%corners, 2), 1, -1
      do i = 1, most
        node = links%corners(i, e)
        if (node == 0) cycle
        links%starts(node) = links%starts(node) - 1
        links%elements(links%starts(node)) = e
      end do
    end do
  end subroutine

  !> How many of its corners must be in a rigid body for an element to be part of it: 3 for one that
  !> is rigid itself, 4 for a wedge that could twist, and more than it has for any other.
  subroutine count_needed_corners(model, links, needed)
    type(static_model), intent(in) :: model
    type(mesh_links), intent(in) :: links
    integer, allocatable, intent(out) :: needed(:)
    integer :: b, e

    allocate (needed(model%element_count()), source=3)
    do b = 1, size(model%blocks)
      associate (first => links%block_starts(b) + 1, last => links%block_starts(b + 1))
        select case (model%blocks(b)%element%name)
        case ('C3D6')
          do e = first, last
            if (.not. has_twin(links, e, first, last)) needed(e) = 4
          end do
        case ('C3D20R')
          where (.not. in_rings(model%blocks(b)%nodes, model%node_count())) &
            needed(first:last) = most_corners + 1
        end select
      end associate
    end do
  end subroutine

  !> Two wedges that share a quadrilateral cannot twist. The wedges are elements first to last.
  pure logical function has_twin(links, wedge, first, last)
    type(mesh_links), intent(in) :: links
    integer, intent(in) :: wedge, first, last
    integer, parameter :: quadrilaterals(4, 3) = &
      reshape([1, 2, 5, 4, 2, 3, 6, 5, 3, 1, 4, 6], [4, 3])
    integer :: face(4), f, k, i, other

    has_twin = .false.
    do f = 1, 3
      face = links%corners(quadrilaterals(:, f), wedge)
      do k = links%starts(face(1)), links%starts(face(1) + 1) - 1
        other = links%elements(k)
        if (other == wedge .or. other < first .or. other > last) cycle
        has_twin = all([(any(links%corners(:6, other) == face(i)), i=2, 4)]) .and. &
                   .not. all([(any(links%corners(:6, other) == links%corners(i, wedge)), i=1, 6)])
        if (has_twin) return
      end do
    end do
  end function

  !> Four C3D20R that close around an edge have no hourglass mode. Fewer, or a row of them, do.
  function in_rings(nodes, node_count) result(is_in_ring)
    integer, intent(in) :: nodes(:, :), node_count
    logical :: is_in_ring(size(nodes, 2))
    integer, parameter :: nodes_of_ring = 51
    integer, allocatable :: around(:, :), counts(:), seen_by(:)
    integer :: e, i, k, middle, distinct

    allocate (around(4, node_count), counts(node_count), seen_by(node_count), source=0)
    do e = 1, size(nodes, 2)
      do i = most_corners + 1, size(nodes, 1)
        middle = nodes(i, e)
        counts(middle) = counts(middle) + 1
        if (counts(middle) <= 4) around(counts(middle), middle) = e
      end do
    end do
    is_in_ring = .false.
    do middle = 1, node_count
      if (counts(middle) /= 4) cycle
      if (all(is_in_ring(around(:, middle)))) cycle
      distinct = 0
      do k = 1, 4
        do i = 1, size(nodes, 1)
          if (seen_by(nodes(i, around(k, middle))) /= middle) distinct = distinct + 1
          seen_by(nodes(i, around(k, middle))) = middle
        end do
      end do
      if (distinct /= nodes_of_ring) cycle
      do k = 1, 4
        is_in_ring(around(k, middle)) = .true.
      end do
    end do
  end function

  !> Grows each rigid body from one element. If what is held so far stops all its motions, its
  !> nodes are held too. So are those of bodies that stop each other through constraints.
  subroutine hold_bodies(model, links, held)
    type(static_model), intent(in) :: model
    type(mesh_links), intent(in) :: links
    logical, intent(inout) :: held(:, :)
    integer, allocatable :: needed(:), body_of(:), nodes(:), free(:)
    logical, allocatable :: is_taken(:)
    type(integer_list) :: members
    integer :: body, next, node, k, e

    call count_needed_corners(model, links, needed)
    allocate (body_of(0:model%node_count()), source=0)
    allocate (is_taken(size(needed)), source=.false.)
    do body = 1, size(needed)
      if (is_taken(body) .or. needed(body) /= 3) cycle
      members%count = 0
      call take(body)
      next = 0
      do while (next < members%count)
        next = next + 1
        node = int(members%at(next))
        do k = links%starts(node), links%starts(node + 1) - 1
          e = links%elements(k)
          if (is_taken(e)) cycle
          if (is_attached(e)) call take(e)
        end do
      end do
      nodes = int(members%items())
      if (free_motions(model%coordinates, held, nodes) == 0) held(:, nodes) = .true.
    end do
    call count_free_motions(model, body_of(1:), held, free)
    where (spread(free == 0, 1, 3)) held = .true.
  contains
    subroutine take(element)
      integer, intent(in) :: element
      integer :: b, i, own
      is_taken(element) = .true.
      b = count(links%block_starts < element)
      do i = 1, model%blocks(b)%element%node_count
        own = model%blocks(b)%nodes(i, element - links%block_starts(b))
        if (body_of(own) /= body) call members%append(own)
        body_of(own) = body
      end do
    end subroutine

    pure logical function is_attached(element)
      integer, intent(in) :: element
      integer :: shared(most_corners), found, i
      found = 0
      do i = 1, size(links%corners, 1)
        if (body_of(links%corners(i, element)) /= body) cycle
        found = found + 1
        shared(found) = links%corners(i, element)
      end do
      is_attached = found >= needed(element)
      if (is_attached) is_attached = span_a_plane(model%coordinates, shared(:found))
    end function
  end subroutine

  !> A collapsed element may have several corners on one line.
  pure logical function span_a_plane(coordinates, nodes)
    real(real64), intent(in) :: coordinates(:, :)
    integer, intent(in) :: nodes(:)
    real(real64), parameter :: least_sine = 1e-4_real64
    real(real64) :: a(3), b(3)
    integer :: i, j

    span_a_plane = .false.
    do j = 3, size(nodes)
      b = coordinates(:, nodes(j)) - coordinates(:, nodes(1))
      do i = 2, j - 1
        a = coordinates(:, nodes(i)) - coordinates(:, nodes(1))
        span_a_plane = sum(cross(a, b)**2) > least_sine**2*sum(a**2)*sum(b**2)
        if (span_a_plane) return
      end do
    end do
  end function

  !> The elements that may move, clamped to the rest. The modes do not depend on the materials, so
  !> the probe has only one.
  subroutine cut_out_rest(model, held, probe)
    type(static_model), intent(in) :: model
    logical, intent(in) :: held(:, :)
    type(static_model), intent(out) :: probe
    logical, allocatable :: may_move(:), is_kept(:)
    integer, allocatable :: nodes(:)
    integer :: b, e, first

    allocate (may_move, source=.not. all(held, dim=1))
    allocate (is_kept(model%element_count()))
    first = 0
    do b = 1, size(model%blocks)
      do e = 1, size(model%blocks(b)%labels)
        is_kept(first + e) = any(may_move(model%blocks(b)%nodes(:, e)))
      end do
      first = first + size(model%blocks(b)%labels)
    end do
    call model%extract(is_kept, .true., probe, nodes, held)

    probe%is_prescribed = held(:, nodes)
    probe%prescribed_values = 0
    probe%heating = 0
    probe%materials = reshape([1.0_real64, 0.25_real64], [2, 1])
    probe%expansions = [0.0_real64]
    do b = 1, size(probe%blocks)
      probe%blocks(b)%materials = 1
      probe%blocks(b)%pressures = 0
      probe%blocks(b)%tractions = 0
      probe%blocks(b)%body_loads = 0
    end do
    call scatter_loads(probe%loads)
  end subroutine

  !> The same on every rank and in every run, which RANDOM_NUMBER does not promise.
  pure subroutine scatter_loads(loads)
    real(real64), intent(out) :: loads(:, :)
    integer(int64), parameter :: multiplier = 48271, modulus = 2147483647
    integer(int64) :: state
    integer :: node, axis

    state = multiplier
    do node = 1, size(loads, 2)
      do axis = 1, 3
        state = mod(state*multiplier, modulus)
        loads(axis, node) = real(state, real64)/modulus - 0.5_real64
      end do
    end do
  end subroutine

  function describe(probe) result(text)
    type(static_model), intent(in) :: probe
    character(:), allocatable :: text, causes, labels
    integer, parameter :: most_shown = 8
    integer :: b, e, shown

    causes = 'parts joined only at a node or along an edge'
    if (probe%constraints%count() > 0) &
      causes = 'a part that its constraints leave free, or '//causes
    labels = ''
    shown = 0
    do b = 1, size(probe%blocks)
      associate (block => probe%blocks(b))
        if (size(block%labels) == 0) cycle
        if (block%element%name == 'C3D6') &
          causes = 'a single column of C3D6, which can twist, or '//causes
        if (block%element%name == 'C3D20R') &
          causes = 'a single row of C3D20R, which has hourglass modes that C3D20 lacks, or '//causes
        do e = 1, min(size(block%labels), most_shown - shown)
          labels = labels//', '//decimal(block%labels(e))
          shown = shown + 1
        end do
      end associate
    end do
    if (probe%element_count() > shown) &
      labels = labels//' and '//decimal(probe%element_count() - shown)//' more'
    text = 'the model has a mechanism, a motion that takes no energy, so its displacements are '// &
           'not unique; look for '//causes//'. The motion is within these elements: '//labels(3:)
  end function

end module
