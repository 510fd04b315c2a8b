!> The fields of the channel flow on the device, and their time step.
!>
!> A step has the three Runge-Kutta stages of Spalart, Moser and Rogers, Journal of Computational
!> Physics 96, 1991. In each, advection is explicit and diffusion is Crank-Nicolson, which takes a
!> Helmholtz solve for each component. A projection then removes the divergence.
module channel_flow
  use, intrinsic :: iso_fortran_env, only: real64
  use mpi_f08
  use ferry_mpi
  use channel_setup
  use channel_twins
  implicit none
  private

  type, public :: flow
    private
    type(settings) :: run
    type(pencil) :: box
    type(ferry_queue) :: queue
    type(ferry_mpi_comm) :: comm
    type(ferry_mpi_decomposition) :: cells
    type(ferry_mpi_halo) :: halo
    !> For u and v, which run along the walls, for w, and for the projection.
    type(ferry_mpi_helmholtz) :: tangential, normal, pressure
    type(ferry_buffer) :: velocity(3), advection(3), increment(3), p, phi
  contains
    procedure :: create, advance, diagnose, destroy
    procedure, private :: create_solver, project, exchange_velocity, find_inflow
  end type flow

contains

  subroutine create(self, run)
    class(flow), intent(out) :: self
    type(settings), intent(in) :: run
    real(real64), allocatable :: values(:, :, :, :)
    integer :: axis

    self%run = run
    self%box = own_pencil(run)
    call ferry_mpi_queue_open(MPI_COMM_WORLD, '', self%queue)
    call ferry_mpi_comm_create(MPI_COMM_WORLD, self%queue, self%comm)
    call ferry_mpi_decomposition_create(self%comm, run%cells, self%box%n, self%box%offset, self%cells)
    call ferry_mpi_decomposition_set_ghosts(self%cells, [1, 1, 1])
    call ferry_mpi_halo_create(self%cells, FERRY_DOUBLE, [1, 1, 1], [1, 1, 0], self%halo)
    self%tangential = self%create_solver(FERRY_WALL_DIRICHLET, FERRY_CENTRED_CELLS)
    self%normal = self%create_solver(FERRY_WALL_DIRICHLET, FERRY_CENTRED_FACES)
    self%pressure = self%create_solver(FERRY_WALL_NEUMANN, FERRY_CENTRED_CELLS)

    allocate (values(self%box%n(1) + 2, self%box%n(2) + 2, self%box%n(3) + 2, 3))
    call initial_velocity(run, self%box, values(:, :, :, 1), values(:, :, :, 2), values(:, :, :, 3))
    associate (queue => self%queue, count => size(values(:, :, :, 1)))
      do axis = 1, 3
        call ferry_buffer_create_and_write(queue, values(:, :, :, axis), self%velocity(axis))
        call ferry_buffer_create(queue, FERRY_DOUBLE, count, self%advection(axis))
        call ferry_buffer_create(queue, FERRY_DOUBLE, count, self%increment(axis))
      end do
      call ferry_buffer_create(queue, FERRY_DOUBLE, count, self%p)
      call ferry_buffer_create(queue, FERRY_DOUBLE, count, self%phi)
    end associate
    call self%project(rate=0.0_real64)
  end subroutine create

  type(ferry_mpi_helmholtz) function create_solver(self, wall, centring) result(solver)
    class(flow), intent(in) :: self
    integer, intent(in) :: wall, centring
    integer :: side

    call ferry_mpi_helmholtz_create(self%cells, FERRY_DOUBLE, [self%box%dx, self%box%dy, 1.0_real64], &
                                    [(FERRY_WALL_PERIODIC, side=1, 4), wall, wall], solver)
    call ferry_mpi_helmholtz_set_centring(solver, [FERRY_CENTRED_CELLS, FERRY_CENTRED_CELLS, centring])
    call ferry_mpi_helmholtz_set_stretching(solver, self%box%faces)
  end function create_solver

  subroutine advance(self)
    class(flow), intent(inout) :: self
    real(real64), parameter :: gamma(3) = [32, 25, 45]/60.0_real64, rho(3) = [0, -17, -25]/60.0_real64
    real(real64) :: nu, duration, shift
    integer :: stage

    nu = 1/self%run%reynolds
    associate (box => self%box, n => self%box%n, u => self%velocity, h => self%advection, d => self%increment)
      do stage = 1, 3
        ! The force 2 nu drives the laminar flow u = 1 - z^2.
        call momentum_on_device(self%queue, n(1), n(2), n(3), box%dx, box%dy, box%dz, box%gap, nu, 2*nu, &
                                gamma(stage), rho(stage), u(1), u(2), u(3), self%p, h(1), h(2), h(3), &
                                d(1), d(2), d(3))
        ! (1 - nu duration/2 laplacian) increment = dt d, divided by the factor of the Laplacian.
        duration = (gamma(stage) + rho(stage))*self%run%dt
        shift = 2/(nu*duration)
        call ferry_mpi_helmholtz_set_shift(self%tangential, shift)
        call ferry_mpi_helmholtz_set_shift(self%normal, shift)
        call ferry_mpi_helmholtz_solve_in_place(self%tangential, d(1))
        call ferry_mpi_helmholtz_solve_in_place(self%tangential, d(2))
        call ferry_mpi_helmholtz_solve_in_place(self%normal, d(3))
        call add_increments_on_device(self%queue, n(1), n(2), n(3), shift*self%run%dt, d(1), d(2), d(3), &
                                      u(1), u(2), u(3))
        call self%project(rate=1/duration)
      end do
    end associate
  end subroutine advance

  !> Removes the divergence, adds `rate` times the potential that does so to the pressure, and
  !> leaves the velocity's ghost cells filled.
  subroutine project(self, rate)
    class(flow), intent(inout) :: self
    real(real64), intent(in) :: rate

    associate (box => self%box, n => self%box%n, u => self%velocity)
      call self%exchange_velocity()
      call self%find_inflow()
      call ferry_mpi_helmholtz_solve_in_place(self%pressure, self%phi)
      call ferry_mpi_halo_run(self%halo, self%phi)
      call subtract_gradient_on_device(self%queue, n(1), n(2), n(3), box%last_open, box%dx, box%dy, &
                                       box%gap, rate, self%phi, u(1), u(2), u(3), self%p)
      call self%exchange_velocity()
      if (box%has_low_wall) call no_slip_on_device(self%queue, n(1), n(2), n(3), 1, 0, u(1), u(2))
      if (box%has_high_wall) call no_slip_on_device(self%queue, n(1), n(2), n(3), n(3), n(3) + 1, u(1), u(2))
    end associate
  end subroutine project

  subroutine exchange_velocity(self)
    class(flow), intent(inout) :: self
    integer :: axis
    do axis = 1, 3
      call ferry_mpi_halo_run(self%halo, self%velocity(axis))
    end do
  end subroutine exchange_velocity

  !> Puts minus the divergence into phi.
  subroutine find_inflow(self)
    class(flow), intent(inout) :: self
    associate (box => self%box, n => self%box%n, u => self%velocity)
      call net_inflow_on_device(self%queue, n(1), n(2), n(3), box%dx, box%dy, box%dz, u(1), u(2), u(3), self%phi)
    end associate
  end subroutine find_inflow

  !> The largest divergence, the largest distance of u from the laminar flow, and the mean kinetic
  !> energy of v and w. Only these three numbers leave the device.
  function diagnose(self) result(numbers)
    class(flow), intent(inout) :: self
    real(real64) :: numbers(3)

    call self%find_inflow()
    associate (box => self%box, n => self%box%n, u => self%velocity)
      call measure_on_device(self%queue, n(1), n(2), n(3), box%dz, box%gap, box%laminar, u(1), u(2), u(3), &
                             self%phi, numbers(1), numbers(2), numbers(3))
    end associate
    call MPI_Allreduce(MPI_IN_PLACE, numbers(1:2), 2, MPI_DOUBLE_PRECISION, MPI_MAX, MPI_COMM_WORLD)
    call MPI_Allreduce(MPI_IN_PLACE, numbers(3), 1, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD)
    numbers(3) = numbers(3)/2/self%run%cells(1)/self%run%cells(2)
  end function diagnose

  subroutine destroy(self)
    class(flow), intent(inout) :: self
    integer :: axis

    do axis = 1, 3
      call ferry_buffer_destroy(self%velocity(axis))
      call ferry_buffer_destroy(self%advection(axis))
      call ferry_buffer_destroy(self%increment(axis))
    end do
    call ferry_buffer_destroy(self%p)
    call ferry_buffer_destroy(self%phi)
    call ferry_mpi_helmholtz_destroy(self%tangential)
    call ferry_mpi_helmholtz_destroy(self%normal)
    call ferry_mpi_helmholtz_destroy(self%pressure)
    call ferry_mpi_halo_destroy(self%halo)
    call ferry_mpi_decomposition_destroy(self%cells)
    call ferry_mpi_comm_destroy(self%comm)
    call ferry_queue_destroy(self%queue)
  end subroutine destroy
end module channel_flow
