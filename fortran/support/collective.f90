! What the calls of ferry_mpi need beyond those of ferry.
module ferry_mpi_internal_collective
  use ferry_internal_status
  use ferry_mpi_internal_c
  implicit none
  private
  public :: MPI_Comm, share_refusal, record_shared

  ! An interoperable type with the name and component of the one in mpi_f08 is the same type, so
  ! this file compiles without MPI's modules.
  type, bind(c) :: MPI_Comm
    integer(c_int) :: MPI_VAL
  end type

contains

  ! If this rank has refused its arguments, the C call that follows fails on all ranks.
  recursive subroutine share_refusal(state)
    type(call_state), intent(in) :: state
    call set_refusal(state%status)
  end subroutine share_refusal

  ! Takes the status of that call, and withdraws the refusal so that it fails no later one.
  recursive subroutine record_shared(state, status)
    type(call_state), intent(inout) :: state
    integer(c_int32_t), intent(in) :: status
    call set_refusal(FERRY_SUCCESS)
    state%status = status
  end subroutine record_shared

  recursive subroutine set_refusal(status)
    integer(c_int32_t), intent(in) :: status
    if (c_mpi_set_refusal(status) /= FERRY_SUCCESS) error stop 'ferry_mpi: out of host memory'
  end subroutine set_refusal
end module ferry_mpi_internal_collective
