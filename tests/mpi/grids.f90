! The module ferry_mpi: both forms of communicator, indices from 1, and refusals by the module.
program grids
  use mpi_f08
  use checks
  use ferry_mpi
  implicit none
  integer, parameter :: nx = 6, ny = 5, nz = 4
  type(ferry_queue) :: queue
  type(ferry_mpi_comm) :: comm, of_integer
  type(ferry_mpi_decomposition) :: slabs
  real(real64) :: whole(nx, ny, nz)
  integer(int32) :: rank, ranks
  integer :: box(3), offset(3), stat

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)
  call ferry_mpi_queue_open(MPI_COMM_WORLD%MPI_VAL, '', queue)
  call ferry_mpi_comm_create(MPI_COMM_WORLD, queue, comm)
  call ferry_mpi_comm_create(int(MPI_COMM_WORLD%MPI_VAL, int64), queue, of_integer)
  call ferry_mpi_comm_create(MPI_COMM_NULL, queue, of_integer, stat)
  call check_refused(stat, FERRY_ERROR_ARGUMENT, 'MPI_COMM_NULL')

  whole = cube(nx, ny, nz)
  call ferry_mpi_decomposition_create_regular(comm, shape(whole), [1, 1, int(ranks)], slabs)
  call ferry_mpi_decomposition_get_box(slabs, rank, box, offset)
  call check(all(box == [nx, ny, nz*(rank + 1)/ranks - nz*rank/ranks]), 'the box')
  call test_transpose()
  call test_fft()
  call test_refusals()
  call test_halo_and_array()

  call MPI_Finalize()
  call ferry_mpi_decomposition_destroy(slabs)
  call ferry_mpi_comm_destroy(comm)
  call ferry_mpi_comm_destroy(of_integer)
  call ferry_queue_destroy(queue)

