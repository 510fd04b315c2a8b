// Whether the MPI library can send from device memory. One that cannot crashes when it is given
// some, so Ferry assumes that only if the library reports it for this very run.
#pragma once

#include <string_view>

namespace ferry::mpi {

/// `version` is the text of MPI_Get_library_version, and `query` the result of
/// MPIX_Query_cuda_support, or false if the library lacks that. FERRY_MPI_CUDA_AWARE overrides
/// both.
bool is_cuda_aware(std::string_view version, bool query);

} // namespace ferry::mpi
