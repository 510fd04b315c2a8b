!> Incompressible flow between two walls, driven by a constant pressure gradient, on any number of
!> ranks. The fields stay on the device. See docs/channel.md.
program channel
  use, intrinsic :: iso_fortran_env, only: real64
  use mpi_f08
  use channel_setup
  use channel_flow
  implicit none
  type(settings) :: run
  type(flow) :: fluid
  real(real64) :: numbers(3), start
  integer :: rank, step

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  run = read_settings()
  call fluid%create(run)
  if (rank == 0) print '(a8, 4a17)', 'step', 'time', 'divergence', 'from laminar', 'cross energy'
  start = 0
  do step = 1, run%steps
    call fluid%advance()
    if (step == 1 .or. mod(step, run%every) == 0 .or. step == run%steps) then
      numbers = fluid%diagnose()
      if (rank == 0) print '(i8, 4es17.8e3)', step, step*run%dt, numbers
      if (.not. numbers(3) < huge(numbers)) exit
    end if
    ! The first step also compiles the kernels.
    if (step == 1) start = MPI_Wtime()
  end do
  call fluid%destroy()
  if (step <= run%steps) call give_up('the flow has blown up; take a smaller dt')
  if (rank == 0 .and. run%steps > 1) print '(a, f0.3, a)', 'a step took ', &
    1000*(MPI_Wtime() - start)/(run%steps - 1), ' ms'
  call MPI_Finalize()
end program channel