contains

  subroutine test_transpose()
    type(ferry_mpi_decomposition) :: turned
    type(ferry_mpi_redistribution) :: plan
    real(real64) :: expected(ny, nz, nx)
    real(real64), allocatable :: b(:, :, :)
    integer(int64) :: own(3), before(3)
    expected = reshape(whole, shape(expected), order=[3, 1, 2])
    call ferry_mpi_decomposition_create_regular(comm, shape(expected), [1, 1, int(ranks)], turned)
    call ferry_mpi_decomposition_get_box(turned, rank, own, before)
    allocate (b(own(1), own(2), own(3)))
    call ferry_mpi_redistribution_create(slabs, turned, FERRY_DOUBLE, [2, 3, 1], plan)
    call ferry_mpi_redistribution_run(plan, whole(:, :, offset(3) + 1:offset(3) + box(3)), b)
    call check_same([b], [expected(:, :, before(3) + 1:before(3) + own(3))], 'YZX')
    call ferry_mpi_redistribution_destroy(plan)
    call ferry_mpi_decomposition_destroy(turned)
  end subroutine test_transpose

  ! The spectrum goes to rank 0 alone.
  subroutine test_fft()
    type(ferry_mpi_decomposition) :: on_first
    type(ferry_mpi_fft) :: fft
    complex(real64), allocatable :: spectrum(:, :, :)
    real(real64) :: back(box(1), box(2), box(3))
    allocate (spectrum(nz, nx/2 + 1, merge(ny, 0, rank == 0)))
    call ferry_mpi_decomposition_create(comm, [nz, nx/2 + 1, ny], shape(spectrum), [0, 0, 0], &
                                        on_first)
    call ferry_mpi_fft_create(slabs, on_first, FERRY_DOUBLE, [3, 1, 2], fft)
    call ferry_mpi_fft_set_scaling(fft, FERRY_SCALE_BACKWARD)
    call ferry_mpi_fft_forward(fft, whole(:, :, offset(3) + 1:offset(3) + box(3)), spectrum)
    if (rank == 0) call check_close([real(spectrum(1, 1, 1))], [sum(whole)], 1e-13_real64, 'mode 0')
    call ferry_mpi_fft_backward(fft, spectrum, back)
    call check_close([back], [whole(:, :, offset(3) + 1:offset(3) + box(3))], 1e-13_real64, 'back')
    call ferry_mpi_fft_destroy(fft)
    call ferry_mpi_decomposition_destroy(on_first)
  end subroutine test_fft

  ! What only the module can see on one rank must not leave the others waiting.
  subroutine test_refusals()
    type(ferry_mpi_decomposition) :: unmade
    type(ferry_mpi_redistribution) :: plan
    real(real64) :: b(nx, ny, nz)
    real(real32) :: single(nx, ny, nz)
    integer :: grid(3)
    grid = [1, 1, int(ranks)]
    call ferry_mpi_decomposition_create_regular(comm, shape(whole), grid(:merge(2, 3, rank == 1)), &
                                                unmade, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'regular: on rank 1: grid has 2 values')
    call ferry_mpi_redistribution_create(slabs, slabs, FERRY_DOUBLE, &
                                         [1, 2, 3] - merge(1, 0, rank == 1), plan, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'on rank 1: order holds 0')
    call ferry_mpi_redistribution_create(slabs, slabs, FERRY_DOUBLE, [1, 2, 3], plan)
    if (rank == 1) then
      call ferry_mpi_redistribution_run(plan, whole, single, stat)
    else
      call ferry_mpi_redistribution_run(plan, whole, b, stat)
    end if
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'on rank 1: out is real(real32)')
    call ferry_mpi_redistribution_run(plan, whole, b(:merge(nx - 1, nx, rank == 1), :, :), stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'on rank 1: out has the shape (5, 5, 4), '// &
                       'but this call needs (6, 5, 2)')
    call ferry_mpi_redistribution_run(plan, whole, b)
    call check_same([b(:, :, :box(3))], [whole(:, :, :box(3))], 'a run after a refusal')
    call ferry_mpi_redistribution_destroy(plan)
  end subroutine test_refusals

  subroutine test_halo_and_array()
    type(ferry_mpi_halo) :: halo
    type(ferry_mpi_array) :: array
    type(ferry_buffer) :: buffer
    real(real64) :: a(nx, ny, 0:box(3) + 1), value
    integer :: owner
    a = 0
    a(:, :, 1:box(3)) = whole(:, :, offset(3) + 1:offset(3) + box(3))
    call ferry_mpi_decomposition_set_ghosts(slabs, [0, 0, 1])
    call ferry_mpi_halo_create(slabs, FERRY_DOUBLE, [0, 0, 1], [0, 0, 1], halo)
    call ferry_mpi_halo_run(halo, a)
    call check_same([a(:, :, 0)], [whole(:, :, modulo(offset(3) - 1, nz) + 1)], 'the halo')

    call ferry_mpi_decomposition_get_owner(slabs, [nx, ny, nz], owner)
    call check(owner == ranks - 1, 'the owner of the last point')
    call ferry_buffer_create_and_write(queue, a, buffer)
    call ferry_mpi_array_create(slabs, buffer, array)
    call ferry_mpi_array_get_value(array, [2, 5, 3], value)
    call check_same([value], [whole(2, 5, 3)], 'a value by its indices')
    call ferry_mpi_array_set_value(array, [1, 1, 1], -3.0_real64)
    call ferry_mpi_array_get_value(array, [1, 1, 1], value)
    call check_same([value], [-3.0_real64], 'a value that was set')
    call ferry_mpi_array_get_value(array, [0, 1, 1], value, stat)
    call check_refused(stat, FERRY_ERROR_ARGUMENT, 'counts from 1')
    call ferry_mpi_array_destroy(array)
    call ferry_buffer_destroy(buffer)
    call ferry_mpi_halo_destroy(halo)
  end subroutine test_halo_and_array
end program grids
