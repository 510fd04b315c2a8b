!> The settings of a run, and one rank's part of the grid. Nothing here knows about Ferry.
module channel_setup
  use, intrinsic :: iso_fortran_env, only: error_unit, real64
  use mpi_f08
  implicit none
  private
  public :: settings, pencil, read_settings, own_pencil, initial_velocity, give_up

  real(real64), parameter :: pi = acos(-1.0_real64)
  !> The periods along x and y. The walls are at z = -1 and z = 1.
  real(real64), parameter :: periods(2) = [2*pi, pi]

  type :: settings
    integer :: cells(3), steps, every
    real(real64) :: dt, reynolds, stretching, disturbance
  end type settings

  !> A box of cells that is whole along x.
  type :: pencil
    integer :: n(3), offset(3), last_open
    logical :: has_low_wall, has_high_wall
    real(real64) :: dx, dy
    real(real64), allocatable :: faces(:)   !< Of the whole grid, from 0.
    real(real64), allocatable :: dz(:), gap(:), laminar(:)   !< See stencils.f90.
  end type pencil

contains

  !> Each argument of the program is a setting such as nz=64.
  type(settings) function read_settings() result(run)
    integer :: nx, ny, nz, steps, every, index, status
    real(real64) :: dt, reynolds, stretching, disturbance
    character(len=200) :: argument
    character(len=:), allocatable :: record
    namelist /channel/ nx, ny, nz, steps, every, dt, reynolds, stretching, disturbance

    nx = 32
    ny = 32
    nz = 32
    steps = 200
    every = 20
    dt = 0.05_real64
    reynolds = 20
    stretching = 1.5_real64
    disturbance = 0.1_real64
    do index = 1, command_argument_count()
      call get_command_argument(index, argument)
      record = '&channel '//trim(argument)//' /'
      read (record, nml=channel, iostat=status)
      if (status /= 0 .or. scan(argument(:len_trim(argument) - 1), '=') == 0 .or. scan(argument, '/,;') > 0) &
        call give_up('cannot read '//trim(argument)//'; give NAME=NUMBER for any of nx, ny, nz, steps, '// &
                     'every, dt, reynolds, stretching and disturbance')
    end do
    if (min(nx, ny, nz, steps, every) < 1 .or. .not. (dt > 0 .and. reynolds > 0 .and. stretching > 0)) &
      call give_up('all settings but the disturbance must be positive')
    run = settings([nx, ny, nz], steps, every, dt, reynolds, stretching, disturbance)
  end function read_settings

  !> All ranks must call it.
  subroutine give_up(cause)
    character(len=*), intent(in) :: cause
    integer :: rank
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    if (rank == 0) write (error_unit, '(2a)') 'channel: ', cause
    call MPI_Finalize()
    stop 1
  end subroutine give_up

  type(pencil) function own_pencil(run) result(box)
    type(settings), intent(in) :: run
    real(real64), allocatable :: widths(:)
    integer :: ranks, rank, parts(3), place(3), k

    call MPI_Comm_size(MPI_COMM_WORLD, ranks)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    parts = [1, 0, 0]
    call MPI_Dims_create(ranks, 3, parts)
    parts(2:) = parts(3:2:-1)
    if (any(parts > run%cells)) call give_up('the grid has too few cells along y or z for so many ranks')
    place = [0, mod(rank, parts(2)), rank/parts(2)]
    box%offset = run%cells*place/parts
    box%n = run%cells*(place + 1)/parts - box%offset
    box%has_low_wall = place(3) == 0
    box%has_high_wall = place(3) == parts(3) - 1
    box%last_open = box%n(3) - merge(1, 0, box%has_high_wall)
    box%dx = periods(1)/run%cells(1)
    box%dy = periods(2)/run%cells(2)

    associate (nz => run%cells(3), own => box%n(3), before => box%offset(3))
      allocate (box%faces(0:nz), widths(0:nz + 1))
      box%faces(:) = tanh(run%stretching*[(2*k - nz, k=0, nz)]/nz)/tanh(run%stretching)
      ! A ghost cell is the mirror image of the cell at the wall.
      widths(1:nz) = box%faces(1:) - box%faces(:nz - 1)
      widths([0, nz + 1]) = widths([1, nz])
      box%dz = widths(before:before + own + 1)
      box%gap = (widths(before:before + own) + widths(before + 1:before + own + 1))/2
      box%laminar = 1 - ((box%faces(before:before + own - 1) + box%faces(before + 1:before + own))/2)**2
    end associate
  end function own_pencil

  !> The laminar flow, with a wave along x and a vortex that varies along x and y. The first
  !> projection makes them free of divergence.
  subroutine initial_velocity(run, box, u, v, w)
    type(settings), intent(in) :: run
    type(pencil), intent(in) :: box
    real(real64), intent(out), dimension(0:, 0:, 0:) :: u, v, w
    real(real64) :: x, y
    integer :: i, j, k

    u = 0
    v = 0
    w = 0
    do k = 1, box%n(3)
      do j = 1, box%n(2)
        do i = 1, box%n(1)
          x = (i - 0.5_real64)*box%dx
          y = (box%offset(2) + j - 0.5_real64)*box%dy
          u(i, j, k) = box%laminar(k)
          v(i, j, k) = run%disturbance*box%laminar(k)*sin(x)*sin(2*y + box%dy)
          if (k <= box%last_open) &
            w(i, j, k) = run%disturbance*(1 - box%faces(box%offset(3) + k)**2)**2*(cos(x) + sin(2*y))
        end do
      end do
    end do
  end subroutine initial_velocity
end module channel_setup
