#include "mpi/planning/cuda_awareness.hpp"

#include "core/error.hpp"

#include <charconv>

namespace ferry::mpi {

bool is_cuda_aware(std::string_view version, bool query) {
  if (const std::string setting = environment("FERRY_MPI_CUDA_AWARE"); !setting.empty()) {
    const std::optional<bool> is_on = parse_switch(setting);
    require(is_on.has_value(), "FERRY_MPI_CUDA_AWARE is \"", setting, "\"; it must be on or off");
    return *is_on;
  }
  // Before version 5, Open MPI's query tells only how the library was built.
  if (constexpr std::string_view open_mpi = "Open MPI v"; version.starts_with(open_mpi)) {
    int major = 0;
    std::from_chars(version.data() + open_mpi.size(), version.data() + version.size(), major);
    return query && major >= 5;
  }
  // Cray's library supports device memory exactly if this variable is set.
  if (version.find("CRAY MPICH") != std::string_view::npos) {
    return environment("MPICH_GPU_SUPPORT_ENABLED") == "1";
  }
  return query;
}

} // namespace ferry::mpi
