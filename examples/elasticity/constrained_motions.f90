!> Finds which rigid motions are left to bodies that constraints join. Each body has six motions,
!> and each other node three. The bodies and nodes that constraints link form a cluster, and its
!> free motions are the null space of the sum of m m', where m is how far each motion violates one
!> support or constraint.
module constrained_motions
  use, intrinsic :: iso_fortran_env, only: real64
  use lists, only: integer_list, real_list
  use models, only: static_model
  implicit none
  private
  public :: count_free_motions

  !> The two results that are no count.
  integer, parameter, public :: not_constrained = -1, too_many_motions = -2

  !> The work grows as the cube of a cluster's motions.
  integer, parameter :: most_motions = 600

  !> A group is a body or a single node, and has the number of one of its nodes.
  type :: motion_table
    integer, allocatable :: groups(:)          ! by node
    integer, allocatable :: clusters(:)        ! by group, as are the rest; 0 if it is in none
    integer, allocatable :: first_motions(:)   ! how many motions of its cluster precede its own
    logical, allocatable :: is_body(:)
    real(real64), allocatable :: lengths(:)    ! what makes its motions free of units
  end type

  type :: gram_matrix
    real(real64), allocatable :: entries(:, :)
  end type

contains

  !> `bodies` has a positive number for each node's rigid body, or 0. `free` gets the number of
  !> motions that are left to each node's cluster if the unknowns marked are held.
  subroutine count_free_motions(model, bodies, held, free)
    type(static_model), intent(in) :: model
    integer, intent(in) :: bodies(:)
    logical, intent(in) :: held(:, :)
    integer, allocatable, intent(out) :: free(:)
    type(motion_table) :: table
    type(gram_matrix), allocatable :: grams(:)
    type(integer_list) :: motions
    type(real_list) :: amounts
    integer, allocatable :: sizes(:), left(:)
    integer :: node, axis, c, t, cluster

    allocate (free(model%node_count()), source=not_constrained)
    if (model%constraints%count() == 0) return
    call form_clusters(model, bodies, table, sizes)
    call measure_groups(model, held, table)
    allocate (grams(size(sizes)))
    do cluster = 1, size(sizes)
      if (sizes(cluster) <= most_motions) &
        allocate (grams(cluster)%entries(sizes(cluster), sizes(cluster)), source=0.0_real64)
    end do

    do node = 1, model%node_count()
      do axis = 1, 3
        if (.not. held(axis, node) .or. table%clusters(table%groups(node)) == 0) cycle
        call add_term(node, axis, 1.0_real64)
        call add_row(node)
      end do
    end do
    associate (list => model%constraints)
      do c = 1, list%count()
        do t = list%first(c), list%last(c)
          call add_term(int(list%nodes%at(t)), int(list%axes%at(t)), list%coefficients%at(t))
        end do
        call add_row(int(list%nodes%at(list%last(c))))
      end do
    end associate

    allocate (left(0:size(sizes)), source=too_many_motions)
    left(0) = not_constrained
    do cluster = 1, size(sizes)
      if (sizes(cluster) <= most_motions) left(cluster) = nullity(grams(cluster)%entries)
    end do
    free = left(table%clusters(table%groups))
  contains
    subroutine add_term(moved, along, coefficient)
      integer, intent(in) :: moved, along
      real(real64), intent(in) :: coefficient
      real(real64) :: arm(3)
      integer :: j, k

      associate (group => table%groups(moved))
        call motions%append(table%first_motions(group) + along)
        if (.not. table%is_body(group)) then
          call amounts%append(coefficient/table%lengths(group))
          return
        end if
        call amounts%append(coefficient)
        arm = (model%coordinates(:, moved) - model%coordinates(:, group))/table%lengths(group)
        j = 1 + mod(along, 3)
        k = 1 + mod(j, 3)
        call motions%append(table%first_motions(group) + 3 + j)
        call amounts%append(coefficient*arm(k))
        call motions%append(table%first_motions(group) + 3 + k)
        call amounts%append(-coefficient*arm(j))
      end associate
    end subroutine

    subroutine add_row(member)
      integer, intent(in) :: member
      associate (gram => grams(table%clusters(table%groups(member))))
        if (allocated(gram%entries)) &
          call add_outer_product(gram%entries, int(motions%items()), amounts%at(:amounts%count))
      end associate
      motions%count = 0
      amounts%count = 0
    end subroutine
  end subroutine

  !> `sizes` gets the number of motions of each cluster.
  subroutine form_clusters(model, bodies, table, sizes)
    type(static_model), intent(in) :: model
    integer, intent(in) :: bodies(:)
    type(motion_table), intent(out) :: table
    integer, allocatable, intent(out) :: sizes(:)
    integer, allocatable :: group_of_body(:), links(:)
    integer :: n, node, c, t, found

    n = model%node_count()
    allocate (group_of_body(maxval(bodies)), source=0)
    allocate (table%groups(n), table%clusters(n), table%first_motions(n), links(n), source=0)
    table%is_body = bodies > 0
    associate (list => model%constraints)
      ! A body takes the number of a node in a constraint if it has one, since arms start there.
      do t = 1, int(list%nodes%count)
        node = int(list%nodes%at(t))
        if (bodies(node) > 0) group_of_body(bodies(node)) = node
      end do
      do node = 1, n
        table%groups(node) = node
        if (bodies(node) == 0) cycle
        if (group_of_body(bodies(node)) > 0) table%groups(node) = group_of_body(bodies(node))
      end do
      do c = 1, list%count()
        do t = list%first(c), list%last(c)
          call join(table%groups(list%nodes%at(t)), table%groups(list%nodes%at(list%first(c))))
        end do
      end do
    end associate

    allocate (sizes(count(links == [(node, node=1, n)])), source=0)
    found = 0
    do node = 1, n
      if (links(node) == 0) cycle
      ! Every link leads to an earlier group, whose cluster is known by then.
      if (links(node) == node) found = found + 1
      table%clusters(node) = merge(found, table%clusters(links(node)), links(node) == node)
      table%first_motions(node) = sizes(table%clusters(node))
      sizes(table%clusters(node)) = table%first_motions(node) + merge(6, 3, table%is_body(node))
    end do
  contains
    subroutine join(one, other)
      integer, intent(in) :: one, other
      integer :: tops(2), k
      tops = [one, other]
      do k = 1, 2
        if (links(tops(k)) == 0) links(tops(k)) = tops(k)
        do while (links(tops(k)) /= tops(k))
          links(tops(k)) = links(links(tops(k)))
          tops(k) = links(tops(k))
        end do
      end do
      links(maxval(tops)) = minval(tops)
    end subroutine
  end subroutine

  !> A body's length is its longest arm. A single node may stand for a rotation or a strain, so its
  !> length is the most that a unit of its motion moves a body's node.
  subroutine measure_groups(model, held, table)
    type(static_model), intent(in) :: model
    logical, intent(in) :: held(:, :)
    type(motion_table), intent(inout) :: table
    real(real64) :: on_bodies
    integer :: node, c, t

    allocate (table%lengths(model%node_count()), source=0.0_real64)
    do node = 1, model%node_count()
      if (any(held(:, node))) call measure_arm(node)
    end do
    associate (list => model%constraints)
      do c = 1, list%count()
        on_bodies = 0
        do t = list%first(c), list%last(c)
          node = int(list%nodes%at(t))
          call measure_arm(node)
          if (table%is_body(node)) on_bodies = max(on_bodies, abs(list%coefficients%at(t)))
        end do
        do t = list%first(c), list%last(c)
          node = int(list%nodes%at(t))
          if (on_bodies > 0 .and. .not. table%is_body(node)) &
            table%lengths(node) = max(table%lengths(node), abs(list%coefficients%at(t))/on_bodies)
        end do
      end do
    end associate
    where (.not. table%lengths > 0) table%lengths = 1
  contains
    subroutine measure_arm(tip)
      integer, intent(in) :: tip
      associate (group => table%groups(tip), x => model%coordinates)
        table%lengths(group) = max(table%lengths(group), maxval(abs(x(:, tip) - x(:, group))))
      end associate
    end subroutine
  end subroutine

  !> Adds m m', where m is the sum of the amounts at their motions, divided by the largest amount.
  pure subroutine add_outer_product(gram, motions, amounts)
    real(real64), intent(inout) :: gram(:, :)
    integer, intent(in) :: motions(:)
    real(real64), intent(in) :: amounts(:)
    real(real64) :: row(size(gram, 1)), largest
    integer, allocatable :: used(:)
    integer :: i

    row = 0
    largest = maxval(abs(amounts))
    do i = 1, size(motions)
      row(motions(i)) = row(motions(i)) + amounts(i)/largest
    end do
    ! A constraint that a rigid motion satisfies leaves rounding errors, which restrain nothing.
    used = pack([(i, i=1, size(row))], abs(row) > 1e-10_real64)
    do i = 1, size(used)
      gram(used, used(i)) = gram(used, used(i)) + row(used)*row(used(i))
    end do
  end subroutine

  !> The dimension of a positive semi-definite matrix's null space, by elimination on the largest
  !> diagonal entry.
  pure integer function nullity(matrix)
    real(real64), intent(in) :: matrix(:, :)
    real(real64), parameter :: negligible = 1e-12_real64
    real(real64), allocatable :: rest(:, :), column(:)
    real(real64) :: least
    integer :: pivot, i

    allocate (rest, source=matrix)
    least = negligible*maxval(matrix)
    do nullity = size(matrix, 1), 1, -1
      pivot = maxloc([(rest(i, i), i=1, size(rest, 1))], dim=1)
      if (rest(pivot, pivot) <= least) return
      column = rest(:, pivot)
      do i = 1, size(column)
        rest(:, i) = rest(:, i) - column*(column(i)/column(pivot))
      end do
    end do
  end function

end module
