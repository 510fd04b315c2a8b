!> Cuts a model into slabs with about the same number of elements, across its longest side.
module model_parts
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use models, only: static_model
  implicit none
  private
  public :: take_part

  !> Elements are counted in thin layers, which takes no sorting.
  integer, parameter :: layer_count = 65536

contains

  !> A rank's elements, their nodes, and of each load a share that adds up to the whole.
  !> `nodes` and `elements` get the position of each of its own in the model.
  subroutine take_part(model, rank, rank_count, part, nodes, elements)
    type(static_model), intent(in) :: model
    integer, intent(in) :: rank, rank_count
    type(static_model), intent(out) :: part
    integer, allocatable, intent(out) :: nodes(:), elements(:)
    integer, allocatable :: ranks(:), loaded_by(:)
    integer :: b, e, k, first

    call deal_elements(model, rank_count, ranks)
    call gather_constrained(model, ranks)
    elements = pack([(e, e=1, size(ranks))], ranks == rank)
    call model%extract(ranks == rank, rank == 0, part, nodes)
    allocate (loaded_by(model%node_count()), source=0)
    first = 0
    do b = 1, size(model%blocks)
      associate (whole => model%blocks(b))
        do e = 1, size(whole%labels)
          do k = 1, size(whole%nodes, 1)
            loaded_by(whole%nodes(k, e)) = ranks(first + e)
          end do
        end do
        first = first + size(whole%labels)
      end associate
    end do
    where (spread(loaded_by(nodes) /= rank, 1, 3)) part%loads = 0
  end subroutine

  !> Ferry needs all unknowns of a constraint on each rank that has its dependent one. So the first
  !> rank gets every element at a node that a constraint links to another, and the nodes in
  !> no element.
  subroutine gather_constrained(model, ranks)
    type(static_model), intent(in) :: model
    integer, intent(inout) :: ranks(:)
    logical, allocatable :: is_linked(:)
    integer :: c, t, b, e, position

    allocate (is_linked(model%node_count()), source=.false.)
    associate (list => model%constraints)
      do c = 1, list%count()
        do t = list%first(c) + 1, list%last(c)
          if (list%nodes%at(t) /= list%nodes%at(t - 1)) is_linked(list%nodes%at(t - 1:t)) = .true.
        end do
      end do
    end associate
    position = 0
    do b = 1, size(model%blocks)
      do e = 1, size(model%blocks(b)%labels)
        position = position + 1
        if (any(is_linked(model%blocks(b)%nodes(:, e)))) ranks(position) = 0
      end do
    end do
  end subroutine

  !> The rank of each element, block after block.
  subroutine deal_elements(model, rank_count, ranks)
    type(static_model), intent(in) :: model
    integer, intent(in) :: rank_count
    integer, allocatable, intent(out) :: ranks(:)
    integer, allocatable :: layers(:)
    integer(int64), allocatable :: before(:)
    real(real64) :: low(3), extent(3), share
    integer :: axis, b, e, position

    low = minval(model%coordinates, dim=2)
    extent = maxval(model%coordinates, dim=2) - low
    axis = maxloc(extent, dim=1)
    allocate (layers(model%element_count()))
    allocate (before(0:layer_count), source=0_int64)
    position = 0
    do b = 1, size(model%blocks)
      associate (nodes => model%blocks(b)%nodes)
        do e = 1, size(nodes, 2)
          share = sum(model%coordinates(axis, nodes(:, e)) - low(axis))/size(nodes, 1)/ &
                  max(extent(axis), tiny(share))
          position = position + 1
          layers(position) = max(0, min(int(share*layer_count), layer_count - 1))
          before(layers(position) + 1) = before(layers(position) + 1) + 1
        end do
      end associate
    end do
    do e = 1, layer_count
      before(e) = before(e) + before(e - 1)
    end do
    ranks = int(before(layers)*rank_count/size(layers))
  end subroutine

end module
