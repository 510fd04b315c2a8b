// Whether the MPI library can send from device memory. One that cannot crashes when it is given
// some, while needless copies through the host only cost time. So in doubt the answer is no.
#pragma once

#include <optional>
#include <string>

namespace ferry::mpi {

/// What the running MPI library tells about itself.
struct MpiLibrary {
  std::string version; ///< The text of MPI_Get_library_version.
  bool query = false;  ///< The result of MPIX_Query_cuda_support, if the library has that.
  /// The value of Open MPI's parameter opal_cuda_support, wherever it was set.
  std::optional<bool> opal_cuda_support{};
  bool has_ucx = false;      ///< UCX, a layer that may carry the messages, is in the process.
  bool has_ucx_cuda = false; ///< So is the module of UCX that handles CUDA's memory.
  // Open MPI 4 keeps only the components loaded that it has chosen.
  bool has_pml_ucx = false;
  bool has_btl_smcuda = false;
};

/// FERRY_MPI_CUDA_AWARE overrides what the library tells.
bool is_cuda_aware(const MpiLibrary &library);

} // namespace ferry::mpi
