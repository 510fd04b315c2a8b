// Asks the running MPI library whether it can send from CUDA's device memory.
#pragma once

namespace ferry::mpi {

/// planning/cuda_awareness.hpp has the rules.
bool mpi_takes_cuda_memory();

} // namespace ferry::mpi
