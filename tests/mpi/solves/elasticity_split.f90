! elasticity_mpi on all ranks but the first, in reverse order, with a message of the caller's own
! waiting on the same communicator.
program elasticity_split
  use mpi_f08
  use parallel_run, only: run_elasticity
  implicit none
  type(MPI_Comm) :: part
  type(MPI_Request) :: request
  integer :: rank, count, sent
  integer, asynchronous :: received

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Comm_split(MPI_COMM_WORLD, min(rank, 1), -rank, part)
  if (rank > 0) then
    call MPI_Comm_rank(part, rank)
    call MPI_Comm_size(part, count)
    call MPI_Irecv(received, 1, MPI_INTEGER, MPI_ANY_SOURCE, MPI_ANY_TAG, part, request)
    call run_elasticity(part)
    sent = 42
    call MPI_Send(sent, 1, MPI_INTEGER, modulo(rank + 1, count), 0, part)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    if (received /= 42) error stop 'a message of the solve reached the caller'
  end if
  call MPI_Comm_free(part)
  call MPI_Finalize()
end program
